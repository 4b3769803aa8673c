//! Which fans a word finds, however a player spells it.

use mahjong::notation::plain_form;
use mahjong::score::{Fan, RuleSet};

/// The traditional characters of the fans' names, and other spellings in use, each before its usual form.
const VARIANTS: [&str; 41] = [
    "綠绿", "蓮莲", "寶宝", "燈灯", "槓杠", "連连", "對对", "雙双", "龍龙", "會会", "順顺", "節节", "組组", "帶带",
    "於于", "無无", "搶抢", "開开", "門门", "齊齐", "絕绝", "張张", "歸归", "斷断", "邊边", "單单", "釣钓", "將将",
    "撈捞", "個个", "么幺", "麼幺", "胡和", "糊和", "嵌坎", "闇暗", "迴回", "調钓", "调钓", "吊钓", "班般",
];

/// Other names that players use, in their searchable form.
const NICKNAMES: [(&str, Fan); 24] = [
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

fn simplified(c: char) -> char {
    VARIANTS.iter().find_map(|pair| pair.strip_prefix(c)?.chars().next()).unwrap_or_else(|| plain_form(c))
}

/// A name as it is searched: in lower case and simplified characters, with one spelling of "honours" and of gaps.
pub(super) fn searchable(text: &str) -> String {
    let plain = text.chars().map(simplified).collect::<String>().to_lowercase();
    plain.replace(['_', '-'], " ").replace("honour", "honor").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a searchable word finds the fan. A bare number finds both the fan of that number and those points.
pub(super) fn finds(word: &str, fan: Fan, rules: RuleSet) -> bool {
    let (digits, unit) = word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
    let has_points = digits.parse() == Ok(rules.points(fan));
    match unit.trim_start() {
        "" if !digits.is_empty() => has_points || fan.number().is_some_and(|n| digits.parse() == Ok(n)),
        "point" | "points" | "pt" | "pts" | "p" | "fan" | "番" | "分" if !digits.is_empty() => has_points,
        _ if NICKNAMES.contains(&(word, fan)) => true,
        _ => [fan.title(), fan.chinese()].iter().any(|name| searchable(name).contains(word)),
    }
}
