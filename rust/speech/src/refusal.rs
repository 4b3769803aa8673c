//! Why something is refused, as a screen says it: in the person's language, and with no word of settings or columns
//! that they never typed. A program is given the error's own English instead.

use crate::{Lang, Message};
use mahjong::hand::{HandError, MeldError};
use mahjong::notation::{Fault, NotationError};
use mahjong::score::{MINIMUM, ScoreError, result::HANDS};
use mahjong::tiles::{Flag, TooMany};
use play::game::{Refusal, SaveError, Terms};
use play::line::{LineError, SettingError, SituationError, TableFault, TypedError};
use play::records::{Place, Problem, Trouble};
use sheet::{MOST_POINTS, SheetError};

crate::phrases! {
    /// The cause of a refusal.
    pub enum Cause {
        // Tiles
        FifthCopy "there are only four of {0}" "{0} 只有四张"
        SecondBonus "there is only one {0}" "{0} 只有一张"
        FifthMeld "a hand has four melds at most" "一手牌最多四副副露"
        HandIsFull "a hand holds 14 tiles at most, counting three for each meld" "手牌最多 14 张（每副副露算 3 张）"
        FullWithOffer "while a tile is on offer, the hand holds 13 tiles at most" "有他家打出的牌时，手牌最多 13 张"
        HandSize "the hand has {0 tile}, and needs 13 or 14" "手牌现有 {0} 张，应为 13 或 14 张"
        NoChow "a chow is three tiles in a row of one suit, and has no winds or dragons" "顺子是同一花色相连的三张，字牌不能成顺"
        NoMeld "those tiles make no meld" "这些牌不能组成副露"
        NotHeld "the hand has no concealed {0}" "手中没有 {0}"
        BonusThrown "{0} is a flower, and is never thrown" "{0} 是花牌，不能打出"
        TooManyFlowers "the other seats show so many flowers that only {0} are left" "他家已亮出花牌，最多还剩 {0} 张"
        // Ways to win
        NoKong "a tile drawn after a kong needs a kong in the hand" "手牌中没有杠，不能算杠上开花"
        ReplacementNotDrawn "a tile drawn after a kong is self-drawn" "杠上开花必须是自摸"
        RobbedCopy "a kong of {0} cannot be robbed, since this hand holds another" "手中还有一张 {0}，不可能是抢杠"
        LastTileCopy "the other three {0} cannot be in sight, since this hand hides one" "手中还有一张 {0}，不可能是绝张"
        // The table
        Unclaimed "{0} is marked as claimed, but no other seat shows a meld that took it" "{0} 标为已被吃碰，但没有哪家的副露用到它"
        NoOffer "no tile is on offer" "还没有他家打出的牌"
        TooManyDiscards "there are more discards than the wall or the turn allows" "弃牌的张数与余牌或巡目不符"
        MostLeft "at most {0 tile} can be left" "余牌最多 {0} 张"
        LeastLeft "at this turn at least {0 tile} must be left" "此时余牌至少还有 {0} 张"
        Contradiction "{0} and {1} contradict each other" "{0} 与 {1} 互相矛盾"
        BadValue "that is no value for {0}" "{0} 的取值不对"
        NoSuchMove "that move is not possible now" "现在不能这样行动"
        NoTotals "playing for a place needs the scores so far" "按名次打法需要先给出各家分数"
        Capped "{0} is limited to {1} here" "这里 {0} 最多为 {1}"
        // Typed text
        AtColumn "{0} (column {1})" "{0}（第 {1} 个字符）"
        NotATile "{0} is not a tile" "无法识别 {0}，请这样写：123万 456筒 789条 东东"
        Ambiguous "{0} can be read in two ways" "{0} 有两种读法，请改用 万、筒、条 逐张写出"
        Unclosed "a bracket is not closed" "括号没有闭合"
        BadPlus "one tile must follow the +" "+ 后面应写一张和牌张"
        BadSetting "that setting cannot be read" "无法识别这项设置"
        EmptyLink "the link has no hand in it" "链接中没有手牌"
        TooLong "the text is too long" "内容太长"
        // Moves
        NotYourTurn "it is another seat's turn" "还没轮到你"
        NotAWin "the hand is not a win" "这手牌还不能和"
        TooFewPoints "the hand is complete, but has too few points" "牌型已成，但番数不够"
        GameOver "the game is over" "对局已经结束"
        // Sheets
        Names "the four names must differ, and none may be empty or “self”" "四个姓名必须各不相同，不能为空，也不能是 self"
        Unknown "there is no player {0}" "没有 {0} 这位选手"
        TooManyHands "a game has {0} hands, and this would be one more" "一局只有 {0} 盘，不能再加"
        UnderMinimum "a win needs {0 point} without its flowers, and this has {1}" "起和需要 {0} 番（不含花牌），这里只有 {1} 番"
        Barred "{0} has called falsely in this hand, and cannot win it" "{0} 本盘已错和或诈和，不能再和牌"
        OwnDiscard "a player cannot win on their own discard" "不能和自己打出的牌"
        Points "the points must be a whole number from 0 to {0}" "番数应为 0 到 {0} 的整数"
        Totals "the totals must add up to 0" "四家总分之和应为 0"
        TotalAndHands "this game has only its final totals, so no hand can be added" "本局只记录了最终总分，不能再添加单盘"
        InRow "in row {0}, {1}" "第 {0} 行：{1}"
        NoSheet "this file is no score sheet; it needs a row such as players,A,B,C,D" "这不是计分表，文件中应有一行 players,甲,乙,丙,丁"
        BadRow "this row cannot be read" "无法读取这一行"
        MostRows "a sheet is limited to {0} rows here" "计分表最多 {0} 行"
        // Files
        InHand "hand {0}: {1}" "第 {0} 盘：{1}"
        Illegal "the record has a move that the rules do not allow, or stops early" "牌谱中有不合规则的动作，或记录不完整"
        Unsupported "this record is damaged, or of rules that cannot be read" "牌谱已损坏，或使用了不支持的规则"
        NoRecord "this file is no record of a game" "这不是牌谱。可以打开本应用保存的对局、Botzone 日志，或雀渣和 salasasa 的国标牌谱"
        NotBegun "a game cannot end before its first hand" "还没有打过一盘，不能结束"
        Ended "the game has ended" "本场已结束"
        Empty "the file is empty" "文件是空的"
        WebPage "this is a web page" "这是网页，里面没有牌谱。请保存回放时加载的 JSON"
        Har "this is a HAR file" "这是 HAR 文件。请在 Network 面板中找到牌谱的那条请求，只保存它的响应"
        HeaderOnly "this is a session's header" "这只是雀渣的对局概要，没有各盘内容。请保存每一盘的牌谱，再一起打开"
        SiteRefusal "this is a site's refusal" "这是网站的拒绝信息，不是牌谱。请登录后重新保存"
        Encoding "the text is not UTF-8" "文件不是 UTF-8 编码（可能是 GBK）。请另存为 UTF-8，或重新下载"
        Damaged "the file is damaged or cut off" "文件已损坏或不完整，请重新保存或下载"
        NewerGame "this game was saved by a newer version" "这局牌是较新的版本保存的"
        TooLarge "the file is too large" "文件太大"
        Unpacked "the request unpacks past the limit of {0} bytes (16 MiB)" "解压后的内容超过了 {0} 字节（16 MiB）的上限"
        MostHands "a review is limited to {0} hands here; the mahjong command takes more" "这里一次最多复盘 {0} 盘，更多请使用 mahjong 命令"
        HighMinimum "the minimum is limited to {0} in a review here; the mahjong command takes more" "这里只能复盘起和不超过 {0} 番的对局，更高的请使用 mahjong 命令"
    }
}

/// An error that a screen may have to show.
pub trait Refused {
    /// Its cause, as a clause.
    fn words(&self, lang: Lang) -> Message;
}

impl Refused for TooMany {
    fn words(&self, lang: Lang) -> Message {
        lang.say(if self.0.is(Flag::Bonus) { Cause::SecondBonus } else { Cause::FifthCopy }, &[&self.0])
    }
}

impl Refused for MeldError {
    fn words(&self, lang: Lang) -> Message {
        let is_of_chow = matches!(self, MeldError::HonoursInChow | MeldError::NotConsecutive);
        lang.say(if is_of_chow { Cause::NoChow } else { Cause::NoMeld }, &[])
    }
}

impl Refused for HandError {
    fn words(&self, lang: Lang) -> Message {
        match self {
            HandError::FifthTile(tile) | HandError::SameFlower(tile) => TooMany(*tile).words(lang),
            HandError::Seen(surplus) => surplus.words(lang),
            HandError::FifthMeld => say!(lang, Cause::FifthMeld),
            HandError::Size { found, .. } => say!(lang, Cause::HandSize, found),
            HandError::Meld(error) => error.words(lang),
            HandError::Bonus(tile) => say!(lang, Cause::BonusThrown, tile),
            HandError::NotHeld(tile)
            | HandError::NotBonus(tile)
            | HandError::Lacks(_, tile)
            | HandError::NoPung(tile)
            | HandError::WinningNotHeld(tile) => say!(lang, Cause::NotHeld, tile),
        }
    }
}

impl Refused for ScoreError {
    fn words(&self, lang: Lang) -> Message {
        match self {
            ScoreError::Hand(error) => error.words(lang),
            ScoreError::NoKong => say!(lang, Cause::NoKong),
            ScoreError::ReplacementNotDrawn => say!(lang, Cause::ReplacementNotDrawn),
            ScoreError::RobbedCopy(tile) => say!(lang, Cause::RobbedCopy, tile),
            ScoreError::LastTileCopy(tile) => say!(lang, Cause::LastTileCopy, tile),
        }
    }
}

impl Refused for TableFault {
    fn words(&self, lang: Lang) -> Message {
        match self {
            TableFault::FifthMeld => say!(lang, Cause::FifthMeld),
            TableFault::Unclaimed(tile) => say!(lang, Cause::Unclaimed, tile),
            TableFault::Order => say!(lang, Cause::BadValue, "order"),
            TableFault::TooMany(surplus) => surplus.words(lang),
            TableFault::Bonus(tile) => say!(lang, Cause::BonusThrown, tile),
            TableFault::NoOffer => say!(lang, Cause::NoOffer),
            TableFault::FewerThanListed(_) | TableFault::Discards => say!(lang, Cause::TooManyDiscards),
            TableFault::Wall(most) | TableFault::WallAtTurn { most, .. } => say!(lang, Cause::MostLeft, most),
            TableFault::EarlyTurn { least, .. } => say!(lang, Cause::LeastLeft, least),
        }
    }
}

impl Refused for NotationError {
    fn words(&self, lang: Lang) -> Message {
        match &self.fault {
            Fault::TooLong => say!(lang, Cause::TooLong),
            Fault::NotATile(text) | Fault::Undecoded(text) | Fault::Word(text) | Fault::OtherFamily(text) => {
                say!(lang, Cause::NotATile, text)
            }
            Fault::CodeOrWinds { code, .. } => say!(lang, Cause::Ambiguous, code),
            Fault::OnlyB(text) | Fault::Range(text) => say!(lang, Cause::Ambiguous, text),
            Fault::TooMany(surplus) => surplus.words(lang),
            Fault::Meld(error) => error.words(lang),
            Fault::NotAMeld(_) | Fault::MeldAmongTiles | Fault::Source(_) => say!(lang, Cause::NoMeld),
            Fault::Unclosed(_) => say!(lang, Cause::Unclosed),
            Fault::FifthMeld => say!(lang, Cause::FifthMeld),
            Fault::Plus => say!(lang, Cause::BadPlus),
        }
    }
}

impl Refused for SettingError {
    fn words(&self, lang: Lang) -> Message {
        match self {
            SettingError::Tiles { error, .. } => error.words(lang),
            _ if lang == Lang::En => self.to_string().as_str().into(),
            _ => say!(lang, Cause::BadValue, self.key().as_str()),
        }
    }
}

impl Refused for SituationError {
    fn words(&self, lang: Lang) -> Message {
        match self {
            SituationError::Setting(error) => error.words(lang),
            SituationError::Contradiction { because, .. } if lang == Lang::En => (*because).into(),
            SituationError::Contradiction { first, second, .. } => {
                say!(lang, Cause::Contradiction, first.as_str(), second.as_str())
            }
            SituationError::TwoWinningTiles(key) => say!(lang, Cause::Contradiction, '+', key.as_str()),
            SituationError::PlanToRob => say!(lang, Cause::BadValue, "by"),
            SituationError::Flowers(left) => say!(lang, Cause::TooManyFlowers, left),
            SituationError::Table(_, error) => error.words(lang),
            SituationError::Hand(error) => error.words(lang),
            SituationError::Score(error) => error.words(lang),
            SituationError::NoTotals => say!(lang, Cause::NoTotals),
            SituationError::Unanswerable { .. } => say!(lang, Cause::NoSuchMove),
        }
    }
}

impl Refused for (Refusal, Terms) {
    fn words(&self, lang: Lang) -> Message {
        match self.0 {
            _ if lang == Lang::En => self.0.message(self.1).as_str().into(),
            Refusal::NotYourTurn => say!(lang, Cause::NotYourTurn),
            Refusal::NotAWin => say!(lang, Cause::NotAWin),
            Refusal::TooFewPoints => say!(lang, Cause::TooFewPoints),
            Refusal::GameOver => say!(lang, Cause::GameOver),
            _ => say!(lang, Cause::NoSuchMove),
        }
    }
}

impl Refused for SheetError {
    fn words(&self, lang: Lang) -> Message {
        match self {
            SheetError::Deduction(_) => say!(lang, Cause::Points, sheet::MOST_DEDUCTED),
            SheetError::NotBegun => say!(lang, Cause::NotBegun),
            SheetError::Ended => say!(lang, Cause::Ended),
            SheetError::Names | SheetError::Players(_) => say!(lang, Cause::Names),
            SheetError::Unknown { name, .. } => say!(lang, Cause::Unknown, name),
            SheetError::TooManyHands => say!(lang, Cause::TooManyHands, HANDS),
            SheetError::UnderMinimum(points) => say!(lang, Cause::UnderMinimum, MINIMUM, points),
            SheetError::Barred(name) => say!(lang, Cause::Barred, name.as_str()),
            SheetError::OwnDiscard => say!(lang, Cause::OwnDiscard),
            SheetError::Points(_) => say!(lang, Cause::Points, MOST_POINTS),
            SheetError::Total(_) | SheetError::Unbalanced(_) | SheetError::UnbalancedResult(_) => {
                say!(lang, Cause::Totals)
            }
            SheetError::TotalAndHands => say!(lang, Cause::TotalAndHands),
        }
    }
}

impl Refused for SaveError {
    fn words(&self, lang: Lang) -> Message {
        match self {
            _ if lang == Lang::En => self.to_string().as_str().into(),
            SaveError::TooLong => say!(lang, Cause::TooLarge),
            SaveError::Format(_) => say!(lang, Cause::NewerGame),
            _ => say!(lang, Cause::Damaged),
        }
    }
}

/// The English has the detail. The Chinese has the sort of trouble, its hand, and what to do.
impl Refused for Problem {
    fn words(&self, lang: Lang) -> Message {
        let cause = match self.trouble {
            _ if lang == Lang::En => return self.to_string().as_str().into(),
            Trouble::Illegal => Cause::Illegal,
            Trouble::Unsupported => Cause::Unsupported,
            Trouble::NoRecord => Cause::NoRecord,
            Trouble::Empty => Cause::Empty,
            Trouble::WebPage => Cause::WebPage,
            Trouble::Har => Cause::Har,
            Trouble::HeaderOnly => Cause::HeaderOnly,
            Trouble::SiteRefusal => Cause::SiteRefusal,
            Trouble::Encoding => Cause::Encoding,
            Trouble::Damaged => Cause::Damaged,
        };
        match self.place {
            Some(Place::Action { hand, .. }) => say!(lang, Cause::InHand, hand, lang.say(cause, &[])),
            _ => lang.say(cause, &[]),
        }
    }
}

/// The English has the detail, and names what to type instead.
impl Refused for LineError {
    fn words(&self, lang: Lang) -> Message {
        let placed = |cause: Message| say!(lang, Cause::AtColumn, cause, self.column());
        match self {
            _ if lang == Lang::En => self.to_string().as_str().into(),
            LineError::TooLong => say!(lang, Cause::TooLong),
            LineError::Capped { key, most } => say!(lang, Cause::Capped, key.as_str(), most),
            LineError::Notation(error) => placed(error.words(lang)),
            LineError::Setting { error: TypedError::Value(error), .. } => placed(error.words(lang)),
            LineError::Setting { .. } | LineError::Ending { .. } | LineError::Bar { .. } | LineError::NoFan(..) => {
                placed(say!(lang, Cause::BadSetting))
            }
            LineError::NotUtf8 { .. } => say!(lang, Cause::Encoding),
            LineError::Hand(error) => error.words(lang),
            LineError::Score(error) => error.words(lang),
            LineError::EmptyLink => say!(lang, Cause::EmptyLink),
            LineError::Link { error, .. } => error.words(lang),
            LineError::Situation { error, .. } => error.words(lang),
        }
    }
}
