//! A table as a person describes it: a hand, and as much or as little else as they give.

use super::Knowledge;
use crate::game::{Board, Left, Phase, Shown, Thrown};
use mahjong::hand::HandError;
use mahjong::notation::Written;
use mahjong::score::RuleSet;
use mahjong::tiles::{TILES, TooMany};
use mahjong::{Bag, Hand, Kind, KindSet, Meld, MeldKind, Named, Seat, Wind};

/// The discards that each seat is taken to have made, if nothing says how many.
const USUAL_TURN: usize = 6;
/// The tiles that are in no hand of 13.
const BEYOND_HANDS: usize = TILES - 4 * Hand::FULL;

named_enum! {
    /// Where another seat sits. The seat on the left plays just before this one.
    #[derive(Default)]
    pub enum Side as "side" {
        #[default]
        Left = "left",
        Across = "across",
        Right = "right",
    }
}

impl Side {
    /// The seat on this side of another.
    pub fn of(self, seat: Seat) -> Seat {
        seat.around()[3 - self as usize]
    }
}

/// What lies before a seat.
#[derive(Clone, Debug, Default)]
pub struct Laid {
    /// Its discards that nobody claimed, oldest first.
    pub discards: Vec<Kind>,
    /// Its melds.
    pub melds: Vec<Meld>,
    /// Its bonus tiles.
    pub flowers: KindSet,
}

impl From<Written> for Laid {
    fn from(Written { hand, loose, .. }: Written) -> Laid {
        let discards = loose.into_iter().filter(|tile| KindSet::PLAYING.contains(*tile)).collect();
        Laid { discards, melds: hand.melds().to_vec(), flowers: hand.flowers() }
    }
}

/// What is given of a table, beside the hand.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// The round's wind.
    pub prevailing: Wind,
    /// The seat's wind.
    pub seat: Wind,
    /// Whose scoring applies.
    pub rules: RuleSet,
    /// The tile of a hand of 14 that was drawn last.
    pub drawn: Option<Kind>,
    /// A discard to claim or pass, which is in no list of discards yet.
    pub offer: Option<Kind>,
    /// Whose it is; by default the left seat's.
    pub from: Option<Side>,
    /// What the other seats show, in the order of [`Side`].
    pub rivals: [Option<Laid>; 3],
    /// The seat's own discards.
    pub mine: Option<Vec<Kind>>,
    /// Tiles of no known owner.
    pub seen: Bag,
    /// How many discards the seat has made.
    pub turn: Option<u8>,
    /// How many tiles are left.
    pub wall: Option<u8>,
}

named_enum! {
    /// The part of a sketch that holds a fault.
    pub enum Part as "part" {
        Hand = "the hand",
        Seen = "seen",
        Mine = "mine",
        Left = "left",
        Across = "across",
        Right = "right",
        Offer = "offer",
        From = "from",
        Turn = "turn",
        Wall = "wall",
    }
}

/// Why a sketch is of no table that could exist, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", if *.part == Part::Hand { String::new() } else { format!("in {}, ", .part) })]
pub struct SketchError {
    /// Where.
    pub part: Part,
    /// What.
    pub fault: SketchFault,
}

/// Each way for a table to be impossible.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SketchFault {
    #[error(transparent)]
    Hand(HandError),
    #[error("the table has {0}")]
    TooMany(TooMany),
    #[error("the bonus tile {0} is never discarded")]
    Bonus(Kind),
    #[error("no tile is on offer; give one, as in offer=5p")]
    NoOffer,
    #[error("you have made fewer discards than the {0} in mine")]
    FewerThanListed(usize),
    #[error("there are more discards than the wall allows")]
    Discards,
    #[error("at most {0} tiles can be left after these discards")]
    Wall(usize),
}

impl Part {
    fn has(self, fault: SketchFault) -> SketchError {
        SketchError { part: self, fault }
    }
}

impl Sketch {
    fn rivals(&self) -> impl Iterator<Item = (Part, Side, &Laid)> {
        let parts = [Part::Left, Part::Across, Part::Right].into_iter().zip(Side::ALL).zip(&self.rivals);
        parts.filter_map(|((part, side), laid)| Some((part, *side, laid.as_ref()?)))
    }

    /// The tiles that each part puts in sight.
    fn shown(&self) -> Vec<(Part, Vec<Kind>)> {
        let mut shown =
            vec![(Part::Seen, self.seen.tiles().collect()), (Part::Mine, self.mine.clone().unwrap_or_default())];
        for (part, _, laid) in self.rivals() {
            let melded = laid.melds.iter().flat_map(|meld| meld.tiles().tiles());
            shown.push((part, laid.discards.iter().copied().chain(melded).chain(laid.flowers).collect()));
        }
        shown.push((Part::Offer, self.offer.into_iter().collect()));
        shown
    }

    /// The playing tiles in sight, but for the hand's.
    pub fn all_seen(&self, hand: &Hand) -> Result<Bag, SketchError> {
        let own = hand.held().with(hand.flowers());
        let mut met = own;
        for (part, tiles) in self.shown() {
            let bonus = tiles.iter().find(|tile| !KindSet::PLAYING.contains(**tile));
            if let (Part::Mine | Part::Offer, Some(bonus)) = (part, bonus) {
                return Err(part.has(SketchFault::Bonus(*bonus)));
            }
            met = tiles
                .into_iter()
                .try_fold(met, Bag::checked_with)
                .map_err(|surplus| part.has(SketchFault::TooMany(surplus)))?;
        }
        Ok(met.minus(own).only(KindSet::PLAYING))
    }

    fn check_hand(&self, hand: &Hand) -> Result<(), SketchError> {
        let (most, wanted) = if self.offer.is_some() { (13, "13, with a tile on offer") } else { (14, "13 or 14") };
        if !(Hand::FULL..=most).contains(&hand.total()) {
            return Err(Part::Hand.has(SketchFault::Hand(HandError::Size { found: hand.total(), wanted })));
        }
        if self.from.is_some() && self.offer.is_none() {
            return Err(Part::From.has(SketchFault::NoOffer));
        }
        Ok(())
    }

    /// How many discards the seat has made, and each seat whose discards are not listed.
    fn turn(&self, room: usize) -> Result<usize, SketchError> {
        let listed = self.mine.as_ref().map(Vec::len);
        if let Some(listed) = listed.filter(|listed| self.turn.is_some_and(|turn| usize::from(turn) < *listed)) {
            return Err(Part::Turn.has(SketchFault::FewerThanListed(listed)));
        }
        let by_wall = self.wall.map(|wall| room.saturating_sub(wall.into()) / 4);
        let by_rivals = self.rivals().map(|(.., laid)| laid.discards.len()).filter(|count| *count > 0).max();
        let guessed = by_wall.or(by_rivals).unwrap_or(USUAL_TURN.max(self.seen.len() / 4)).min(room / 4);
        Ok(self.turn.map(usize::from).or(listed).unwrap_or(guessed))
    }

    /// Sets the discards that are not listed, and the tiles left.
    fn count_tiles(&self, board: &mut Board, hand: &Hand) -> Result<(), SketchError> {
        let seat = Seat::from(self.seat);
        let melds = hand.melds().iter().chain(self.rivals().flat_map(|(.., laid)| &laid.melds));
        let kongs = melds.filter(|meld| meld.kind() == MeldKind::Kong).count();
        let flowers: usize = board.flowers.iter().map(|flowers| flowers.len()).sum();
        let room = BEYOND_HANDS - kongs - flowers - (hand.total() - Hand::FULL) - usize::from(self.offer.is_some());

        let listed = board.discards.len() - usize::from(self.offer.is_some());
        let last_listed = self.rivals().last().map_or(Part::Mine, |(part, ..)| part);
        let unaccounted = room.checked_sub(listed).ok_or(last_listed.has(SketchFault::Discards))?;
        let turn = self.turn(room)?;
        board.unlisted[seat] = (turn - self.mine.as_ref().map_or(0, Vec::len)) as u8;
        for (side, laid) in Side::ALL.iter().zip(&self.rivals) {
            let is_listed = laid.as_ref().is_some_and(|laid| !laid.discards.is_empty());
            board.unlisted[side.of(seat)] = if is_listed { 0 } else { turn as u8 };
        }

        // Each of a seat's discards follows a draw or a claim, and there are at most 16 claims to skip a draw.
        if self.turn.is_some() && 4 * turn > room + 16 {
            return Err(Part::Turn.has(SketchFault::Discards));
        }
        let own_unlisted = if self.turn.is_some() { usize::from(board.unlisted[seat]) } else { 0 };
        let most = unaccounted.checked_sub(own_unlisted).ok_or(Part::Turn.has(SketchFault::Discards))?;
        if self.wall.is_some_and(|wall| usize::from(wall) > most) {
            return Err(Part::Wall.has(SketchFault::Wall(most)));
        }
        let assumed: usize = board.unlisted.into_iter().map(usize::from).sum();
        board.left = Left::Shared(self.wall.unwrap_or(unaccounted.saturating_sub(assumed) as u8));
        Ok(())
    }

    /// What a seat with this hand would know at this table. Seat 0 is east.
    pub fn knowledge(&self, hand: &Hand) -> Result<Knowledge<'static>, SketchError> {
        self.check_hand(hand)?;
        let (seat, seen) = (Seat::from(self.seat), self.all_seen(hand)?);
        let mut board = Board { rules: self.rules, prevailing: self.prevailing, hand_no: 1, ..Board::default() };
        let own = Laid {
            discards: self.mine.clone().unwrap_or_default(),
            melds: hand.melds().to_vec(),
            flowers: hand.flowers(),
        };

        let mut discards = <[Vec<Thrown>; 4]>::default();
        for (owner, laid) in self.rivals().map(|(_, side, laid)| (side.of(seat), laid)).chain([(seat, &own)]) {
            discards[owner] =
                laid.discards.iter().map(|&tile| Thrown { seat: owner, tile, is_claimed: false }).collect();
            board.melds[owner] = laid.melds.iter().copied().map(Shown::from).take(4).collect();
            board.flowers[owner] = laid.flowers;
        }
        board.visible = board.exposed_of(seat).map(Meld::tiles).fold(seen, Bag::plus);

        // A hand of 13 with nothing on offer is taken to have just discarded.
        let latest = match self.offer {
            Some(tile) => {
                let giver = self.from.unwrap_or_default().of(seat);
                discards[giver].push(Thrown { seat: giver, tile, is_claimed: false });
                (board.turn, board.phase, board.offered) = (giver, Phase::Claim, Some(tile));
                giver
            }
            None => {
                board.turn = if hand.total() > Hand::FULL { seat } else { seat.next() };
                board.turn.previous()
            }
        };
        board.set_discards(discards, latest);
        self.count_tiles(&mut board, hand)?;

        let drawn = self.drawn.filter(|tile| hand.total() > Hand::FULL && hand.concealed().kinds().contains(*tile));
        let mut knowledge = Knowledge::at(board, seat, *hand, drawn);
        knowledge.legal.pass = self.offer.is_some();
        Ok(knowledge)
    }
}
