//! A table as a person describes it: a hand, and as much or as little else as they give.

mod counts;

use super::Knowledge;
use crate::game::{Board, Phase, Shown, Terms, Thrown};
use mahjong::hand::HandError;
use mahjong::score::Replacement;
use mahjong::tiles::TooMany;
use mahjong::{Bag, Hand, Kind, KindSet, Meld, Named, Seat, Wind};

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

    /// Where a rival sits, for this seat.
    pub fn seen_from(seat: Seat, rival: Seat) -> Side {
        Side::ALL[(3 - rival.turns_after(seat)) % 3]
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

impl Laid {
    /// These melds, and these loose tiles as discards and bonus tiles.
    pub fn new(loose: Vec<Kind>, melds: Vec<Meld>) -> Laid {
        let (discards, flowers): (Vec<_>, Vec<_>) =
            loose.into_iter().partition(|tile| KindSet::PLAYING.contains(*tile));
        Laid { discards, melds, flowers: flowers.into_iter().collect() }
    }

    /// Every tile of it.
    pub fn tiles(&self) -> impl Iterator<Item = Kind> {
        let melded = self.melds.iter().flat_map(|meld| meld.tiles().tiles());
        self.discards.iter().copied().chain(melded).chain(self.flowers)
    }
}

/// What is given of a table, beside the hand.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// The round's wind.
    pub prevailing: Wind,
    /// The seat's wind.
    pub seat: Wind,
    /// What game is being played.
    pub terms: Terms,
    /// The tile of a hand of 14 that was drawn last.
    pub drawn: Option<Kind>,
    /// What that tile replaced.
    pub replacement: Option<Replacement>,
    /// Whether the tile on offer is no discard, but is being added to a pung.
    pub is_added_to_pung: bool,
    /// A discard to claim or pass, which is in no list of discards yet.
    pub offer: Option<Kind>,
    /// Whose it is; by default the left seat's.
    pub from: Option<Side>,
    /// What the other seats show, in the order of [`Side`].
    pub rivals: [Option<Laid>; 3],
    /// The seat's own discards.
    pub mine: Option<Vec<Kind>>,
    /// Tiles of no known owner.
    pub seen: Vec<Kind>,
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
    #[error("at most {most} tiles can be left at turn {turn}")]
    WallAtTurn { most: usize, turn: u8 },
    #[error("at least {least} tiles must be left at turn {turn}, so it is not the last_of_wall")]
    EarlyTurn { least: usize, turn: u8 },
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
        let mut shown = vec![(Part::Seen, self.seen.clone()), (Part::Mine, self.mine.clone().unwrap_or_default())];
        shown.extend(self.rivals().map(|(part, _, laid)| (part, laid.tiles().collect())));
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

    /// What a seat with this hand would know at this table. Seat 0 is east.
    pub fn knowledge(&self, hand: &Hand) -> Result<Knowledge<'static>, SketchError> {
        self.check_hand(hand)?;
        self.check_counts(hand)?;
        let (seat, seen) = (Seat::from(self.seat), self.all_seen(hand)?);
        let mut board = Board { terms: self.terms, prevailing: self.prevailing, hand_no: 1, ..Board::default() };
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
                discards[giver].extend((!self.is_added_to_pung).then_some(Thrown {
                    seat: giver,
                    tile,
                    is_claimed: false,
                }));
                board.phase = if self.is_added_to_pung { Phase::Rob } else { Phase::Claim };
                (board.turn, board.offered) = (giver, Some(tile));
                giver
            }
            None => {
                board.turn = if hand.total() > Hand::FULL { seat } else { seat.next() };
                board.turn.previous()
            }
        };
        board.set_discards(discards, latest);
        self.fill_in_counts(&mut board, hand);
        board.replacement = self.replacement;

        let drawn = self.drawn.filter(|tile| hand.total() > Hand::FULL && hand.concealed().kinds().contains(*tile));
        let mut knowledge = Knowledge::at(board, seat, *hand, drawn);
        knowledge.legal.pass = self.offer.is_some();
        Ok(knowledge)
    }
}
