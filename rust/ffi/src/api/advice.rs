use crate::boundary::{Call, Death, MjValue, Outcome, Package, View, cores, lengthy};
use crate::owned::Playback;
use command::{Format, ReviewPage, Reviewed};
use mahjong::notation::{Dialect, parse_hand};
use mahjong::{KindSet, Seat};
use play::advice::Advice;
use play::seat::{Knowledge, Sketch};

pub const ADVICE: Package = Package {
    name: "Game::Mahjong::Advice",
    functions: &[lengthy("advise", "$view_or_hand, $context", |call| {
        let given = call.arg(1).context()?;
        let known = match call.arg(0).view() {
            View::Map(_) => call.arg(0).knowledge()?,
            _ => at_sketch(call.arg(0), given.sketch()?)?,
        };
        let goal = given.goal()?;
        call.list(Advice::toward(&known, goal.minimum, goal.targets)?.options)
    })],
};

pub const REVIEW: Package = Package {
    name: "Game::Mahjong::Review",
    functions: &[
        lengthy("review", "$game_or_match, $seat", |call| {
            call.one(reviews(call.arg(0), Some(call.arg(1).seat()?))?.first())
        }),
        lengthy("review_page", "$game_or_match, $seat", review_page),
    ],
};

/// In notation, the last concealed tile written is the one just drawn.
fn at_sketch(hand: &MjValue, sketch: Sketch) -> Result<Knowledge<'static>, Death> {
    if hand.stored().is_none() {
        return Ok(sketch.knowledge(&hand.hand()?)?);
    }
    let written = parse_hand(&hand.notation()?, Dialect::Native)?;
    let drawn = written.winning.or(written.loose.into_iter().rfind(|kind| KindSet::PLAYING.contains(*kind)));
    Ok(Sketch { drawn, ..sketch }.knowledge(&written.hand)?)
}

fn reviews(source: &MjValue, seat: Option<Seat>) -> Result<Vec<Reviewed>, Death> {
    if let Some(playback) = source.as_object::<Box<Playback>>() {
        return Ok(Reviewed::of_match(&playback.replayed, seat, cores(0)));
    }
    let game =
        source.game().map_err(|_| source.wrong("the game", "a Game::Mahjong::Rules or a Game::Mahjong::Match"))?;
    Ok(Reviewed::of_game(&game, seat, cores(0)))
}

fn review_page(call: &Call) -> Outcome {
    let mut page = ReviewPage::new(Format::default());
    reviews(call.arg(0), call.arg(1).optional(MjValue::seat)?)?.iter().for_each(|review| page.add(review));
    call.one((!page.is_empty()).then(|| page.to_html()))
}
