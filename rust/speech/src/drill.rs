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
        DoesNotFit "{0} seems to be building {1}, which wants {2}, and {3} is no part of that" "{0}像是在做{1}，需要 {2}，而 {3} 不在其中"
        OnlyShare "{0} should bring only {1}" "{0}只占 {1}"
        NoRoute "{0} is not among its likely routes" "{0}不是这手牌可能的路线"
        NoWait "{0} does not complete the hand" "{0} 不能让这手牌成型"
        NoLongerClear "this position has no clear answer" "这个局面没有明确的答案"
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

/// The rival's route and that the safe tile does not fit it, each tile's danger, and the cause of that of the answer
/// given, or else of the greatest.
fn of_safety(lang: Lang, advice: &Advice, choices: &[Answer], wrong: Option<Answer>) -> Vec<Message> {
    let answer_of = |option: &Choice| option.discard().map(Answer::Tile);
    let mut options = Vec::from_iter(
        advice.options.iter().filter(|option| answer_of(option).is_some_and(|own| choices.contains(&own))),
    );
    options.sort_by(|a, b| (answer_of(a) == wrong).cmp(&(answer_of(b) == wrong)).then(a.danger.total_cmp(&b.danger)));
    let (threat, safest) = (advice.readiest(), options.first().and_then(|safest| safest.discard()));
    let avoided = threat.routes.first().filter(|route| safest.is_some_and(|tile| !route.wants.contains(tile)));
    let fit = avoided
        .and_then(|own| Some(say!(lang, Asking::DoesNotFit, threat.side, own.fan, route::wants(lang, own)?, safest)));
    let worst = options.pop().and_then(|worst| warning::danger(lang, advice, worst));
    let each = options.iter().map(|option| say!(lang, Asking::DangerOf, option.discard(), percent(option.danger)));
    [fit, worst, Some(lang.joined(Phrase::Clauses, each))].into_iter().flatten().collect()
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

/// What is wrong with a tile that is no wait, or with a fan that is not the first route's.
fn of_wrong(lang: Lang, position: &Exhibit, wrong: Answer) -> Option<Message> {
    match (position, wrong) {
        (Exhibit::Waiting(_, _, waits), Answer::Tile(tile)) => {
            waits.iter().all(|wait| wait.tile != tile).then(|| say!(lang, Asking::NoWait, tile))
        }
        (Exhibit::Table(_, advice), Answer::Fan(fan)) => {
            Some(match advice.routes.iter().find(|own| own.fan == Some(fan)) {
                Some(own) => say!(lang, Asking::OnlyShare, fan, percent(own.share)),
                None => say!(lang, Asking::NoRoute, fan),
            })
        }
        _ => None,
    }
}

/// Why the answer is right, and a wrong one that was given is not.
pub fn why(lang: Lang, topic: Topic, drill: &Drill, wrong: Option<Answer>) -> Message {
    let clauses = match (&drill.position, topic) {
        (Exhibit::Won(tally), _) => vec![of_win(lang, tally)],
        (Exhibit::Waiting(_, _, waits), _) => waits.iter().map(|wait| of_wait(lang, wait)).collect(),
        (Exhibit::Table(_, advice), Topic::Safe) => of_safety(lang, advice, &drill.choices, wrong),
        (Exhibit::Table(known, advice), Topic::Route) => of_route(lang, known, advice),
        (Exhibit::Table(known, advice), _) => {
            let asked = wrong.and_then(Answer::as_move).and_then(|choice| advice.about(known, choice));
            reason::clauses(lang, known, asked.as_ref().unwrap_or(advice))
        }
    };
    lang.sentences(clauses.into_iter().chain(wrong.and_then(|wrong| of_wrong(lang, &drill.position, wrong))))
}
