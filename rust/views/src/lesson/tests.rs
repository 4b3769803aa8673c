use super::*;
use mahjong::Named;
use mahjong::score::Fan;
use speech::Span;

/// Each term of the game: its name in a step's `teaches`, how its English words begin, and its Chinese.
const TERMS: &[(&str, &[&str], &[&str])] = &[
    ("dots", &["dot"], &["筒子"]),
    ("bamboo", &["bamboo"], &["条子"]),
    ("characters", &["character"], &["万子"]),
    ("suit", &["suit"], &["花色"]),
    ("wind", &["wind"], &["风牌"]),
    ("dragon", &["dragon"], &["箭牌"]),
    ("honour", &["honour"], &["字牌"]),
    ("pair", &["pair"], &["对子"]),
    ("pung", &["pung"], &["刻子"]),
    ("chow", &["chow"], &["顺子"]),
    ("set", &["set"], &["面子"]),
    ("complete", &["complet"], &["成型"]),
    ("draw", &["draw", "drew"], &["摸"]),
    ("wall", &["wall"], &["牌墙"]),
    ("throw", &["throw", "threw"], &["打"]),
    ("rival", &["rival"], &["对手"]),
    ("river", &["river"], &["牌河"]),
    ("ready", &["ready"], &["听"]),
    ("win", &["wins", "win ", "win.", "win!", "won"], &["和牌"]),
    ("point", &["point"], &["番"]),
    ("claim", &["claim"], &["碰", "吃"]),
    ("meld", &["meld"], &["副露"]),
    ("kong", &["kong"], &["杠"]),
    ("fan", &["fan"], &["番种"]),
    ("flower", &["flower"], &["花牌"]),
    ("seat", &["seat"], &["门风"]),
    ("round", &["a round", "the round"], &["圈风"]),
    ("route", &["route"], &["路线"]),
    ("fold", &["fold"], &["弃和"]),
];

fn steps() -> impl Iterator<Item = (&'static Lesson, &'static Step)> {
    Lesson::all().iter().flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)))
}

fn terms_of(message: &Message, lang: Lang) -> Vec<&'static str> {
    let text = format!(" {}", message.spelt(|_| "…".into(), |_| "…").to_lowercase());
    let is_used = |(_, english, chinese): &&(&str, &[&str], &[&str])| match lang {
        Lang::En => english.iter().any(|start| text.contains(&format!(" {start}"))),
        Lang::Zh => chinese.iter().any(|word| text.contains(word)),
    };
    let fans =
        message.spans().iter().filter_map(|span| if let Span::Fan { fan } = span { Some(fan.as_str()) } else { None });
    TERMS.iter().filter(is_used).map(|term| term.0).chain(fans).collect()
}

#[test]
fn no_step_uses_a_term_or_fan_before_the_one_that_teaches_it() {
    let mut faults = Vec::new();
    for &lang in Lang::ALL {
        let mut taught = Vec::new();
        for (lesson, step) in steps() {
            let view = StepView::of(lesson, step, lang);
            let said =
                Vec::from_iter([&view.words].into_iter().chain(&view.then).flat_map(|words| terms_of(words, lang)));
            taught.extend(step.teaches.iter().map(String::as_str));
            let unsaid = step.teaches.iter().map(String::as_str).filter(|term| !said.contains(term));
            faults.extend(unsaid.map(|term| format!("{term} is not taught by: {}", view.words)));

            // The name of a tile may be told at any time.
            let slips = view.replies.iter().filter(|_| lesson.key != "tiles").filter_map(|reply| reply.slip.as_ref());
            let buttons = view.replies.iter().filter_map(|reply| Some(&reply.call.as_ref()?.1));
            let used = said.iter().copied().chain(slips.chain(buttons).flat_map(|words| terms_of(words, lang)));
            faults.extend(
                used.filter(|term| !taught.contains(term)).map(|term| format!("{term} is early: {}", view.words)),
            );
        }
        assert!(TERMS.iter().all(|term| taught.contains(&term.0)));
    }
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_step_is_short_can_be_done_and_has_an_answer_to_each_slip() {
    assert!(Lesson::all().iter().all(|lesson| (5..=10).contains(&lesson.steps.len())));
    let mut faults = Vec::new();
    for ((lesson, step), &lang) in steps().flat_map(|step| Lang::ALL.iter().map(move |lang| (step, lang))) {
        let (view, held) = (StepView::of(lesson, step, lang), step.known().hand.concealed());
        let text = view.words.spelt(|_| "…".into(), Fan::title);
        let is_short = text.matches(['.', '?', '!', '。', '？', '！']).count() <= 2 && text.chars().count() <= 150;
        let has_its_tiles = match step.task {
            Task::Tap(tiles) => held.only(tiles.kinds()) == tiles,
            Task::Throw(tiles) => tiles.kinds().is_within(held.kinds()),
            Task::Call(_) => true,
        };
        let marks = Vec::from_iter(step.answers().into_iter().map(|answer| step.is_right(answer)));
        let is_answered = marks.iter().zip(&view.replies).all(|(is_right, reply)| *is_right != reply.slip.is_some());
        if !(is_short && has_its_tiles && is_answered && marks.contains(&true) && marks.contains(&false)) {
            faults.push(format!("{is_short} {has_its_tiles} {is_answered} {}: {text}", step.known()));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_win_has_the_fans_that_its_step_names_and_each_route_ends_in_its_own() {
    for (lesson, step) in steps().filter(|(_, step)| step.known().legal.win) {
        let (scored, view) = (step.known().tally().unwrap().keys(), StepView::of(lesson, step, Lang::En));
        let named = Vec::from_iter(
            terms_of(&view.words, Lang::En).into_iter().filter_map(|term| Fan::with_name(term.as_bytes())),
        );
        let wanted = if named.is_empty() { Vec::from_iter(lesson.fan) } else { named };
        assert!(
            step.is_right(Answer::Move(Move::Win)) && wanted.iter().all(|fan| scored.contains(fan)),
            "{}",
            step.known()
        );
    }
    assert!(
        Lesson::all().iter().filter(|lesson| lesson.fan.is_some()).all(|own| own
            .steps
            .last()
            .unwrap()
            .known()
            .legal
            .win)
    );
}

#[test]
fn the_advice_agrees_with_each_move_that_is_taught_under_the_real_rules() {
    let mut faults = Vec::new();
    let has_moves = |step: &Step| !matches!(step.task, Task::Tap(_)) && step.known().board.terms.minimum > 0;
    for (_, step) in steps().filter(|(_, step)| has_moves(step)) {
        let options = play::advice::Advice::of(&step.known()).unwrap().options;
        let taught = options.iter().find(|option| step.is_right(Answer::of_move(option.choice.unwrap()))).unwrap();
        if options[0].value - taught.value > 1.0 {
            faults.push(format!("{}: {:?} by {}", step.known(), options[0].choice, options[0].value - taught.value));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
