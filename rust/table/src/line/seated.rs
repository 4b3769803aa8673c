//! Completes a line to a position. This is the one place where anything is assumed.

use super::counts::Counts;
use super::{Came, Giver, Key, Laid, SettingError, Situation, SituationError, Surroundings, TableFault, Win, order};
use crate::game::{Board, Phase, Shown, Thrown, dealer_of};
use crate::seat::{Knowledge, Side};
use mahjong::decompose::is_complete;
use mahjong::hand::HandError;
use mahjong::score::{By, Tally};
use mahjong::shanten::Analysis;
use mahjong::{Bag, Hand, Kind, KindSet, Meld, Named, Seat};

/// The position that a line describes.
#[derive(Clone, Debug)]
pub struct Seated {
    /// All that the seat knows.
    pub known: Knowledge<'static>,
    /// Which of `turn` and `wall` the line leaves to be guessed.
    pub assumed: Vec<Key>,
    /// The score of a complete hand whose `waits` are given, which no table shows.
    pub win: Option<Tally>,
}

/// The tile that a decision is about.
#[derive(Clone, Copy)]
enum Latest {
    None,
    Drawn(Kind),
    Offered(Kind, Phase),
}

impl Situation {
    /// What a seat with this hand knows.
    ///
    /// A hand of 14 has just drawn, unless `came` says otherwise, or it is complete and `by` or `offer` says that its
    /// last tile is another's. One of 13 with nothing on offer has just discarded.
    pub fn seated(&self) -> Result<Seated, SituationError> {
        let mut table = self.settings.surroundings.as_deref().cloned().unwrap_or_default();
        if let Some(Giver::Other(word)) = &table.from {
            return Err(SettingError::Name { key: Key::From, error: Side::unknown(word) }.into());
        }
        let (hand, latest, tally) = self.held(table.came)?;
        let offer = if let Latest::Offered(tile, _) = latest { Some(tile) } else { None };
        if table.from.is_some() && offer.is_none() {
            return Err(SituationError::Table(Key::From, TableFault::NoOffer));
        }
        self.show_last_tiles(&mut table, &hand, latest)?;
        let hand = self.with_flowers(hand, &table)?;
        let counts = Counts::of(&table, &hand, self.settings.wall(), offer.is_some());
        counts.check()?;

        let (mut board, seat) = self.board(&table, &hand);
        board.visible = board.exposed_of(seat).map(Meld::tiles).fold(table.all_seen(&hand, offer)?, Bag::plus);
        let giver = table.giver().of(seat);
        board.turn = offer.map_or(if hand.total() > Hand::FULL { seat } else { seat.next() }, |_| giver);
        let thrown = |owner: Seat| {
            let laid = if owner == seat { &table.mine } else { &table.rivals[Side::seen_from(seat, owner) as usize] };
            let discards = laid.iter().flat_map(|laid| &laid.discards);
            Vec::from_iter(discards.map(|discard| Thrown {
                seat: owner,
                tile: discard.tile,
                is_claimed: discard.claimed,
            }))
        };
        let last = board.turn.previous();
        order::lay(&mut board, Seat::ALL.map(thrown), table.order.as_deref(), last)?;
        let assumed = counts.fill_in(&mut board, seat);

        let mut drawn = None;
        match latest {
            Latest::Offered(tile, phase) => {
                (board.offered, board.phase) = (Some(tile), phase);
                match phase {
                    Phase::Rob => board.promote(tile),
                    _ => board.discards.push(Thrown { seat: giver, tile, is_claimed: false }),
                }
            }
            Latest::Drawn(tile) => (drawn, board.replacement) = (Some(tile), self.settings.replacement),
            Latest::None => board.claimed_this_turn = table.came == Some(Came::Claim) && hand.total() > Hand::FULL,
        }
        let mut known = Knowledge::at(board, seat, hand, drawn);
        known.legal.pass = offer.is_some();
        Ok(Seated { known, assumed, win: tally.filter(|_| self.settings.waits.is_some()) })
    }

    /// The seat's own tiles, its latest tile, and the score of the two if they are complete.
    fn held(&self, came: Option<Came>) -> Result<(Hand, Latest, Option<Tally>), SituationError> {
        if !self.is_whole() {
            return Err(HandError::Size { found: self.hand.total(), wanted: "13 or 14" }.into());
        }
        let (hand, was_full) = (self.with_named_tile()?, self.hand.total() > Hand::FULL);
        if hand.total() == Hand::FULL || came.is_some() {
            return Ok((hand, Latest::None, None));
        }
        let is_complete = is_complete(&hand);
        if self.settings.offer().is_some() && was_full && !is_complete {
            return Err(HandError::Size { found: hand.total(), wanted: "13, with a tile on offer" }.into());
        }
        let by = self.settings.context().by.unwrap_or(if was_full { By::SelfDraw } else { By::Discard });
        let Win { tile, tally, .. } = self.win_by(Some(by), self.named.or(self.last_written))?;
        if by == By::SelfDraw || was_full && !is_complete {
            let drawn = tile.filter(|tile| hand.concealed().kinds().contains(*tile));
            return Ok((hand, drawn.map_or(Latest::None, Latest::Drawn), tally));
        }
        let offer = tile.or(hand.concealed().kinds().first()).expect("14 tiles have a pair");
        Ok((hand.without(offer)?, Latest::Offered(offer, if by == By::Rob { Phase::Rob } else { Phase::Claim }), tally))
    }

    /// The board with all that lies still on it, and the seat of this hand.
    fn board(&self, table: &Surroundings, hand: &Hand) -> (Board, Seat) {
        let hand_no = table.hand_no.map_or(1, |(hand_no, _)| hand_no);
        let (dealer, prevailing) = (dealer_of(hand_no), self.settings.round().unwrap_or_default());
        let seat = dealer.around()[self.settings.seat.unwrap_or_default() as usize];
        let mut board = Board { terms: self.settings.terms(), hand_no, dealer, prevailing, ..Board::default() };
        board.totals = Seat::ALL.map(|owner| table.totals.unwrap_or_default()[owner.turns_after(seat)]);
        table.barred.iter().for_each(|side| board.barred[side.of(seat)] = true);

        let own = Laid { melds: hand.melds().to_vec(), flowers: hand.flowers(), ..Laid::default() };
        let rivals =
            Side::ALL.iter().zip(&table.rivals).filter_map(|(side, laid)| Some((side.of(seat), laid.as_ref()?)));
        for (owner, laid) in rivals.chain([(seat, &own)]) {
            let face_down = std::iter::repeat_n(Shown::HiddenKong, laid.face_down);
            board.melds[owner] = laid.melds.iter().copied().map(Shown::from).chain(face_down).take(4).collect();
            board.flowers[owner] = laid.flowers;
        }
        (board, seat)
    }

    /// With `last_tile`, and when a kong is robbed, three copies of the winning tile are in sight, listed or not.
    fn show_last_tiles(&self, table: &mut Surroundings, hand: &Hand, latest: Latest) -> Result<(), HandError> {
        let (winning, held) = match latest {
            Latest::Offered(tile, Phase::Rob) => (KindSet::of(tile), 0),
            _ if !self.settings.last_tile => return Ok(()),
            Latest::Offered(tile, _) => (KindSet::of(tile), 0),
            Latest::Drawn(tile) => (KindSet::of(tile), 1),
            Latest::None => (Analysis::of(hand)?.waits(), 0),
        };
        let in_sight = self.seen.plus(hand.melded());
        for kind in winning.into_iter().filter(|kind| hand.concealed().count(*kind) == held) {
            (in_sight.count(kind)..3).for_each(|_| table.seen.get_or_insert_default().add(kind, false));
        }
        Ok(())
    }

    /// The hand with as many bonus tiles as `flowers` says, of those that no other seat shows.
    fn with_flowers(&self, hand: Hand, table: &Surroundings) -> Result<Hand, SituationError> {
        let Some(count) = self.settings.flowers.map(usize::from) else { return Ok(hand) };
        let free = KindSet::ALL - KindSet::PLAYING - table.lists().flat_map(|(_, laid)| laid.flowers).collect();
        if free.len() < count {
            return Err(SituationError::Flowers(free.len()));
        }
        let own_first = hand.flowers().into_iter().chain(free - hand.flowers());
        Ok(hand.with_flowers(own_first.take(count).collect()))
    }
}
