//! The files of `web/` that show a table and a review, and the words that those scripts use.

use mahjong::{KindSet, picture};
use serde::Serialize;
use speech::Format;
use speech::Phrase;
use std::collections::BTreeMap;

/// Builds files of `web/` into the program, each with its name.
#[macro_export]
macro_rules! web_files {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/", $name)))),+]
    };
}

/// The scripts of a review, each after those that it imports.
pub const SCRIPTS: &[(&str, &str)] = web_files![
    "dom.js",
    "words.js",
    "address.js",
    "tiles.js",
    "options.js",
    "table.js",
    "closing.js",
    "plot.js",
    "review.js"
];
/// Its style sheets.
pub const STYLES: &[(&str, &str)] = web_files!["base.css", "table.css", "review.css"];
const STANDALONE: &[(&str, &str)] = web_files!["review.html", "review-page.js"];

speech::phrases! {
    /// A label that those scripts put on the page.
    pub enum Label {
        ReviewTitle "Mahjong review" "麻将复盘"
        Reviews "Game and player" "对局与选手"
        Stopped "has a fault or a false win" "记录有误或有错和"
        NothingToJudge "There was nothing to judge: this player made no decision." "没有可评的选择：该选手未做过任何选择。"
        LeftOut "{0} more reviews did not fit this page." "另有 {0} 份复盘未收入本页。"
        Costliest "Costliest decisions" "损失最大的选择"
        NoMistakes "No mistakes: every move was the best, or close to it." "没有失误：每一步都是最佳或相差无几。"
        SlipNote "A slip is under 2 points, and may be the model’s own error." "小失误不足 2 分，也可能是模型自身的误差。"
        Steps "Steps" "逐步查看"
        Previous "Back" "上一步"
        Next "Next" "下一步"
        PreviousMistake "Previous mistake" "上一个失误"
        NextMistake "Next mistake" "下一个失误"
        Keys "The left and right arrow keys step by decision, and up and down by mistake." "左右方向键逐步查看，上下方向键跳到失误。"
        Hand "Hand" "盘"
        HandNumber "Hand {0}" "第 {0} 盘"
        Course "Your chance of winning this hand" "本盘和牌率"
        Result "Result" "结果"
        TablePoints "Table points" "标准分"
        Total "Total" "合计"
        Advised "advised" "建议"
        Made "your move" "实战"
        Drawn "just drawn" "刚摸到"
        Claimed "claimed" "已被吃碰"
        FaceDown "face-down tile" "暗牌"
        TheTable "The table" "牌桌"
        YourTiles "Your tiles" "你的手牌"
        AllOptions "Show every option" "显示全部选择"
        Key "What the columns mean" "各列的含义"
        KeyWin "The chance that you win this hand." "你和这一盘的概率。"
        KeyValue "The points that you can expect to gain or lose from this hand." "这一盘的期望得分。"
        KeyDanger "The chance that somebody wins on the tile that you throw." "打出这张牌就点炮的概率。"
        KeyCost "What you would expect to pay if they did." "点炮时预计要付的分数。"
        KeyLeaves "How many tiles you then are from waiting on a win of 8 points, and how many unseen tiles bring you nearer." "此后离够 8 番的听牌还差几张，以及进张的张数。"
        UsefulTiles "{0} useful" "进张 {0}"
    }
}

/// The headings that a page shares with the command's tables.
const HEADINGS: &[(&str, Phrase)] = &[
    ("Wait", Phrase::WaitHeading),
    ("OnADiscard", Phrase::OnADiscardHeading),
    ("SelfDrawn", Phrase::SelfDrawnHeading),
    ("BestFan", Phrase::BestFanHeading),
    ("ToPass", Phrase::ToPassHeading),
    ("FromThem", Phrase::FromThemHeading),
    ("FromOthers", Phrase::FromOthersHeading),
    ("Needs", Phrase::Needs),
    ("E", Phrase::East),
    ("S", Phrase::South),
    ("W", Phrase::West),
    ("N", Phrase::North),
    ("Move", Phrase::MoveHeading),
    ("Win", Phrase::WinHeading),
    ("Value", Phrase::ValueHeading),
    ("Danger", Phrase::DangerHeading),
    ("Cost", Phrase::CostHeading),
    ("Leaves", Phrase::LeavesHeading),
];

#[derive(Clone, Debug, Serialize)]
struct TileWords {
    name: &'static str,
    /// What stands for it in a sentence.
    glyph: char,
    order: u8,
}

/// The labels of a page and the names of the tiles, in one language.
#[derive(Clone, Debug, Serialize)]
pub struct Vocabulary {
    lang: speech::Lang,
    labels: BTreeMap<&'static str, &'static str>,
    tiles: BTreeMap<&'static str, TileWords>,
}

impl Vocabulary {
    /// The words of a review, and these further labels.
    pub fn new(format: Format, more: &[(&'static str, [&'static str; 2])]) -> Vocabulary {
        let labels = Label::TABLE.iter().chain(more).map(|(name, texts)| (*name, texts[format.lang as usize]));
        let headings = HEADINGS.iter().map(|(name, phrase)| (*name, phrase.text(format.lang)));
        let tiles = KindSet::ALL.into_iter().map(|tile| {
            (tile.code(), TileWords { name: format.tile_name(tile), glyph: tile.glyph(), order: tile.id() })
        });
        Vocabulary { lang: format.lang, labels: labels.chain(headings).collect(), tiles: tiles.collect() }
    }
}

/// The review's page with this data, and with all that it needs inside it.
pub(crate) fn review_page(data: &impl Serialize) -> String {
    let [(_, page), (_, start)] = STANDALONE else { unreachable!("there are two") };
    // Modules that follow each other in one script see each other's names without importing them.
    let lines = SCRIPTS.iter().map(|(_, script)| script).chain([start]).flat_map(|script| script.split_inclusive('\n'));
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    // With no `<` in it, no name from a log can end the element that holds the data.
    let data = serde_json::to_string(data).expect("its keys are strings").replace('<', "\\u003c");
    // The data goes in last, so that nothing in it is taken for a slot.
    page.replace("/*STYLE*/", &String::from_iter(STYLES.iter().map(|(_, style)| *style)))
        .replace("/*SCRIPT*/", &script)
        .replace("<!--TILES-->", &picture::symbols())
        .replace("/*DATA*/", &data)
}

#[test]
fn every_label_is_in_both_languages() {
    assert_eq!(speech::language::untranslated(Label::TABLE), [""; 0]);
}
