use crate::boundary::{Call, Death, MjValue, Outcome, Package, View, cores, lengthy};
use crate::owned::Playback;
use command::{Explained, Format, ReviewPage, Reviewed};
use mahjong::Seat;
use play::advice::{Advice, Aim, Brief};
use play::seat::Knowledge;

pub const ADVICE: Package = Package {
    name: "Game::Mahjong::Advice",
    functions: &[
        lengthy("advise", "$view_or_hand, $context", |call| {
            let (known, brief) = seated(call)?;
            call.list(Advice::toward(&known, &brief)?.options)
        }),
        lengthy("explain", "$view_or_hand, $context", |call| {
            let (known, brief) = seated(call)?;
            call.one(Explained::new(Advice::toward(&known, &brief)?, &known, Format::default()))
        }),
    ],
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
        View::Map(_) => {
            let (known, mut settings) = (call.arg(0).knowledge()?, call.arg(1).settings()?);
            settings.read_tiles(settings.dialect.unwrap_or_default().into())?;
            let brief = settings.brief();
            let brief =
                if brief.aim == Aim::Place && brief.totals.is_none() { brief.with_totals_of(&known) } else { brief };
            Ok((known, brief))
        }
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
