//! What a player's figures over many games come to.

use crate::option::percent;
use crate::review::tenths;
use crate::{Lang, Message, Piece};
use study::learn::{Example, Interval, Progress, Theme};

crate::phrases! {
    /// A sentence about progress.
    pub enum Summed {
        Played "{0}: {1 game}, {2 hand}" "{0}：{1} 局，{2} 盘"
        Within "{0} ({1} to {2})" "{0}（{1} 至 {2}）"
        Rates "won {0}, self-drawn {1}, dealt in {2}" "和牌率 {0}，自摸率 {1}，点炮率 {2}"
        MeanWin "a win averages {0} points" "和牌平均 {0} 番"
        MeanScore "the score a hand is {0}" "每盘得分 {0}"
        TablePoints "the whole games gave {0} table points" "完整对局的标准分共 {0}"
        Costliest "the costliest theme is {0}, at {1} points a hand" "损失最大的是{0}，每盘 {1} 分"
        NoTheme "no theme stands out in so few hands" "盘数太少，还看不出哪类失误最多"
        NoMistake "there was no mistake" "没有失误"
        Practise "To practise: mahjong drill {0}" "练习：mahjong drill {0}"
        WrongRoute "the wrong route" "选错路线"
        SlowerShape "a slower shape" "牌效较差"
        MissedCall "a missed call" "该吃碰而未吃碰"
        BadCall "a bad call" "不该吃碰"
        NeedlessRisk "a needless risk" "不必要的冒险"
        NeedlessFold "a needless fold" "不必要的弃和"
        PassedWin "a win that was passed" "放过和牌"
        ThemeHeading "Mistakes by theme" "失误类型"
        LostHeading "Lost a hand" "每盘损失"
        MainFanHeading "Main fan" "主番"
        WinsHeading "Wins" "和牌次数"
        ShareHeading "Share" "占比"
        UsualHeading "Level 4" "4 级电脑"
    }
}

impl Piece for Theme {
    fn add_to(&self, message: &mut Message, lang: Lang) {
        let name = match self {
            Theme::WrongRoute => Summed::WrongRoute,
            Theme::SlowerShape => Summed::SlowerShape,
            Theme::MissedCall => Summed::MissedCall,
            Theme::BadCall => Summed::BadCall,
            Theme::NeedlessRisk => Summed::NeedlessRisk,
            Theme::NeedlessFold => Summed::NeedlessFold,
            Theme::PassedWin => Summed::PassedWin,
        };
        message.push_text(name.text(lang));
    }
}

fn within(lang: Lang, Interval { value, low, high }: Interval, spelt: fn(f64) -> String) -> Message {
    say!(lang, Summed::Within, spelt(value), spelt(low), spelt(high))
}

/// Whose figures they are, and of how much play.
pub fn heading(lang: Lang, player: &str, progress: &Progress) -> Message {
    say!(lang, Summed::Played, player, progress.trend.len(), progress.hands)
}

/// The rates and the means, each with its interval if the hands allow one.
pub fn results(lang: Lang, progress: &Progress) -> Message {
    let rate = |count| progress.rate(count).map(|rate| within(lang, rate, percent));
    let [won, drawn, dealt_in] = [progress.wins, progress.self_drawn, progress.dealt_in].map(rate);
    let score = progress.score_interval().map(|score| within(lang, score, |points| format!("{points:+.1}")));
    let clauses = [
        (progress.hands > 0).then(|| say!(lang, Summed::Rates, won, drawn, dealt_in)),
        progress.mean_win().map(|points| say!(lang, Summed::MeanWin, tenths(points))),
        score.map(|score| say!(lang, Summed::MeanScore, score)),
        progress.table_points.map(|points| say!(lang, Summed::TablePoints, tenths(points))),
    ];
    lang.sentences(clauses.into_iter().flatten())
}

/// What was wrong with one of a theme's mistakes.
pub fn example(lang: Lang, Example { choice, best, lost, .. }: &Example) -> Message {
    lang.sentences([say!(lang, LostVerdict, choice, tenths(*lost)), say!(lang, BetterWas, best)])
}

/// The costliest theme, or why none is named.
pub fn verdict(lang: Lang, progress: &Progress) -> Message {
    let themes = progress.themes();
    lang.sentences([match progress.costliest() {
        Some(theme) => say!(lang, Summed::Costliest, theme, tenths(themes[&theme])),
        None if themes.values().all(|lost| *lost == 0.0) => say!(lang, Summed::NoMistake),
        None => say!(lang, Summed::NoTheme),
    }])
}
