//! Which fans a word finds, however a player spells it.

use mahjong::Named;
use mahjong::notation::plain_form;
use mahjong::score::{Fan, RuleSet};

/// The traditional characters of the fans' names, and other spellings in use, each before its usual form.
const VARIANTS: [&str; 48] = [
    "綠绿", "蓮莲", "寶宝", "燈灯", "槓杠", "連连", "對对", "雙双", "龍龙", "會会", "順顺", "節节", "組组", "帶带",
    "於于", "無无", "搶抢", "開开", "門门", "齊齐", "絕绝", "張张", "歸归", "斷断", "邊边", "單单", "釣钓", "將将",
    "撈捞", "個个", "么幺", "麼幺", "胡和", "糊和", "嵌坎", "闇暗", "迴回", "調钓", "调钓", "吊钓", "班般", "歩步",
    "斉齐", "対对", "鷄鸡", "雞鸡", "夾夹", "竜龙",
];

/// Other names that players use, in their searchable form.
const NICKNAMES: &[(&str, Fan)] = &[
    ("小七对", Fan::SevenPairs),
    ("夹张", Fan::ClosedWait),
    ("鸡和", Fan::ChickenHand),
    ("屁和", Fan::ChickenHand),
    ("一条龙", Fan::PureStraight),
    ("一條龙", Fan::PureStraight),
    ("七对子", Fan::SevenPairs),
    ("七小对", Fan::SevenPairs),
    ("对对和", Fan::AllPungs),
    ("门清", Fan::ConcealedHand),
    ("断幺九", Fan::AllSimples),
    ("全带幺九", Fan::OutsideHand),
    ("国士无双", Fan::ThirteenOrphans),
    ("老少配", Fan::TwoTerminalChows),
    ("杠开", Fan::OutWithReplacementTile),
    ("杠上花", Fan::OutWithReplacementTile),
    ("单骑", Fan::SingleWait),
    ("卡张", Fan::ClosedWait),
    ("pung of round wind", Fan::PrevalentWind),
    ("pung of prevalent wind", Fan::PrevalentWind),
    ("pung of prevailing wind", Fan::PrevalentWind),
    ("round wind", Fan::PrevalentWind),
    ("prevailing wind", Fan::PrevalentWind),
    ("pung of seat wind", Fan::SeatWind),
    ("own wind", Fan::SeatWind),
    ("pung of dragons", Fan::DragonPung),
    ("self draw", Fan::SelfDrawn),
    ("robbing a kong", Fan::RobbingTheKong),
];

/// Other words for those in the fans' English names.
const SYNONYMS: [(&str, &str); 16] = [
    ("triplet", "pung"),
    ("pong", "pung"),
    ("pon", "pung"),
    ("peng", "pung"),
    ("sequence", "chow"),
    ("chi", "chow"),
    ("quad", "kong"),
    ("kan", "kong"),
    ("gang", "kong"),
    ("2", "two"),
    ("3", "three"),
    ("4", "four"),
    ("5", "five"),
    ("7", "seven"),
    ("9", "nine"),
    ("13", "thirteen"),
];
const POINTS: [&str; 8] = ["point", "points", "pt", "pts", "p", "fan", "番", "分"];
const LONGEST_NAME: usize = 60;

fn simplified(c: char) -> char {
    let variants = if c.is_ascii() { &[] } else { &VARIANTS[..] };
    variants.iter().find_map(|pair| pair.strip_prefix(c)?.chars().next()).unwrap_or_else(|| plain_form(c))
}

/// A name as it is searched: in lower case and simplified characters, with one spelling of "honours" and of gaps.
pub(super) fn searchable(text: &str) -> String {
    let plain = text.chars().map(simplified).collect::<String>().to_lowercase();
    let plain = plain.replace(['_', '-'], " ").replace("honour", "honor");
    let words = Vec::from_iter(plain.split_whitespace());
    // A number is a count unless it stands alone, or gives the points.
    let has_count = words.len() > 1 && !POINTS.contains(&words[1]);
    let usual = |word: &&str| {
        let (stem, plural) = word.strip_suffix('s').map_or((*word, ""), |stem| (stem, "s"));
        let synonym = SYNONYMS.iter().find(|(other, _)| *other == stem && (has_count || stem.parse::<u8>().is_err()));
        synonym.map_or(word.to_string(), |(_, usual)| format!("{usual}{plural}"))
    };
    Vec::from_iter(words.iter().map(usual)).join(" ")
}

fn names_of(fan: Fan) -> impl Iterator<Item = String> {
    let nicknames = NICKNAMES.iter().filter(move |(_, named)| *named == fan).map(|(name, _)| *name);
    [fan.name(), fan.title(), fan.chinese()].into_iter().chain(nicknames).map(searchable)
}

/// The fan that has just this name, key or nickname.
pub(crate) fn exactly(name: &str) -> Option<Fan> {
    let word = searchable(name);
    Fan::ALL.iter().copied().find(|fan| names_of(*fan).any(|name| name == word))
}

/// What to say after a word that finds nothing: the fans whose names are most like it, if any is.
pub fn nearest(name: &str) -> String {
    let word = String::from_iter(searchable(name).chars().take(LONGEST_NAME));
    let likeness =
        |fan: Fan| names_of(fan).map(|name| strsim::normalized_damerau_levenshtein(&name, &word)).fold(0.0, f64::max);
    let mut near = Vec::from_iter(Fan::ALL.iter().map(|fan| (likeness(*fan), *fan)).filter(|(like, _)| *like >= 0.5));
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let names =
        Vec::from_iter(near.iter().take(3).map(|(_, fan)| if word.is_ascii() { fan.title() } else { fan.chinese() }));
    if names.is_empty() { String::new() } else { format!("; nearest: {}", names.join(", ")) }
}

/// Whether a searchable word finds the fan. A bare number finds both the fan of that number and those points.
pub(super) fn finds(word: &str, fan: Fan, rules: RuleSet) -> bool {
    let (digits, unit) = word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
    let has_points = digits.parse() == Ok(rules.points(fan));
    match unit.trim_start() {
        "" if !digits.is_empty() => has_points || fan.number().is_some_and(|n| digits.parse() == Ok(n)),
        unit if POINTS.contains(&unit) && !digits.is_empty() => has_points,
        _ if NICKNAMES.contains(&(word, fan)) => true,
        _ => [fan.title(), fan.chinese()].iter().any(|name| searchable(name).contains(word)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fans_found;

    #[test]
    fn a_fan_is_found_as_people_name_it_and_a_near_miss_lists_the_nearest() {
        let named = [
            ("all triplets", Fan::AllPungs),
            ("7 pairs", Fan::SevenPairs),
            ("13 orphans", Fan::ThirteenOrphans),
            ("Double Pong", Fan::DoublePung),
            ("小七对", Fan::SevenPairs),
            ("夹张", Fan::ClosedWait),
            ("鸡胡", Fan::ChickenHand),
            ("三色三歩高", Fan::MixedShiftedChows),
            ("五門斉", Fan::AllTypes),
        ];
        named.into_iter().for_each(|(name, fan)| assert_eq!((fans_found(name), exactly(name)), (vec![fan], Some(fan))));
        assert!(fans_found("pong") == fans_found("pung") && fans_found("4 points").len() == 4);
        assert!(nearest("mixd stright").starts_with("; nearest: Mixed Straight") && nearest("xyzzy").is_empty());
    }
}
