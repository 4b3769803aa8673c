use crate::boundary::{Call, Death, MjValue, Outcome, Package, View, cores, lengthy};
use crate::owned::Playback;
use command::{Commentary, Explained, Format, Stats};
use mahjong::Seat;
use play::advice::{Advice, AdviceError, Brief, Effort, options};
use play::asked::{Asked, answer};
use play::line::read_line;
use play::seat::Knowledge;
use study::review::{Gathering, Reviewed, Reviewer, Scrutiny, Whose};

pub const ADVICE: Package = Package {
    name: "Game::Mahjong::Advice",
    functions: &[
        lengthy("advise", "$position, $context", |call| call.list(advised(call, options)?.1)),
        lengthy("explain", "$position, $context", |call| {
            let (known, advice) = advised(call, Advice::toward)?;
            call.one(Explained::new(advice, &known, Format::default()))
        }),
    ],
};

pub const REVIEW: Package = Package {
    name: "Game::Mahjong::Review",
    functions: &[
        lengthy("review", "$game_or_match, $seat, %options", |call| {
            let reviews = reviews(call, Some(call.arg(1)))?;
            call.one(reviews.first().map(|reviewed| Commentary { reviewed, format: Format::default() }))
        }),
        lengthy("review_page", "$game_or_match, $seat, %options", review_page),
    ],
};

pub const STATS: Package = Package {
    name: "Game::Mahjong::Stats",
    functions: &[lengthy("stats", "$game_or_matches, $seat, %options", |call| {
        let mut stats = Stats::default();
        reviews(call, call.arg(1).defined())?.iter().for_each(|review| stats.add(review, Default::default()));
        call.list(Vec::from_iter(stats.players()))
    })],
};

/// A view is the whole table, so beside one a context only says what the advice is for.
fn advised<T>(
    call: &Call,
    advise: fn(&Knowledge, &Brief) -> Result<T, AdviceError>,
) -> Result<(Knowledge<'static>, T), Death> {
    if !matches!(call.arg(0).view(), View::Map(_)) {
        let line = match call.arg(0).stored().is_some_and(|text| text.contains(&b';')) {
            true => read_line(&call.arg(0).notation()?, &call.arg(1).settings()?)?,
            false => call.situation(1)?,
        };
        let (seated, advice) = answer(&line, cores(0), advise)?;
        return Ok((seated.known, advice));
    }
    let (mut known, mut settings) = (call.arg(0).knowledge()?, call.arg(1).settings()?);
    let spelling = settings.dialect.unwrap_or_default().into();
    settings.read_tiles(spelling)?;
    let brief = Asked::of(&settings, spelling)?.brief(&settings, cores(0));
    settings.minimum.into_iter().for_each(|minimum| known.board.to_mut().terms.minimum = minimum);
    if let Some(totals) = settings.totals() {
        known.board.to_mut().totals = Seat::ALL.map(|seat| totals[seat.turns_after(known.seat)]);
    }
    let advice = advise(&known, &brief)?;
    Ok((known, advice))
}

/// The reviews of one seat, or of all. A list of matches is a game whose players change seats, and may be named.
fn reviews(call: &Call, who: Option<&MjValue>) -> Result<Vec<Reviewed>, Death> {
    let (source, [effort]) = (call.arg(0), call.options(2, ["effort"])?);
    let is_deep = effort.or(Effort::Deep, MjValue::named)? == Effort::Deep;
    let reviewer = Reviewer { scrutiny: if is_deep { Scrutiny::Deep } else { Scrutiny::Quick }, cores: cores(0) };
    let wrong = || source.wrong("the game", "a Game::Mahjong::Rules, a Game::Mahjong::Match or a list of matches");
    if let View::List(items) = source.view() {
        let replayed = |item: &MjValue| Some(item.as_object::<Box<Playback>>()?.replayed.clone());
        let matches: Vec<_> = items.iter().map(replayed).collect::<Option<_>>().ok_or_else(wrong)?;
        let whose = who
            .map(|name| name.text("the player"))
            .transpose()?
            .map_or(Whose::Usual, |name| Whose::Player(name.into()));
        return Ok(Gathering::all(matches, &whose, reviewer).0);
    }
    let seat = who.map(MjValue::seat).transpose()?;
    if let Some(playback) = source.as_object::<Box<Playback>>() {
        let starts = playback.replayed.seated.as_ref().map_or(Seat::ALL, |seated| seated.starts);
        return Ok(seat.map_or(Whose::Usual, |seat| Whose::Seat(starts[seat])).reviews(&playback.replayed, reviewer));
    }
    let game = source.game().map_err(|_| wrong())?;
    let seats = Seat::ALL.into_iter().filter(|other| seat.is_none_or(|seat| seat == *other));
    Ok(seats.map(|seat| Reviewed::of_game(&game, seat, reviewer)).collect())
}

fn review_page(call: &Call) -> Outcome {
    let mut page = views::review::Reviews::default();
    reviews(call, call.arg(1).defined())?.iter().for_each(|review| page.add(review));
    call.one((!page.is_empty()).then(|| command::web::review_page(&page)))
}
