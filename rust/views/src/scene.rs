//! A table as one seat sees it.

use mahjong::hand::MeldParts;
use mahjong::{Bag, Hand, Kind, KindSet, Seat};
use play::game::Phase;
use play::seat::{Knowledge, Side};
use serde::Serialize;
use speech::game::{Name, Said};
use speech::{Lang, Message, capitalised};

/// A meld on the table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct MeldView {
    /// None, for another seat's concealed kong.
    pub tiles: Vec<Kind>,
    /// Whether it is a concealed kong.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "types", ts(as = "Option<bool>", optional))]
    pub is_concealed: bool,
    /// The place of the tile that was claimed. It lies sideways, on the side of whoever threw it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub turned: Option<usize>,
}

impl MeldView {
    /// Lays a meld out, as this seat would.
    pub fn of(
        MeldParts { mut tiles, concealed, claimed_from, claimed_tile, .. }: MeldParts,
        owner: Option<Seat>,
    ) -> MeldView {
        let place = |(giver, owner): (Seat, Seat)| [0, tiles.len() - 1, 1, 0][giver.turns_after(owner)];
        let turned = claimed_from.zip(owner).filter(|_| !concealed).map(place);
        if let Some((to, from)) = turned.zip(tiles.iter().position(|tile| Some(*tile) == claimed_tile)) {
            let claimed = tiles.remove(from);
            tiles.insert(to, claimed);
        }
        MeldView { tiles, is_concealed: concealed, turned }
    }
}

/// What lies before one seat.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Place {
    /// Where it sits, for the viewer.
    pub side: String,
    /// Its player's name, if that is known.
    pub name: Option<String>,
    /// Its wind's name.
    pub wind: String,
    /// Its score.
    pub total: i32,
    /// Its concealed tiles in order, if the viewer may see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub tiles: Option<Bag>,
    /// How many those are.
    pub held: usize,
    /// A tile that stands apart from them, since it has just come.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub drawn: Option<Kind>,
    /// In the order made.
    pub melds: Vec<MeldView>,
    /// Its bonus tiles.
    pub flowers: KindSet,
    /// Oldest first.
    pub discards: Vec<Kind>,
    /// Which of those have gone into a meld, from 0.
    pub claimed: Vec<usize>,
}

/// A tile that may be claimed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Offer {
    /// The kind.
    pub tile: Kind,
    /// Who gives it up, and how.
    pub words: Message,
}

/// The whole table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Scene {
    /// The hand's number, unless it is a single match.
    pub hand_no: Option<u8>,
    /// The number of the game's last hand.
    pub last_hand: u8,
    /// The name of the round's wind.
    pub round: String,
    /// How many tiles are left.
    pub wall: usize,
    /// The viewer's own place, then those to the right, across and to the left.
    pub places: [Place; 4],
    /// Another seat's tile, if the viewer is asked about it.
    pub offer: Option<Offer>,
    /// The place of the seat on turn, or whose tile is on offer.
    pub mover: usize,
    /// Whether that seat has just thrown a tile.
    pub has_thrown: bool,
    /// Whether it has won, on the tile that stands apart.
    pub has_won: bool,
}

/// How seats are named.
#[derive(Clone, Copy, Debug)]
pub enum Naming<'a> {
    /// By side, and by the name of the player in each seat where that is known. The viewer is spoken to.
    BySide(&'a [String]),
    /// By wind and side, as a terminal does.
    ByWind,
    /// By wind and number, for somebody who only watches.
    ByNumber,
}

/// The names of the bots that a person in this seat plays against, by seat.
pub fn bots_around(own: Seat, lang: Lang) -> [String; 4] {
    let names = [None, Some(Said::RightName), Some(Said::AcrossName), Some(Said::LeftName)];
    Seat::ALL.map(|seat| names[seat.turns_after(own)].map_or("", |name| name.text(lang)).into())
}

/// Whose eyes a table is seen with.
#[derive(Clone, Copy, Debug)]
pub struct Viewer<'a> {
    /// Their language.
    pub lang: Lang,
    /// How they know the seats.
    pub naming: Naming<'a>,
    /// Whether the hand has a number that means something, as a single match has not.
    pub numbers_hands: bool,
}

impl Viewer<'_> {
    fn side(&self, known: &Knowledge, seat: Seat) -> String {
        let lang = self.lang;
        let side =
            if seat == known.seat { say!(lang, Said::You) } else { lang.word(Side::seen_from(known.seat, seat)) };
        let with_wind = |place: Message| say!(lang, Said::Glossed, known.board.wind_of(seat), place).to_string();
        match self.naming {
            Naming::BySide(_) => capitalised(&side.to_string()),
            Naming::ByWind => with_wind(side),
            Naming::ByNumber => with_wind(say!(lang, Seat, seat)),
        }
    }

    /// The name of the player in a seat, if it is known.
    pub fn player(&self, seat: Seat) -> Option<String> {
        let Naming::BySide(players) = self.naming else { return None };
        players.get(seat.index()).filter(|name| !name.is_empty()).cloned()
    }

    /// A seat as a list has it.
    pub fn who(&self, known: &Knowledge, seat: Seat) -> String {
        let side = self.side(known, seat);
        self.player(seat)
            .filter(|_| seat != known.seat)
            .map(|name| say!(self.lang, Said::Glossed, &side, name).to_string())
            .unwrap_or(side)
    }

    /// A seat as a sentence has it.
    pub fn name(&self, known: &Knowledge, seat: Seat) -> Name {
        let is_spoken_to = seat == known.seat && matches!(self.naming, Naming::BySide(_));
        (!is_spoken_to).then(|| self.who(known, seat))
    }

    fn place(&self, known: &Knowledge, seat: Seat) -> Place {
        let (board, is_own) = (&known.board, seat == known.seat);
        let drawn = known.drawn.filter(|_| is_own);
        let tiles = is_own.then(|| known.hand.concealed().without(drawn.into_iter().collect()));
        let is_to_throw = board.turn == seat && board.phase == Phase::Discard;
        let melds = known.melds_of(seat).into_iter().map(|meld| MeldView::of(meld, Some(seat)));
        Place {
            side: self.side(known, seat),
            name: self.player(seat),
            wind: self.lang.word(board.wind_of(seat)).to_string(),
            total: board.totals[seat],
            tiles,
            held: tiles
                .map_or(Hand::FULL + usize::from(is_to_throw) - 3 * board.melds[seat].len(), |tiles| tiles.len()),
            drawn,
            melds: melds.collect(),
            flowers: board.flowers[seat],
            discards: board.discards_of(seat).map(|thrown| thrown.tile).collect(),
            claimed: (0..)
                .zip(board.discards_of(seat))
                .filter_map(|(at, thrown)| thrown.is_claimed.then_some(at))
                .collect(),
        }
    }

    /// The table as this seat knows it.
    pub fn scene(&self, known: &Knowledge) -> Scene {
        let board = &known.board;
        let how = if board.phase == Phase::Rob { Said::AddsToPung } else { Said::Threw };
        let offer = |tile| Offer { tile, words: self.lang.say(how, &[&self.who(known, board.turn), &tile]) };
        Scene {
            hand_no: self.numbers_hands.then_some(board.hand_no),
            last_hand: board.terms.last_hand,
            round: self.lang.word(board.prevailing).to_string(),
            wall: board.left.total(),
            places: known.seat.around().map(|seat| self.place(known, seat)),
            offer: board.offered.filter(|_| board.turn != known.seat).map(offer),
            mover: board.turn.turns_after(known.seat),
            has_thrown: board.phase == Phase::Claim,
            has_won: false,
        }
    }
}

#[test]
fn a_claimed_tile_lies_toward_whoever_threw_it() {
    let (own, tiles) = (Seat::ALL[1], ["m4", "m5", "m6"].map(|code| Kind::from_code(code).unwrap()));
    let from = |giver: usize| MeldParts {
        tiles: tiles.into(),
        claimed_from: Some(Seat::ALL[giver]),
        claimed_tile: Some(tiles[1]),
        ..MeldParts::default()
    };
    assert_eq!([0, 3, 2].map(|giver| MeldView::of(from(giver), Some(own)).turned), [Some(0), Some(1), Some(2)]);
    assert_eq!(MeldView::of(from(0), Some(own)).tiles, [tiles[1], tiles[0], tiles[2]]);
}
