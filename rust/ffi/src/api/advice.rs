use crate::boundary::{Call, Death, MjValue, Outcome, Package, View, cores, lengthy};
use crate::owned::Playback;
use command::{Format, ReviewPage, Reviewed};
use mahjong::Seat;
use play::advice::{Advice, Brief};
use play::seat::Knowledge;

pub const ADVICE: Package = Package {
    name: "Game::Mahjong::Advice",
    functions: &[lengthy("advise", "$view_or_hand, $context", |call| {
        let (known, brief) = seated(call)?;
        call.list(Advice::toward(&known, &brief)?.options)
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

/// A view is the whole table, so beside one a context only says what the advice is for.
fn seated(call: &Call) -> Result<(Knowledge<'static>, Brief), Death> {
    match call.arg(0).view() {
        View::Map(_) => Ok((call.arg(0).knowledge()?, call.arg(1).settings()?.brief())),
        _ => Ok(call.situation(1)?.seated()?),
    }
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
