//! A table as a page draws it: for the review, and for the game in the app.

use mahjong::score::{By, Fan, result};
use mahjong::{Bag, Hand, Kind, KindSet, Seat};
use play::game::Phase;
use play::review::Close;
use play::seat::{Knowledge, Side};
use serde::Serialize;
use speech::{Format, capitalised};

/// What lies before one seat.
#[derive(Clone, Debug, Serialize)]
struct Place {
    /// Where it sits, for the viewer.
    side: String,
    /// Its player's name, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    wind: &'static str,
    total: i32,
    /// A hidden kong has no tiles.
    melds: Vec<Vec<Kind>>,
    flowers: KindSet,
    discards: Vec<Kind>,
    /// Which of those were claimed, from 0.
    claimed: Vec<usize>,
}

/// A tile that may be claimed.
#[derive(Clone, Debug, Serialize)]
struct Offer {
    tile: Kind,
    words: String,
}

/// The table, as one seat sees it.
#[derive(Clone, Debug, Serialize)]
pub struct Scene {
    heading: String,
    wall: String,
    /// The seat's own place, then those to its right, across and left.
    places: [Place; 4],
    tiles: Bag,
    drawn: Option<Kind>,
    offer: Option<Offer>,
    /// The place of the seat on turn, or whose tile is on offer.
    mover: usize,
}

/// One seat's tiles and payment as a hand ends.
#[derive(Clone, Debug, Serialize)]
struct Shown {
    who: String,
    tiles: Bag,
    melds: Vec<Bag>,
    flowers: KindSet,
    /// The winning tile, if this is the winner.
    winning: Option<Kind>,
    change: i32,
    total: i32,
}

/// A fan of a win.
#[derive(Clone, Debug, Serialize)]
struct Counted {
    key: Fan,
    name: &'static str,
    times: u16,
    total: u16,
}

/// How a hand ended.
#[derive(Clone, Debug, Serialize)]
pub struct Closing {
    heading: String,
    title: String,
    fans: Vec<Counted>,
    /// From the viewer's, in order of play.
    hands: [Shown; 4],
}

/// One line of a game's result.
#[derive(Clone, Debug, Serialize)]
pub struct Placing {
    who: String,
    place: u8,
    total: i32,
    /// Only a whole game awards them.
    table_points: Option<f64>,
    is_own: bool,
}

/// Whose eyes a table is seen with.
#[derive(Clone, Copy, Debug)]
pub struct Viewer<'a> {
    /// How things are worded.
    pub format: Format,
    /// The name of the player in each seat, if they are known.
    pub players: &'a [String],
    /// Whether the hand has a number that means something, as a single match has not.
    pub numbers_hands: bool,
}

impl Viewer<'_> {
    fn side(&self, own: Seat, seat: Seat) -> String {
        if seat == own { say!(self.format, You) } else { capitalised(self.format.side(Side::seen_from(own, seat))) }
    }

    fn name(&self, seat: Seat) -> Option<String> {
        self.players.get(seat.index()).filter(|name| !name.is_empty()).cloned()
    }

    /// A seat as the table labels it.
    pub fn who(&self, own: Seat, seat: Seat) -> String {
        let side = self.side(own, seat);
        self.name(seat).filter(|_| seat != own).map(|name| format!("{side} ({name})")).unwrap_or(side)
    }

    fn heading(&self, known: &Knowledge) -> String {
        let round = say!(self.format, Round, self.format.wind(known.board.prevailing));
        if self.numbers_hands { say!(self.format, HandOfRound, known.board.hand_no, round) } else { round }
    }

    fn place(&self, known: &Knowledge, seat: Seat) -> Place {
        let board = &known.board;
        let claimed = (0..).zip(board.discards_of(seat)).filter_map(|(at, thrown)| thrown.is_claimed.then_some(at));
        Place {
            side: self.side(known.seat, seat),
            name: self.name(seat),
            wind: self.format.wind(board.wind_of(seat)),
            total: board.totals[seat],
            melds: known.melds_of(seat).into_iter().map(|meld| meld.tiles).collect(),
            flowers: board.flowers[seat],
            discards: board.discards_of(seat).map(|thrown| thrown.tile).collect(),
            claimed: claimed.collect(),
        }
    }

    /// The table as this seat knows it.
    pub fn scene(&self, known: &Knowledge) -> Scene {
        let (format, board) = (self.format, &known.board);
        let offer = |tile| {
            let (who, name) = (self.side(known.seat, board.turn), format.tile_name(tile));
            let words = if board.phase == Phase::Rob {
                say!(format, AddsToPung, who, name)
            } else {
                say!(format, Threw, who, name)
            };
            Offer { tile, words }
        };
        Scene {
            heading: self.heading(known),
            wall: say!(format, TilesLeft, board.left.total()),
            places: known.seat.around().map(|seat| self.place(known, seat)),
            tiles: known.hand.concealed().without(known.drawn.into_iter().collect()),
            drawn: known.drawn,
            offer: board.offered.map(offer),
            mover: board.turn.turns_after(known.seat),
        }
    }

    /// The end of a hand.
    pub fn closing(&self, Close { end, hands, known }: &Close) -> Closing {
        let (format, who) = (self.format, |seat| self.who(known.seat, seat));
        let shown = |seat: Seat| {
            let is_winner = end.winner == Some(seat);
            let (hand, winning): (Hand, _) =
                end.winning_hand.filter(|_| is_winner).map_or((hands[seat], None), |hand| (hand, end.tile));
            Shown {
                who: who(seat),
                tiles: hand.concealed().without(winning.into_iter().collect()),
                melds: hand.melds().iter().map(|meld| meld.tiles()).collect(),
                flowers: hand.flowers(),
                winning,
                change: end.deltas[seat],
                total: end.totals[seat],
            }
        };
        let giver = |seat| if seat == known.seat { say!(format, You).to_lowercase() } else { who(seat) };
        let title = match (end.winner.map(who), end.from.map(giver)) {
            (None, _) => say!(format, WallRanOut),
            (Some(winner), None) => say!(format, WonDrawn, winner, end.points),
            (Some(winner), Some(giver)) if end.by == Some(By::Rob) => {
                say!(format, WonRobbing, winner, end.points, giver)
            }
            (Some(winner), Some(giver)) => say!(format, WonOn, winner, end.points, giver),
        };
        let fans = end.fans.iter().map(|fan| Counted {
            key: fan.key,
            name: format.fan(fan.key),
            times: fan.times,
            total: fan.points * fan.times,
        });
        Closing { heading: self.heading(known), title, fans: fans.collect(), hands: known.seat.around().map(shown) }
    }

    /// The places that these totals give, first place first.
    pub fn result(&self, own: Seat, totals: [i32; 4], is_whole_game: bool) -> Vec<Placing> {
        let (places, table_points) = (result::places(totals), result::table_points(totals));
        let placing = |seat: Seat| Placing {
            who: self.name(seat).unwrap_or_else(|| self.side(own, seat)),
            place: places[seat],
            total: totals[seat],
            table_points: is_whole_game.then(|| (table_points[seat] * 100.0).round() / 100.0),
            is_own: seat == own,
        };
        let mut result = Vec::from(Seat::ALL.map(placing));
        result.sort_by_key(|placing| placing.place);
        result
    }
}
