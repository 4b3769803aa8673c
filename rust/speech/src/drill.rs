//! A drill's question, and why its answer is right.

use crate::option::percent;
use crate::{Lang, Message, Phrase, Piece, reason, route, score, warning};
use mahjong::score::{MINIMUM, Tally, WaitWorth};
use play::advice::{Advice, Choice};
use play::seat::{Knowledge, Side};
use study::learn::{Answer, Drill, Exhibit, Topic};

crate::phrases! {
    /// A sentence of a drill.
    pub enum Asking {
        Score "How many points is this win?" "这手和牌是多少番？"
        Waits "Which tiles win this hand with 8 points, on a discard?" "这手牌点和哪些牌够 8 番？"
        Route "Which fan is this hand heading for?" "这手牌最可能做成哪个番种？"
        Throw "What do you throw?" "打哪张？"
        Call "Do you claim {0} from {1}?" "{1}打出 {0}，要不要？"
        Safe "Which of {0} is safest against {1}?" "{0} 之中，哪张对{1}最安全？"
        ScoreName "Score a win" "算番"
        WaitsName "Find the waits" "找听牌"
        RouteName "Name the route" "认路线"
        ThrowName "Choose a discard" "何切"
        CallName "Claim or pass" "吃碰还是过"
        SafeName "Find the safe tile" "找安全牌"
        ItIs "it is {0}" "共 {0}"
        FallsShort "on {0} it is only {1}" "和 {0} 只有 {1}"
        RouteShare "{0} should bring {1} of this hand's wins" "{0}约占这手牌和牌的 {1}"
        DangerOf "{0} has a danger of {1}" "{0} 的点炮率为 {1}"
        Numbered "Drill {0}, seed {1}" "第 {0} 题，种子 {1}"
        Right "Right." "答对了。"
        Wrong "No. The answer is {0}." "不对。答案是 {0}。"
        NotAnAnswer "That is not one of the answers. Type {0}, or quit." "无法识别。请输入{0}，或输入 quit。"
        ANumber "a number" "一个数"
        SomeTiles "tiles such as 5m" "牌，例如 5m"
        AChoice "the number of a choice" "选项的序号"
        NoSuchDrill "there is no such drill" "没有这种练习"
        TooRare "that fan is too rare for this drill" "这个番种太少见，无法出这种题"
        Tally "{0} of {1} right." "{1} 题答对 {0} 题。"
    }
}

impl Piece for Answer {
    fn add_to(&self, message: &mut Message, lang: Lang) {
        match self {
            Answer::Points(points) => points.add_to(message, lang),
            Answer::Tile(tile) => tile.add_to(message, lang),
            Answer::Fan(fan) => fan.add_to(message, lang),
            Answer::Move(choice) => choice.add_to(message, lang),
        }
    }
}

/// What a kind of drill is called.
pub fn name(lang: Lang, topic: Topic) -> &'static str {
    let name = match topic {
        Topic::Score => Asking::ScoreName,
        Topic::Waits => Asking::WaitsName,
        Topic::Route => Asking::RouteName,
        Topic::Throw => Asking::ThrowName,
        Topic::Call => Asking::CallName,
        Topic::Safe => Asking::SafeName,
    };
    name.text(lang)
}

/// The question, with whatever it needs that the tiles do not show.
pub fn question(lang: Lang, topic: Topic, drill: &Drill) -> Message {
    let after = |facts: Message, question: Message| say!(lang, Sentences, lang.sentences([facts]), question);
    match (&drill.position, topic) {
        (Exhibit::Won(tally), _) => after(score::circumstances(lang, tally, false), say!(lang, Asking::Score)),
        (Exhibit::Waiting(_, context, _), _) => {
            after(say!(lang, Winds, context.prevailing, context.seat), say!(lang, Asking::Waits))
        }
        (Exhibit::Table(known, _), Topic::Call) => {
            say!(lang, Asking::Call, known.board.offered, Side::seen_from(known.seat, known.board.turn))
        }
        (Exhibit::Table(_, advice), Topic::Safe) => {
            say!(lang, Asking::Safe, lang.joined(Phrase::List, &drill.choices), advice.readiest().side)
        }
        (_, Topic::Route) => say!(lang, Asking::Route),
        _ => say!(lang, Asking::Throw),
    }
}

fn of_wait(lang: Lang, WaitWorth { tile, discard, .. }: &WaitWorth) -> Message {
    let worth = reason::worth(lang, discard);
    if discard.basic() < MINIMUM {
        say!(lang, Asking::FallsShort, *tile, worth)
    } else {
        say!(lang, OnItIs, *tile, worth)
    }
}

fn of_win(lang: Lang, tally: &Tally) -> Message {
    say!(lang, Asking::ItIs, reason::worth(lang, tally))
}

/// The danger of each tile that was offered, the safest first, and the cause of the greatest.
fn of_safety(lang: Lang, advice: &Advice, choices: &[Answer]) -> Vec<Message> {
    let is_offered = |option: &&Choice| option.discard().is_some_and(|tile| choices.contains(&Answer::Tile(tile)));
    let mut options = Vec::from_iter(advice.options.iter().filter(is_offered));
    options.sort_by(|a, b| a.danger.total_cmp(&b.danger));
    let worst = options.pop().and_then(|worst| warning::danger(lang, advice, worst));
    let each = options.iter().map(|option| say!(lang, Asking::DangerOf, option.discard(), percent(option.danger)));
    [lang.joined(Phrase::Clauses, each)].into_iter().chain(worst).collect()
}

fn of_route(lang: Lang, known: &Knowledge, advice: &Advice) -> Vec<Message> {
    let share = |first| say!(lang, Asking::RouteShare, route::with_core(lang, first), percent(first.share));
    advice
        .routes
        .first()
        .map(share)
        .into_iter()
        .chain(reason::clauses(lang, known, advice).into_iter().take(1))
        .collect()
}

/// Why the answer is right.
pub fn why(lang: Lang, topic: Topic, drill: &Drill) -> Message {
    lang.sentences(match (&drill.position, topic) {
        (Exhibit::Won(tally), _) => vec![of_win(lang, tally)],
        (Exhibit::Waiting(_, _, waits), _) => waits.iter().map(|wait| of_wait(lang, wait)).collect(),
        (Exhibit::Table(_, advice), Topic::Safe) => of_safety(lang, advice, &drill.choices),
        (Exhibit::Table(known, advice), Topic::Route) => of_route(lang, known, advice),
        (Exhibit::Table(known, advice), _) => reason::clauses(lang, known, advice),
    })
}
