//! The last two go-rounds, counted turn by turn with the fans of the last tile.
//!
//! A hand can still win if it is ready, or if one draw or claim makes it so. Which tiles come, and when a rival wins
//! first, are still estimates.

use super::model::worth::Worth;
use super::reach::gain;
use super::reading::{Reading, Risk};
use mahjong::score::result::BASE;
use mahjong::score::{self, By, Context, Replacement};
use mahjong::shanten::Analysis;
use mahjong::tiles::{BONUS, KINDS};
use mahjong::{Bag, Hand, Kind, KindSet, Seat};
use table::game::Left;
use table::seat::Knowledge;

/// The most draws, of all seats, that are counted.
const COUNTED_DRAWS: usize = 8;
/// How much likelier a rival is to win on the last tile, which makes any complete hand legal.
const ON_LAST_TILE: f32 = 1.5;
/// The chance that a rival's discard lets another rival win, as a share of that of a tile picked at random.
const CAUTION_OF_RIVALS: f32 = 0.6;
/// The share of its usual chance with which a rival throws this seat's tile so late, when most have given up.
const LATE_CAUTION: f32 = 0.3;

/// A tile that completes a hand. Each gain is for an ordinary tile and for the last, and is 0 under the minimum.
struct Wait {
    tile: Kind,
    copies: f32,
    drawn: [f32; 2],
    thrown: [f32; 2],
}

/// How a tile can be taken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Draw,
    Chow,
    Pung,
}

/// A tile to take and one to throw, which leave the hand ready.
struct Step {
    tile: Kind,
    way: Way,
    discard: Risk,
    waits: Vec<Wait>,
}

/// The table from which the rest of the hand is counted.
pub(super) struct Endgame<'a> {
    known: &'a Knowledge<'a>,
    reading: &'a Reading,
    unseen: Bag,
    /// By kind: the chance that one unseen copy is the next tile of the wall.
    drawn: [f32; KINDS],
    /// What it risks to throw whatever is drawn.
    blind: Risk,
}

fn after(risk: &Risk, worth: Worth) -> Worth {
    worth.unless(risk.danger, Worth::lost(risk.cost))
}

fn better(first: Worth, second: Worth) -> Worth {
    if second.value() > first.value() { second } else { first }
}

/// The playing tiles that are left: the rest of the wall is bonus tiles, as far as the table shows.
fn playing_left(known: &Knowledge) -> Left {
    let Left::Shared(wall) = known.board.left else { return known.board.left };
    let hidden = |seat: Seat| {
        let melds = known.board.melds[seat].len();
        Hand::FULL - 3 * melds + 4 * (melds - known.board.exposed_of(seat).count())
    };
    let not_held = known.unseen().len().saturating_sub(known.rivals().into_iter().map(hidden).sum());
    Left::Shared(wall.min(not_held as u8).max(wall.saturating_sub(BONUS as u8)))
}

impl<'a> Endgame<'a> {
    pub fn new(known: &'a Knowledge, reading: &'a Reading) -> Endgame<'a> {
        let unseen = known.unseen();
        // Where the rivals' discards are not given, nothing says which tiles they hold.
        let is_listed = known.rivals().iter().all(|seat| known.board.unlisted[*seat] == 0);
        let drawn = reading.flows.map(|flow| if is_listed { flow.drawn } else { 1.0 / unseen.len().max(1) as f32 });
        let at_risk: f32 = reading.rivals.iter().map(|rival| rival.threat * rival.size).sum();
        let cost = BASE as f32 + at_risk / (reading.threat() + 1e-9);
        let blind = Risk { danger: reading.threat().min(0.9), cost, ..Risk::default() };
        Endgame { known, reading, unseen, drawn, blind }
    }

    /// Whether so few draws are left, from this seat's on, that they are counted.
    pub fn has_begun(known: &Knowledge, to_draw: Seat) -> bool {
        Endgame::begins_within(known, to_draw, 0)
    }

    /// Whether that is so after so many more draws.
    pub fn begins_within(known: &Knowledge, to_draw: Seat, draws: usize) -> bool {
        let draw = |&(left, seat): &(Left, Seat)| Some((left.after_draw(seat)?, seat.next()));
        std::iter::successors(Some((playing_left(known), to_draw)), draw).nth(draws + COUNTED_DRAWS + 1).is_none()
    }

    /// The worth of 13 tiles when this seat is the next to draw.
    pub fn worth(&self, hand: &Hand, to_draw: Seat) -> Worth {
        let risks = hand.concealed().kinds().into_iter().map(|tile| self.reading.risk(tile));
        let safest = risks.min_by(|a, b| (a.danger * a.cost).total_cmp(&(b.danger * b.cost))).unwrap_or_default();
        let waits = self.waits(hand, self.unseen);
        self.count(&waits, &self.steps(hand), &safest, playing_left(self.known), to_draw)
    }

    /// The worth of the 13 tiles after a kong, given their worth without the fan for winning on the replacement.
    pub fn with_replacement(&self, hand: &Hand, mut worth: Worth) -> Worth {
        let context = Context { replacement: Some(Replacement::Kong), ..self.context(By::SelfDraw) };
        for Wait { tile, copies, .. } in self.waits(hand, self.unseen).into_iter().filter(|wait| wait.drawn[0] == 0.0) {
            let gain = self.gain(hand, tile, &context);
            if gain > 0.0 {
                worth = worth.unless(copies * self.drawn[tile.index()], Worth::won(gain));
            }
        }
        worth
    }

    fn context(&self, by: By) -> Context {
        Context { by: Some(by), ..self.known.goal().context() }
    }

    fn gain(&self, hand: &Hand, tile: Kind, context: &Context) -> f32 {
        let tally = hand.with(tile).ok().and_then(|hand| score::score(&hand, Some(tile), context).ok()?);
        let legal = tally.filter(|tally| tally.basic() >= self.known.board.terms.minimum);
        legal.map_or(0.0, |tally| gain(tally.points(), context.by == Some(By::SelfDraw)))
    }

    fn waits(&self, hand: &Hand, unseen: Bag) -> Vec<Wait> {
        let wait = |tile: Kind| {
            let last_tile = unseen.count(tile) == 1 && !hand.concealed().kinds().contains(tile);
            let gains = |by| {
                let context = |last_of_wall| Context { last_of_wall, last_tile, ..self.context(by) };
                [false, true].map(|is_last| self.gain(hand, tile, &context(is_last)))
            };
            Wait { tile, copies: unseen.count(tile) as f32, drawn: gains(By::SelfDraw), thrown: gains(By::Discard) }
        };
        let waits = Analysis::of(hand).map_or(KindSet::EMPTY, |analysis| analysis.waits());
        (waits & unseen.kinds()).into_iter().map(wait).collect()
    }

    /// Every step, in order of the tile taken.
    fn steps(&self, hand: &Hand) -> Vec<Step> {
        let (mut steps, is_near) = (Vec::new(), Analysis::of(hand).is_ok_and(|analysis| analysis.shanten() <= 1));
        for tile in self.unseen.kinds().when(is_near) {
            let melded =
                |claim: &dyn Fn(&mut Hand) -> bool| Some(*hand).and_then(|mut hand| claim(&mut hand).then_some(hand));
            let chows = hand
                .chow_shapes(tile)
                .map(|held| (Way::Chow, melded(&|hand| hand.claim_chow(tile, held, None).is_ok())));
            let others =
                [(Way::Draw, hand.with(tile).ok()), (Way::Pung, melded(&|hand| hand.claim_pung(tile, None).is_ok()))];
            for (way, taken) in chows.chain(others).filter_map(|(way, taken)| Some((way, taken?))) {
                for discard in taken.concealed().kinds() - KindSet::of(tile) {
                    let unseen = self.unseen.without(KindSet::of(tile));
                    let waits = taken.without(discard).map_or(Vec::new(), |kept| self.waits(&kept, unseen));
                    if !waits.is_empty() {
                        steps.push(Step { tile, way, discard: self.reading.risk(discard), waits });
                    }
                }
            }
        }
        steps
    }

    /// The worth of a hand with these waits and steps, when `seat` is about to draw from what is `left`.
    fn count(&self, waits: &[Wait], steps: &[Step], safest: &Risk, left: Left, seat: Seat) -> Worth {
        let Some(left) = left.after_draw(seat) else { return Worth::default() };
        let (me, is_last) = (self.known.seat, left.of(seat.next()) == 0);
        let later = self.count(waits, steps, safest, left, seat.next());
        let rival = self.reading.rivals.iter().find(|rival| rival.seat == seat);
        let boost = if is_last { ON_LAST_TILE } else { 1.0 };

        // What follows if the tile is of no use, and the chance of one copy of each kind coming.
        let (idle, chances, share) = match rival {
            Some(rival) => {
                let others_win = (self.reading.threat() - rival.threat) * boost * CAUTION_OF_RIVALS;
                (later.unless(others_win.min(0.9), Worth::lost(BASE as f32)), &rival.throws, LATE_CAUTION)
            }
            None => {
                let folded = self.count(&[], &[], safest, left, seat.next());
                (better(after(&self.blind, later), after(safest, folded)), &self.drawn, 1.0)
            }
        };
        let (mut worth, mut winning, mut room) = (idle, KindSet::EMPTY, 1.0_f32);
        let mut comes = |tile: Kind, copies: f32, outcome: Worth| {
            let chance = (share * copies * chances[tile.index()]).min(room);
            (worth, room) = (worth.moved(chance, idle, outcome), room - chance);
        };
        for wait in waits {
            let gain = if rival.is_some() { wait.thrown } else { wait.drawn }[usize::from(is_last)];
            if gain > 0.0 {
                winning |= KindSet::of(wait.tile);
                comes(wait.tile, wait.copies, Worth::won(gain));
            }
        }
        let is_open = |step: &&Step| match step.way {
            Way::Draw => seat == me,
            Way::Pung => seat != me,
            Way::Chow => seat == me.previous(),
        };
        let take = |step: &Step| after(&step.discard, self.count(&step.waits, &[], safest, left, me.next()));
        for same in steps.chunk_by(|a, b| a.tile == b.tile).filter(|same| !is_last && !winning.contains(same[0].tile)) {
            let tile = same[0].tile;
            comes(tile, self.unseen.count(tile) as f32, same.iter().filter(is_open).map(take).fold(idle, better));
        }
        rival
            .map_or(worth, |rival| worth.unless((rival.threat * boost).min(0.9), Worth::lost(BASE as f32 + rival.size)))
    }
}
