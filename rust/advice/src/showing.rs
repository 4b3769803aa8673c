//! What a rival's melds prove: the wins that they allow, and the fans that they show or begin.

use super::route::PATTERNS;
use mahjong::score::hidden::{each_hidden_win, shown_fans};
use mahjong::score::{self, By, Context, Fan};
use mahjong::tiles::Flag;
use mahjong::{Bag, Group, Hand, Kind, KindSet, Meld, Seat};
use std::cmp::Reverse;
use std::ops::ControlFlow;
use table::game::{Shown, Terms};
use table::seat::Knowledge;

/// With fewer melds than this, some hand of just the minimum can be made of what is unseen.
const TELLING_MELDS: usize = 2;
/// The most guesses at the tiles of a rival's face-down kongs that are tried.
const MOST_GUESSES: usize = 34;

/// One rival's melds.
pub(super) struct Showing<'a> {
    known: &'a Knowledge<'a>,
    exposed: Hand,
    hidden_kongs: usize,
    context: Context,
}

impl<'a> Showing<'a> {
    pub fn of(known: &'a Knowledge, seat: Seat) -> Showing<'a> {
        let (board, mut exposed) = (&known.board, Hand::default());
        // A view that was edited may have melds that no one hand could, and those say nothing.
        board.exposed_of(seat).for_each(|meld| _ = exposed.add_meld(meld));
        let hidden_kongs = board.melds[seat].iter().filter(|shown| **shown == Shown::HiddenKong).count();
        let context = Context {
            prevailing: Some(board.prevailing),
            seat: Some(board.wind_of(seat)),
            rules: board.terms.rules,
            last_of_wall: board.is_last_of_wall(),
            ..Context::default()
        };
        Showing { known, exposed, hidden_kongs, context }
    }

    fn melds(&self) -> usize {
        self.exposed.melds().len() + self.hidden_kongs
    }

    /// Whether its wins are worth listing. With two melds there are thousands, and only at the usual minimum does the
    /// list soon come to a cheapest one.
    fn is_telling(&self) -> bool {
        self.melds() >= TELLING_MELDS + usize::from(self.known.board.terms.minimum != Terms::USUAL.minimum)
    }

    /// Whether it has four melds that reach the minimum by themselves, and so wins on whatever tile it holds.
    pub fn is_surely_ready(&self) -> bool {
        self.melds() == 4 && score::floor(&self.exposed, &self.context) >= self.known.board.terms.minimum
    }

    /// Its melds, with each guess at the face-down kongs, and the tiles that are then unseen.
    fn guesses(&self, unseen: Bag) -> Vec<(Hand, Bag)> {
        let mut guesses = vec![(self.exposed, unseen)];
        for _ in 0..self.hidden_kongs {
            let with_kong = |&(hand, unseen): &(Hand, Bag)| {
                // A typed table names the tiles of such a kong, so they are seen; any kind that it lacks stands in.
                let kinds = Some(unseen.at_least(4)).filter(|kinds| !kinds.is_empty());
                kinds.unwrap_or(KindSet::PLAYING - hand.held().kinds()).into_iter().filter_map(move |kind| {
                    let mut hand = (0..4).try_fold(hand, |hand, _| hand.with(kind)).ok()?;
                    hand.concealed_kong(kind).ok()?;
                    Some((hand, unseen.minus(Bag::copies(KindSet::of(kind), 4))))
                })
            };
            guesses = guesses.iter().flat_map(with_kong).take(MOST_GUESSES).collect();
        }
        guesses
    }

    fn each_win(&self, tile: Kind, unseen: Bag, by: By, mut visit: impl FnMut(u16) -> ControlFlow<()>) {
        let context = Context { by: Some(by), last_tile: self.known.board.visible.count(tile) == 3, ..self.context };
        let mut guesses = self.guesses(unseen).into_iter();
        let _ = guesses.try_for_each(|(melds, unseen)| {
            each_hidden_win(&melds, tile, unseen, &context, self.known.board.terms.minimum, &mut visit)
        });
    }

    /// The fewest points of any win of its, without flowers; `None` if the unseen tiles allow none.
    pub fn least(&self) -> Option<u16> {
        if !self.is_telling() {
            return Some(self.known.board.terms.minimum);
        }
        let (unseen, own) = (self.known.unseen(), self.known.hand.concealed().kinds());
        let (floor, mut least) =
            (score::floor(&self.exposed, &self.context).max(self.known.board.terms.minimum), u16::MAX);
        let thrown = (unseen.kinds() | own).into_iter().map(|tile| (tile, By::Discard));
        for (tile, by) in thrown.chain(unseen.kinds().into_iter().map(|tile| (tile, By::SelfDraw))) {
            let others = unseen.without(KindSet::of(tile).when(by == By::SelfDraw || !own.contains(tile)));
            self.each_win(tile, others, by, |points| {
                least = least.min(points);
                if least <= floor { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            if least <= floor {
                break;
            }
        }
        (least < u16::MAX).then_some(least)
    }

    /// The fans that its melds make, or that two of them begin and the tiles out of sight could finish, highest first.
    pub fn shown_or_begun(&self) -> Vec<Fan> {
        let mut fans: Vec<_> = shown_fans(&self.exposed, &self.context).iter().collect();
        if self.exposed.melds().len() >= TELLING_MELDS {
            fans.extend(self.begun_by_honours().chain(self.begun_by_all()).chain(self.begun_by_chows()));
        }
        fans.sort_by_key(|fan| (Reverse(self.context.rules.points(*fan)), *fan));
        fans.dedup();
        fans
    }

    /// The tiles that it may hold or be thrown.
    fn out_of_sight(&self) -> Bag {
        self.known.unseen().plus(self.known.hand.concealed())
    }

    fn begun_by_honours(&self) -> impl Iterator<Item = Fan> {
        let (melded, supply, has_room) = (self.exposed.melded().kinds(), self.out_of_sight(), self.melds() < 4);
        let rules = [
            (Flag::Dragon, 2, 2, Fan::LittleThreeDragons),
            (Flag::Dragon, 2, 3, Fan::BigThreeDragons),
            (Flag::Wind, 2, 3, Fan::BigThreeWinds),
            (Flag::Wind, 3, 2, Fan::LittleFourWinds),
            (Flag::Wind, 3, 3, Fan::BigFourWinds),
        ];
        rules.into_iter().filter_map(move |(family, pungs, copies, fan)| {
            let can_finish = supply.at_least(copies).meets(family.kinds() - melded) && (copies == 2 || has_room);
            ((melded & family.kinds()).len() == pungs && can_finish).then_some(fan)
        })
    }

    fn begun_by_all(&self) -> impl Iterator<Item = Fan> {
        let (melded, pairs) = (self.exposed.melded().kinds(), self.out_of_sight().at_least(2));
        let all_within = |kinds: KindSet| melded.is_within(kinds) && pairs.meets(kinds);
        let in_a_suit = |more: KindSet| Group::SUITS.iter().any(|suit| all_within(suit.kinds() | more));
        let rules = [
            (all_within(KindSet::HONOURS), Fan::AllHonours),
            (in_a_suit(KindSet::EMPTY), Fan::FullFlush),
            (in_a_suit(KindSet::HONOURS), Fan::HalfFlush),
            (self.exposed.melds().iter().all(|meld| meld.is_pung()), Fan::AllPungs),
        ];
        rules.into_iter().filter_map(|(holds, fan)| holds.then_some(fan))
    }

    fn begun_by_chows(&self) -> impl Iterator<Item = Fan> {
        let is_melded = |chow: &&KindSet| self.exposed.melds().iter().any(|meld: &Meld| meld.kinds() == **chow);
        PATTERNS.iter().filter_map(move |(fan, chows)| {
            let missing = chows.iter().find(|chow| !is_melded(chow))?;
            let can_finish = self.melds() < 4 && missing.is_within(self.out_of_sight().kinds());
            (chows.iter().filter(is_melded).count() == 2 && can_finish).then_some(*fan)
        })
    }
}
