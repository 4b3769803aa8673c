//! A seat's knowledge as plain data, for Perl and JSON, and the way back.

use super::Knowledge;
use crate::game::{Board, Game, Left, Legal, Move, Phase, Shown, TableRules, Terms, Thrown, unless_usual};
use crate::line::Discard;
use mahjong::hand::{HandError, MeldError, MeldParts};
use mahjong::score::{Replacement, RuleSet};
use mahjong::tiles::{KINDS, TILES};
use mahjong::{Bag, Hand, Kind, KindSet, Meld, MeldKind, Seat, Wind};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// A tile on offer, with what some seats may answer and have answered.
#[derive(Clone, Debug, Serialize)]
pub struct WindowView {
    kind: Phase,
    tile: Kind,
    from: Seat,
    may: BTreeMap<Seat, Vec<&'static str>>,
    answers: BTreeMap<Seat, Move>,
}

impl WindowView {
    fn new(board: &Board, seats: impl IntoIterator<Item = (Seat, Legal, Option<Move>)>) -> Option<WindowView> {
        let (may, answers) = Default::default();
        let mut window = WindowView { kind: board.phase, tile: board.offered?, from: board.turn, may, answers };
        for (seat, legal, answer) in seats.into_iter().filter(|(_, legal, _)| legal.pass) {
            let mut words: Vec<_> = legal.moves().filter(|claim| *claim != Move::Pass).map(Move::word).collect();
            words.dedup();
            window.may.insert(seat, words);
            window.answers.extend(answer.map(|answer| (seat, answer)));
        }
        Some(window)
    }

    /// The referee's view of the open window, with every seat in it.
    pub fn of(game: &Game) -> Option<WindowView> {
        let window = game.table().window.as_ref()?;
        WindowView::new(game.board(), Seat::ALL.map(|seat| (seat, window.may[seat], window.answers[seat])))
    }
}

/// All that a seat knows. `perldoc Game::Mahjong::Search` describes each key.
#[derive(Clone, Debug, Serialize)]
pub struct View<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<&'a Hand>,
    seat: Seat,
    phase: Phase,
    turn: Seat,
    dealer: Seat,
    window: Option<WindowView>,
    prevailing: Wind,
    seat_wind: Wind,
    rules: RuleSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimum: Option<u16>,
    table: TableRules,
    wall: usize,
    walls: Option<[u8; 4]>,
    pools: [Vec<Kind>; 4],
    discards: [Vec<Discard>; 4],
    discard_order: Vec<Seat>,
    melds: [Vec<MeldParts>; 4],
    flowers: [KindSet; 4],
    visible: Vec<usize>,
    seen: Bag,
    totals: [i32; 4],
    hand_no: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_hand: Option<u8>,
    moves: usize,
    drawn: Option<Kind>,
    replacement: Option<Replacement>,
    claimed_this_turn: bool,
    legal: Legal,
}

impl View<'_> {
    /// The view with no `hand`, for a caller that adds it in a form of its own.
    pub fn without_hand(self) -> Self {
        View { hand: None, ..self }
    }
}

impl Knowledge<'_> {
    /// The same knowledge as plain data.
    pub fn view(&self) -> View<'_> {
        let (board, seat) = (&*self.board, self.seat);
        let discards = |owner| {
            board.discards_of(owner).map(|thrown| Discard { tile: thrown.tile, claimed: thrown.is_claimed }).collect()
        };
        let may = board.offered.map(|_| (seat, board.legal(seat, &self.hand, None), self.answer));
        View {
            hand: Some(&self.hand),
            seat,
            phase: board.phase,
            turn: board.turn,
            dealer: board.dealer,
            window: WindowView::new(board, may),
            prevailing: board.prevailing,
            seat_wind: board.wind_of(seat),
            rules: board.terms.rules,
            minimum: unless_usual(board.terms.minimum, Terms::USUAL.minimum),
            table: board.terms.table,
            wall: board.left.total(),
            walls: if let Left::Separate(walls) = board.left { Some(walls) } else { None },
            pools: Seat::ALL.map(|owner| board.pool_of(owner)),
            discards: Seat::ALL.map(discards),
            discard_order: board.discards.iter().map(|thrown| thrown.seat).collect(),
            melds: Seat::ALL.map(|owner| self.melds_of(owner)),
            flowers: board.flowers,
            visible: board.visible.counts(),
            seen: self.seen(),
            totals: board.totals,
            hand_no: board.hand_no,
            last_hand: unless_usual(board.terms.last_hand, Terms::USUAL.last_hand),
            moves: board.moves,
            drawn: self.drawn,
            replacement: board.replacement,
            claimed_this_turn: board.claimed_this_turn,
            legal: self.legal,
        }
    }

    /// A seat's melds. Another seat's concealed kong has no tiles.
    pub fn melds_of(&self, owner: Seat) -> Vec<MeldParts> {
        if owner == self.seat {
            return self.hand.melds().iter().copied().map(MeldParts::from).collect();
        }
        let parts = |shown: &Shown| match shown {
            Shown::Exposed(meld) => MeldParts::from(*meld),
            Shown::HiddenKong => MeldParts { kind: MeldKind::Kong, concealed: true, ..MeldParts::default() },
        };
        self.board.melds[owner].iter().map(parts).collect()
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
struct Offer {
    tile: Kind,
    kind: Option<Phase>,
    from: Option<Seat>,
}

/// The older module counts by kind in a hash, and includes the seat's own tiles.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "visible must be 35 counts, or a hash of counts by kind")]
enum Visible {
    Counts(Vec<Count>),
    WithOwn(BTreeMap<Kind, Count>),
}

#[derive(Clone, Copy, Debug)]
struct Count(u8);

impl plumbing::NumberOrWord for Count {
    const RULE: &'static str = "a visible count must be a whole number from 0 to 4";

    fn from_number(number: u8) -> Option<Count> {
        (number <= 4).then_some(Count(number))
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Count, D::Error> {
        plumbing::NumberOrWord::from_number_or_word(deserializer)
    }
}

/// A view as it comes back, but for its `hand`. Only what levels 1 to 3 use must be there.
#[derive(Clone, Debug, Deserialize)]
pub struct ReadView {
    prevailing: Wind,
    seat_wind: Wind,
    visible: Visible,
    legal: Vec<Move>,
    seat: Option<Seat>,
    turn: Option<Seat>,
    phase: Option<Phase>,
    window: Option<Offer>,
    rules: Option<RuleSet>,
    minimum: Option<u8>,
    wall: Option<u8>,
    walls: Option<[u8; 4]>,
    pools: Option<[Vec<Kind>; 4]>,
    discards: Option<[Vec<Discard>; 4]>,
    discard_order: Option<Vec<Seat>>,
    melds: Option<[Vec<MeldParts>; 4]>,
    flowers: Option<[KindSet; 4]>,
    totals: Option<[i32; 4]>,
    hand_no: Option<u8>,
    last_hand: Option<u8>,
    moves: Option<usize>,
    drawn: Option<Kind>,
    replacement: Option<Replacement>,
    claimed_this_turn: Option<bool>,
}

/// Why a view is of no table that could exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ViewError {
    #[error("visible must be 35 counts")]
    Visible,
    #[error("in the melds of seat {0}, {1}")]
    Meld(Seat, MeldError),
    #[error("seat {0} has a fifth meld")]
    FifthMeld(Seat),
    #[error("the view has more discards and tiles left than a wall allows, or a bonus tile among its discards")]
    Discards,
    #[error(transparent)]
    Hand(#[from] HandError),
    #[error("legal has '{0}', which this seat cannot do at this table")]
    Illegal(Move),
}

impl ReadView {
    /// The tiles left if the view does not say: as after six discards each.
    const USUAL_WALL: u8 = 67;

    fn visible(&self, hand: &Hand) -> Result<Bag, ViewError> {
        match &self.visible {
            Visible::Counts(counts) => {
                let counts: Vec<_> = counts.iter().skip(1).map(|count| count.0).collect();
                counts.try_into().ok().and_then(|counts| Bag::from_counts(&counts)).ok_or(ViewError::Visible)
            }
            Visible::WithOwn(by_kind) => {
                let mut counts = [0; KINDS];
                by_kind
                    .iter()
                    .filter(|(kind, _)| KindSet::PLAYING.contains(**kind))
                    .for_each(|(kind, count)| counts[kind.index()] = count.0);
                Ok(Bag::from_counts(&counts).ok_or(ViewError::Visible)?.minus(hand.concealed()))
            }
        }
    }

    fn lay_discards(&mut self, board: &mut Board) {
        let unclaimed = |pool: Vec<Kind>| pool.into_iter().map(|tile| Discard { tile, claimed: false }).collect();
        let discards = self.discards.take().or_else(|| Some(self.pools.take()?.map(unclaimed))).unwrap_or_default();
        let thrown = |seat: Seat| {
            discards[seat].iter().map(move |discard| Thrown { seat, tile: discard.tile, is_claimed: discard.claimed })
        };

        let mut unplaced = Seat::ALL.map(thrown);
        board.discards = self.discard_order.iter().flatten().filter_map(|seat| unplaced[*seat].next()).collect();
        if unplaced.iter_mut().any(|rest| rest.next().is_some()) {
            let last = if board.offered.is_some() { board.turn } else { board.turn.previous() };
            board.set_discards(Seat::ALL.map(|seat| thrown(seat).collect()), last);
        }
    }

    fn lay_melds(&mut self, board: &mut Board) -> Result<(), ViewError> {
        for (seat, melds) in Seat::ALL.into_iter().zip(self.melds.take().unwrap_or_default()) {
            for parts in melds {
                let is_hidden = parts.concealed && parts.kind == MeldKind::Kong;
                let shown = if is_hidden { Ok(Shown::HiddenKong) } else { Meld::try_from(parts).map(Shown::Exposed) };
                let overflow = board.melds[seat].try_push(shown.map_err(|error| ViewError::Meld(seat, error))?);
                overflow.map_or(Ok(()), |_| Err(ViewError::FifthMeld(seat)))?;
            }
        }
        Ok(())
    }

    /// The knowledge of the seat with this hand. Its legal moves are taken on trust.
    pub fn with_hand(mut self, hand: Hand) -> Result<Knowledge<'static>, ViewError> {
        let seat = self.seat.unwrap_or(self.seat_wind.into());
        let (turn, phase) = match self.window {
            Some(offer) => (offer.from.unwrap_or(seat.previous()), offer.kind.unwrap_or(Phase::Claim)),
            None => {
                (self.turn.unwrap_or(seat), self.phase.filter(|phase| *phase == Phase::Finished).unwrap_or_default())
            }
        };
        let terms = Terms {
            rules: self.rules.unwrap_or_default(),
            minimum: self.minimum.map_or(Terms::USUAL.minimum, u16::from),
            table: if self.walls.is_some() { TableRules::Duplicate } else { TableRules::Standard },
            last_hand: self.last_hand.unwrap_or(Terms::USUAL.last_hand),
        };
        let mut board = Board {
            terms,
            hand_no: self.hand_no.unwrap_or(1),
            totals: self.totals.unwrap_or_default(),
            moves: self.moves.unwrap_or_default(),
            dealer: Seat::ALL[seat.turns_after(self.seat_wind.into())],
            prevailing: self.prevailing,
            turn,
            phase,
            offered: self.window.map(|offer| offer.tile),
            flowers: self.flowers.unwrap_or_default(),
            visible: self.visible(&hand)?,
            left: self.walls.map_or(Left::Shared(self.wall.unwrap_or(ReadView::USUAL_WALL)), Left::Separate),
            claimed_this_turn: self.claimed_this_turn.unwrap_or_default(),
            replacement: self.replacement,
            ..Board::default()
        };
        self.lay_discards(&mut board);
        self.lay_melds(&mut board)?;
        board.melds[seat] = hand.melds().iter().copied().map(Shown::from).collect();
        let legal = self.legal.iter().map(|choice| choice.sorted()).collect();
        Ok(Knowledge { seat, hand, drawn: self.drawn, legal, answer: None, board: Cow::Owned(board) })
    }
}

impl Knowledge<'_> {
    /// Refuses knowledge, such as a view that has been edited, that no seat of a real game could have.
    pub fn check(&self) -> Result<(), ViewError> {
        let (board, found) = (&self.board, self.hand.total());
        if !(Hand::FULL..=Hand::FULL + usize::from(board.offered.is_none())).contains(&found) {
            let wanted = if board.offered.is_some() { "13, with a tile on offer" } else { "13 or 14" };
            return Err(HandError::Size { found, wanted }.into());
        }
        self.hand.unseen(self.seen())?;
        let pooled = board.discards.iter().filter(|thrown| !thrown.is_claimed).count();
        let thrown: KindSet = board.discards.iter().map(|thrown| thrown.tile).chain(board.offered).collect();
        if pooled + board.left.total() > TILES - 4 * Hand::FULL || !thrown.is_within(KindSet::PLAYING) {
            return Err(ViewError::Discards);
        }
        let possible = board.legal(self.seat, &self.hand, self.drawn);
        let impossible = self.legal.moves().find(|choice| *choice != Move::Pass && !possible.allows(*choice));
        impossible.map_or(Ok(()), |choice| Err(ViewError::Illegal(choice)))
    }
}
