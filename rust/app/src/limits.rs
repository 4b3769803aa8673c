//! What keeps the work of one request under two seconds.

use crate::message::Refusal;
use command::Caps;
use mahjong::score::MINIMUM;
use mahjong::score::result::HANDS;
use play::records::{Allowance, Match, Part, Splitter};
use speech::{Cause, Lang, Refused, say};

pub(crate) const CAPS: Caps = Caps { minimum: 88, targets: 100 };
/// The second looks of a review that is asked for at once, and of one step of the page's.
pub(crate) const MOST_LOOKS: usize = 64;
pub(crate) const LOOKS_A_STEP: usize = 4;
/// Far more than an evening has.
pub(crate) const MOST_ROWS: usize = 2000;
const MOST_HANDS: usize = HANDS as usize;
/// Damage and files that are no records count too, though they take no time.
const MOST_PARTS: usize = 2 * MOST_HANDS;

/// The matches of some saved games, logs or records, each after its name, if they are few enough to review.
pub(crate) fn matches<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    lang: Lang,
) -> Result<Vec<Match>, Refusal> {
    let too_large = |cause| Err(Refusal::shown(413, lang, cause));
    let texts = files.into_iter().flat_map(|(name, text)| Splitter::whole(name, text));
    let mut allowance = Allowance::default();
    let parts: Vec<Part> = texts.flat_map(|text| text.parts_within(&mut allowance)).take(MOST_PARTS + 1).collect();
    if allowance.is_exceeded {
        return too_large(say!(lang, Cause::Unpacked, play::game::SAVE_LIMIT));
    }
    let matches: Vec<Match> = parts.iter().map(Part::replay).collect();
    let games = || matches.iter().filter_map(|replayed| replayed.game.as_ref());
    if games().count() == 0 {
        let problem = matches.iter().find_map(|first| first.problem.as_ref());
        return Err(Refusal::shown(
            422,
            lang,
            problem.map_or(say!(lang, Cause::NoRecord), |problem| problem.words(lang)),
        ));
    }
    let hands: usize = games().map(|game| game.history().len().max(1)).sum();
    if parts.len() > MOST_PARTS || hands > MOST_HANDS {
        return too_large(say!(lang, Cause::MostHands, MOST_HANDS));
    }
    if games().any(|game| game.board().terms.minimum > MINIMUM) {
        return too_large(say!(lang, Cause::HighMinimum, MINIMUM));
    }
    Ok(matches)
}
