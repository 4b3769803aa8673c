//! The one limit that the advice sets on the evaluator. With no hope of a win, the network now and then throws a dangerous
//! tile so as not to have to throw it later, and playing on does not bear that out.

use evaluator::Estimate;
use table::game::Move;

/// A hand with less of a chance takes at most so much more danger than its safest tile has.
const HOPELESS: f32 = 0.02;
const MOST_NEEDLESS_DANGER: f32 = 0.05;

/// Puts each discard that risks much for a hopeless hand just behind the best move that does not. They stand best first.
pub(super) fn refuse_needless_danger(options: &mut [Estimate]) {
    let danger = |option: &Estimate| option.choice.and_then(Move::discard).map(|_| option.risk.danger);
    let safest = options.iter().filter_map(danger).fold(1.0, f32::min);
    let is_needless = |option: &Estimate| {
        option.worth().win < HOPELESS && danger(option).is_some_and(|danger| danger > safest + MOST_NEEDLESS_DANGER)
    };
    let Some(sound) = options.iter().position(|option| !is_needless(option)) else { return };
    let bar = options[sound].value() - 0.01;
    for option in &mut options[..sound] {
        option.if_safe.loss += (option.value() - bar) / (1.0 - option.risk.danger);
    }
    options.sort_by(Estimate::by_value);
}
