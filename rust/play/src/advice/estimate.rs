//! The chance, worth and danger of each move.

use super::model::Model;
use super::model::rival::Reading;
use super::model::worth::{self, Worth};
use crate::advice::reach::Reach;
use crate::game::Move;
use crate::seat::Knowledge;
use mahjong::Kind;
use mahjong::plan::Goal;
use mahjong::score::result::{BASE, settle};
use mahjong::score::{By, Fan, Tally};

/// The points of a rival's win on a discard, on average.
const USUAL_POINTS: f32 = 13.0;

/// What one option is expected to bring.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The move; `None` for a seat that can only wait.
    pub choice: Option<Move>,
    /// The best discard after a chow or pung.
    pub then: Option<Kind>,
    /// The chance of winning the hand.
    pub win: f32,
    /// The expected change in score.
    pub value: f32,
    /// The chance that the tile thrown is won on at once.
    pub danger: f32,
    /// What the model saw of the hand that is left, for the tool that fits it.
    #[cfg(feature = "fitting")]
    pub features: Option<[f32; worth::FEATURES]>,
}

/// Estimates moves with one model, toward one minimum.
#[derive(Clone, Copy, Debug)]
pub struct Estimator<'a> {
    /// The networks.
    pub model: &'a Model,
    /// The points that a win needs.
    pub minimum: u16,
}

impl Estimator<'_> {
    /// Values the seat's 13 tiles, or what each discard leaves of its 14.
    fn hands(
        &self,
        known: &Knowledge,
        seats_before_draw: usize,
        discards: impl Iterator<Item = Option<Kind>>,
    ) -> (Vec<Estimate>, Reading) {
        let reading = Reading::of(known, &self.model.rival);
        let goal = Goal { minimum: self.minimum, ..known.goal() };
        let Ok(reach) = Reach::of(&known.hand, &goal, &reading.flows, false) else { return (Vec::new(), reading) };
        let features_of = worth::features(known, &reading, &reach, seats_before_draw);
        let board = &known.board;
        let is_waiting = board.offered.is_none() && known.hand.total() == mahjong::Hand::FULL;
        let has_more_turns = if is_waiting { board.left.total() > 0 } else { !board.is_last_of_wall() };

        let estimate = |discard: Option<Kind>| {
            let outlook = &reach.outlooks[discard];
            let features = features_of(outlook);
            let mut worth = Worth::of(self.model.worth.run(&features));
            if !has_more_turns {
                worth = Worth::default();
            } else if outlook.nearest.is_none() && outlook.race.chance(0) == 0.0 {
                worth = Worth { loss: worth.loss / (1.0 - worth.win), ..Worth::default() };
            }
            let safe = Estimate {
                choice: discard.map(|tile| Move::Discard { tile }),
                then: None,
                win: worth.win,
                value: worth.value(),
                danger: 0.0,
                #[cfg(feature = "fitting")]
                features: Some(features).filter(|_| has_more_turns),
            };
            let danger = discard.map_or(0.0, |tile| reading.dangers[tile.index()]);
            Estimate { danger, ..safe.risking(danger, USUAL_POINTS) }
        };
        (discards.map(estimate).collect(), reading)
    }

    fn discards(&self, known: &Knowledge) -> Vec<Estimate> {
        self.hands(known, 3, known.legal.discards.into_iter().map(Some)).0
    }

    fn standing(&self, known: &Knowledge, seats_before_draw: usize) -> Option<(Estimate, Reading)> {
        let (estimates, reading) = self.hands(known, seats_before_draw, [None].into_iter());
        Some((*estimates.first()?, reading))
    }

    fn meld(&self, known: &Knowledge, choice: Move) -> Option<Estimate> {
        let after = known.after_melding(choice)?;
        if matches!(choice, Move::Kong { .. }) {
            let (estimate, reading) = (self.standing(&after, 0)?.0, Reading::of(known, &self.model.rival));
            let robbed = after.board.offered.map_or(0.0, |tile| reading.dangers[tile.index()]);
            let points = USUAL_POINTS + f32::from(Fan::RobbingTheKong.points());
            return Some(Estimate { choice: Some(choice), danger: robbed, ..estimate.risking(robbed, points) });
        }
        let best = self
            .discards(&after)
            .into_iter()
            .reduce(|best, other| if other.value > best.value { other } else { best })?;
        let then = if let Some(Move::Discard { tile }) = best.choice { Some(tile) } else { None };
        Some(Estimate { choice: Some(choice), then, ..best })
    }

    fn win(&self, known: &Knowledge, tally: Tally) -> Option<Estimate> {
        let (board, by) = (&known.board, known.board.way_to_win());
        let changes = settle(known.seat, (by != By::SelfDraw).then_some(board.turn), tally.points());
        Some(Estimate {
            choice: Some(Move::Win),
            then: None,
            win: 1.0,
            value: changes[known.seat] as f32,
            danger: 0.0,
            #[cfg(feature = "fitting")]
            features: None,
        })
    }

    /// Every option, best first. A win always comes first, since no other is valued above it.
    pub fn options(&self, known: &Knowledge) -> Vec<Estimate> {
        self.options_beside(known, known.tally().filter(|_| known.legal.win))
    }

    /// The same, for a seat that may make this win.
    pub fn options_beside(&self, known: &Knowledge, tally: Option<Tally>) -> Vec<Estimate> {
        let win = tally.and_then(|tally| self.win(known, tally));
        let mut options = Vec::from_iter(win);
        if known.legal.discards.is_empty() {
            let to_move = if known.board.offered.is_some() { known.board.turn.next() } else { known.board.turn };
            let standing = self.standing(known, known.seat.turns_after(to_move));
            options.extend(
                standing.map(|(estimate, _)| Estimate { choice: known.legal.pass.then_some(Move::Pass), ..estimate }),
            );
        } else {
            options.extend(self.discards(known));
        }
        options.extend(known.legal.moves().filter_map(|choice| self.meld(known, choice)));

        let most = win.map_or(f32::MAX, |win| win.value);
        options.iter_mut().for_each(|option| option.value = option.value.min(most));
        options.sort_by(|a, b| b.value.total_cmp(&a.value).then(a.danger.total_cmp(&b.danger)));
        options
    }
}

impl Estimate {
    /// The same, with this chance of first paying for a rival's win of these points.
    fn risking(self, chance: f32, points: f32) -> Estimate {
        let value = (1.0 - chance) * self.value - chance * (BASE as f32 + points);
        Estimate { win: (1.0 - chance) * self.win, value, ..self }
    }
}
