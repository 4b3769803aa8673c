//! Folding: what a hand is worth if it gives up, and throws its safest tiles to the end.

use super::Estimate;
use super::model::worth::Worth;
use super::reading::Reading;
use mahjong::Bag;
use mahjong::score::result::BASE;
use table::game::Move;
use table::seat::Knowledge;

/// The least chance that an unseen tile is won on, from which a table is dangerous enough to reckon with folding.
const LEAST_THREAT: f32 = 0.04;
/// How much of an average tile's danger each go-round adds to a tile that is safe now, as the rivals' waits change.
const WEARING: f32 = 0.06;
/// A hand with less of a chance than this throws no tile that is this much more dangerous than its safest.
const HOPELESS: f32 = 0.02;
const MOST_NEEDLESS_DANGER: f32 = 0.05;

/// What these tiles expect to lose by folding; `None` if the table is too quiet for that to matter.
pub(super) fn loss(known: &Knowledge, reading: &Reading, kept: Bag) -> Option<f32> {
    let threat = Some(reading.threat()).filter(|threat| *threat >= LEAST_THREAT)?;
    let usual_size = reading.rivals.iter().map(|rival| rival.threat * rival.size).sum::<f32>() / threat;
    let mut dangers = Vec::from_iter(kept.tiles().map(|tile| reading.flows[tile.index()].danger));
    dangers.sort_by(f32::total_cmp);

    let (mut alive, mut lost, base) = (1.0, 0.0, BASE as f32);
    for round in 0..known.board.left.total() / 4 {
        // Each rival may draw its win, or take it from either other rival. The tile that the seat draws may be safer
        // than any that it holds, so it seldom throws one that is worse than the average.
        let own =
            (dangers.get(round).copied().unwrap_or(threat) + WEARING * threat * (round + 1) as f32).min(0.7 * threat);
        for (chance, paid) in [(threat, base + usual_size), (2.0 * threat, base), (own, base + usual_size)] {
            lost += alive * chance.min(1.0) * paid;
            alive *= 1.0 - chance.min(1.0);
        }
    }
    Some(lost)
}

/// The worth of a hand that can always fold instead.
pub(super) fn at_least(worth: Worth, loss: Option<f32>) -> Worth {
    Worth { loss: loss.map_or(worth.loss, |loss| worth.loss.min(worth.gain + loss)), ..worth }
}

/// Puts each discard that risks much for a hopeless hand behind the best that does not.
pub(super) fn refuse_needless_danger(options: &mut [Estimate]) {
    let is_discard = |option: &Estimate| matches!(option.choice, Some(Move::Discard { .. }));
    let safest =
        options.iter().filter(|option| is_discard(option)).map(|option| option.risk.danger).fold(1.0, f32::min);
    let is_needless = |option: &Estimate| {
        is_discard(option) && option.win < HOPELESS && option.risk.danger > safest + MOST_NEEDLESS_DANGER
    };
    let bar = options.iter().filter(|option| !is_needless(option)).map(|option| option.value).fold(f32::MIN, f32::max);
    options
        .iter_mut()
        .filter(|option| is_needless(option))
        .for_each(|option| option.value = option.value.min(bar - 0.01));
}
