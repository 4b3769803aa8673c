//! A position as its line, and the way back. The line loses nothing that an answer depends on.

use super::{Came, Discard, Giver, Key, Laid, Line, LineError, Settings, Situation, Surroundings};
use crate::game::{Left, Phase, Shown, TableRules, Terms, round_of, unless_usual};
use crate::seat::{Knowledge, Side};
use mahjong::notation::{Dialect, Written, print_meld, print_tiles};
use mahjong::score::By;
use mahjong::{Hand, Kind, Meld, MeldKind, Named, Seat, Wind};
use std::fmt;
use std::str::FromStr;

/// A hand's melds and bonus tiles, and then its tiles in order but for the one that came last.
pub fn print_own(hand: &Hand, last: Option<Kind>) -> String {
    let last = last.filter(|tile| hand.concealed().kinds().contains(*tile));
    let tiles = hand.concealed().without(last.into_iter().collect()).tiles().chain(last);
    let (tiles, melds) = (Vec::from_iter(tiles), hand.melds().iter().map(|meld| print_meld(*meld, Dialect::Native)));
    let flowers = hand.flowers().into_iter().map(|flower| print_tiles([flower], Dialect::Native));
    let runs = tiles.chunk_by(|a, b| a <= b).map(|run| print_tiles(run.iter().copied(), Dialect::Native));
    Vec::from_iter(melds.chain(flowers).chain(runs)).join(" ")
}

/// A hand and its settings as one line. The lists of tiles come first, and a wind that goes without saying is left out.
pub fn print_line(hand: &str, typed: impl Fn(Key) -> Option<String>) -> String {
    const LISTS: [Key; 6] = [Key::Offer, Key::Left, Key::Across, Key::Right, Key::Mine, Key::Seen];
    let hand_no = typed(Key::HandNo).and_then(|text| text.split('/').next()?.parse().ok());
    let is_usual = |key, value: &str| match key {
        Key::Prevailing => value == round_of(hand_no.unwrap_or(1)).name(),
        Key::Seat => value == Wind::East.name(),
        _ => value.is_empty(),
    };
    let keys = LISTS.iter().chain(Key::ALL.iter().filter(|key| !LISTS.contains(key)));
    let said =
        keys.filter_map(|key| typed(*key).filter(|value| !is_usual(*key, value)).map(|value| format!("{key}={value}")));
    let settings = Vec::from_iter(said).join(" ");
    if settings.is_empty() { hand.into() } else { format!("{hand} ; {settings}") }
}

impl Knowledge<'_> {
    /// The tile that another seat offers. It is not yet among that seat's discards, or in its pung.
    fn offer(&self) -> Option<Kind> {
        self.board.offered.filter(|_| self.board.turn != self.seat)
    }

    fn laid_by(&self, owner: Seat) -> Laid {
        let (board, offer) = (&self.board, self.offer().filter(|_| owner == self.board.turn));
        let discard = |thrown: &crate::game::Thrown| Discard { tile: thrown.tile, claimed: thrown.is_claimed };
        let mut laid = Laid { discards: board.discards_of(owner).map(discard).collect(), ..Laid::default() };
        if offer.is_some() && board.phase == Phase::Claim {
            laid.discards.pop();
        }
        if owner != self.seat {
            let before_offer = |meld: Meld| match offer.filter(|tile| meld.is_promoted() && meld.tile() == *tile) {
                Some(tile) => Meld::new(MeldKind::Pung, &[tile; 3]).expect("three alike are a pung"),
                None => meld,
            };
            laid.melds = board.exposed_of(owner).map(before_offer).collect();
            laid.face_down = board.melds[owner].iter().filter(|shown| **shown == Shown::HiddenKong).count();
            laid.flowers = board.flowers[owner];
        }
        laid
    }

    /// All that its line must say, whatever could be inferred.
    fn plain_settings(&self) -> Settings {
        let (board, seat, is_complete) = (&*self.board, self.seat, self.tally().is_some());
        let (terms, usual, offer) = (board.terms, Terms::USUAL, self.offer());
        let (wall, walls) = match board.left {
            Left::Shared(wall) => (Some(wall), None),
            Left::Separate(walls) => (None, Some(seat.around().map(|owner| walls[owner]))),
        };
        let undrawn = if board.claimed_this_turn { Came::Claim } else { Came::Deal };
        let hand_no = unless_usual((board.hand_no, terms.last_hand), (1, usual.last_hand));
        let listed = |laid: Laid| Some(laid).filter(|laid| !laid.print(Dialect::Native).is_empty());
        let table = Surroundings {
            offer,
            from: offer.map(|_| Giver::Side(Side::seen_from(seat, board.turn))),
            rivals: [Side::Left, Side::Across, Side::Right].map(|side| listed(self.laid_by(side.of(seat)))),
            mine: listed(self.laid_by(seat)),
            seen: listed(Laid::of(board.visible.minus(board.count_visible()).tiles())),
            turn: Some(board.turns_of(seat) as u8),
            wall,
            walls,
            totals: (board.totals != [0; 4] || board.decides_places())
                .then(|| seat.around().map(|owner| board.totals[owner])),
            hand_no: hand_no.filter(|_| terms.table == TableRules::Standard),
            came: (self.hand.total() > Hand::FULL && self.drawn.is_none()).then_some(undrawn),
            barred: Side::ALL.iter().copied().filter(|side| board.barred[side.of(seat)]).collect(),
            ..Surroundings::default()
        };
        let is_drawn = is_complete && offer.is_none();
        let mut settings = Settings::default();
        (settings.prevailing, settings.seat) = (Some(board.prevailing), Some(board.wind_of(seat)));
        (settings.rules, settings.minimum) =
            (unless_usual(terms.rules, usual.rules), unless_usual(terms.minimum, usual.minimum));
        settings.by = Some(board.way_to_win()).filter(|by| is_drawn || *by == By::Rob && offer.is_some());
        (settings.replacement, settings.surroundings) = (board.replacement.filter(|_| is_drawn), Some(table.into()));
        settings
    }

    /// The settings of its line. They give each seat's turns and the order of play only where a reader would infer others.
    pub fn settings(&self) -> Settings {
        let (mut settings, board) = (self.plain_settings(), &*self.board);
        let written = Written { loose: Vec::from_iter(self.drawn), ..self.hand.into() };
        let Ok(read) = Situation::new(written, settings.clone()).and_then(|line| line.seated()) else {
            return settings;
        };
        let (read, table) = (read.known, settings.surroundings.get_or_insert_default());
        let is_offered = self.offer().is_some() && board.phase == Phase::Claim;
        let order = |known: &Knowledge| {
            let listed = &known.board.discards[..known.board.discards.len().saturating_sub(is_offered.into())];
            Vec::from_iter(listed.iter().map(|thrown| known.board.wind_of(thrown.seat)))
        };
        let turns = |known: &Knowledge| {
            let offered = |owner| usize::from(is_offered && owner == known.board.turn);
            known.seat.around().map(|owner| known.board.turns_of(owner).saturating_sub(offered(owner)) as u8)
        };
        (table.order, table.turns) = (unless_usual(order(self), order(&read)), unless_usual(turns(self), turns(&read)));
        settings
    }

    /// Its line, with these settings too, as they are typed.
    pub fn line_with(&self, asked: &[(Key, String)]) -> String {
        let settings = self.settings();
        let asked = |key| asked.iter().find(|(asked, _)| *asked == key).map(|(_, value)| value.clone());
        print_line(&print_own(&self.hand, self.drawn), |key| asked(key).or_else(|| settings.typed(key)))
    }
}

impl fmt::Display for Knowledge<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line_with(&[]))
    }
}

impl FromStr for Knowledge<'static> {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Knowledge<'static>, LineError> {
        let line = Line::read(text, &Settings::default())?;
        Ok(line.seated().map_err(|error| line.placed(error))?.known)
    }
}
