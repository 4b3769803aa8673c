use super::*;
use crate::Named;
use crate::samples::{Dealer, hand, seeded};
use crate::tiles::Flag;
use proptest::prelude::*;

fn read(text: &str, dialect: Dialect) -> String {
    parse_hand(text, dialect).map_or_else(|error| error.to_string(), |written| written.hand.to_string())
}

#[test]
fn printing_and_parsing_round_trip_in_every_dialect() {
    let mut dealer = Dealer::new(4);
    for round in 0..5000 {
        let mut hand = dealer.hand(round % 15);
        for _ in 0..round % 4 {
            let _ = hand.add_flower(dealer.pick(Flag::Bonus.kinds()));
        }
        for &dialect in Dialect::ALL {
            let text = print_hand(&hand, dialect);
            assert_eq!(parse_hand(&text, dialect).map(|written| written.hand), Ok(hand), "{text}");
        }
    }
}

#[test]
fn each_dialect_has_its_own_spelling() {
    let hand = hand("19m 5p 2s EB kong(RRRR) F1 T2");
    for (dialect, text) in [
        (Dialect::Unicode, "🀇🀏 🀝 🀑 🀀🀆 kong(🀄🀄🀄🀄) 🀢 🀧"),
        (Dialect::Chinese, "一九万 五筒 二条 东白 kong(中中中中) 梅 夏"),
        (Dialect::Codes, "m1 m9 p5 s2 we dw kong(dr dr dr dr) f1 t2"),
        (Dialect::Mpsz, "19m5p2s15z kong(7777z) F1 T2"),
        (Dialect::Botzone, "W1 W9 B5 T2 F1 J3 kong(J1 J1 J1 J1) H5 H2"),
        (Dialect::Bracket, "[CCCC1]19m5p2sEPaf"),
    ] {
        assert_eq!(print_hand(&hand, dialect), text);
    }
}

#[test]
fn the_default_reads_whatever_has_one_meaning() {
    for (text, canonical) in [
        ("123m456pEEE", "123m 456p EEE"),
        ("\u{feff}１２３Ｍ，\tｅ\r\n", "123m E"),
        ("123S 123sS", "112233s S"),
        ("1234567z", "ESWNRGB"),
        ("55z", "BB"),
        ("🀄\u{fe0f}🀐🀙", "1p 1s R"),
        ("一二三萬 123万 五饼 九索 東發 红中 白板 蘭", "112233m 5p 9s ERGB F2"),
        ("WW eeeCHOW (321m)f1t4", "EEEWW chow(123m) F1 T4"),
    ] {
        assert_eq!(read(text, Dialect::Native), canonical);
    }
    assert_eq!(read("[123p,1][EEEE][9999s6]45mCC", Dialect::Bracket), "45m RR chow(123p) ckong(EEEE) kong(9999s)");
    assert_eq!(read("05m", Dialect::Mpsz), "55m");
}

#[test]
fn each_fault_is_named_with_its_column() {
    for (text, message) in [
        ("1m W1", "'W1' is not a tile (column 4)"),
        ("W1 W2", "'W1' is not a tile (column 1); for Botzone's codes, use dialect 'botzone'"),
        ("0m", "'0m' is not a tile (column 1); for red fives, use dialect 'mpsz'"),
        ("[123p]", "use dialect 'bracket'"),
        ("m1 dr", "use dialect 'codes'"),
        ("东 5x", "'5x' is not a tile (column 3)"),
        ("1m ww", "'ww' could be the code of the west wind or the two winds WW (column 4)"),
        ("55p pung(555p)", "more than four of p5 (column 12)"),
        ("F1 f1", "more than one f1 (column 4)"),
        ("chow(891m)", "consecutive"),
        ("chow(89m1p)", "consecutive"),
        ("chow(ESW)", "three suit tiles"),
        ("pung(112m)", "identical"),
        ("kong(111m)", "kong is 4 tiles"),
        ("set(123m)", "'set' is not a meld (column 1)"),
        ("pung(111m", "not closed (column 5)"),
        ("pung(EEE)pung(SSS)pung(WWW)pung(NNN)pung(RRR)", "fifth meld (column 37)"),
        ("ä¸\u{9c}", "never decoded"),
    ] {
        let found = read(text, Dialect::Native);
        assert!(found.contains(message), "{text}: {found}");
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_is_read_or_refused_within_itself(text in r"([0-9mpszwEFTHCc ,()\[\]万东红]|c?kong\(|chow\(|\PC){0,24}") {
        for &dialect in Dialect::ALL {
            if let Err(error) = parse_hand(&text, dialect) {
                prop_assert!((1..=text.chars().count()).contains(&error.column));
            }
        }
    }
}
