//! A table's score sheet, and the standings over many.
//!
//! ```
//! use sheet::{Call, Sheet};
//!
//! let mut sheet = Sheet::new(["A", "B", "C", "D"].map(String::from))?;
//! sheet.call(sheet.player("a")?, Call::Short)?;
//! sheet.win(sheet.player("B")?, Some(sheet.player("A")?), 12)?;
//! assert_eq!(sheet.summary().totals, [-50, 46, 2, 2]);
//! # Ok::<(), sheet::SheetError>(())
//! ```

#[macro_use]
extern crate plumbing;

mod entry;
mod league;

pub use entry::Entry;
pub use league::{League, LeagueRow, Rank, Ranked, UnknownRank};

use mahjong::score::MINIMUM;
use mahjong::score::result::{self, HANDS};
use mahjong::{Named, Seat, Wind};
use serde::{Deserialize, Serialize};

use plumbing::Excerpt;

/// The most points that a win or a penalty may have.
pub const MOST_POINTS: u16 = 1000;
/// The largest final total, of either sign.
pub const MOST_TOTAL: i32 = 100_000;
/// The most table points that one penalty takes.
pub const MOST_DEDUCTED: u16 = 100;
/// The word that stands for the giver of a self-drawn tile, and so is nobody's name.
pub const SELF: &str = "self";

/// A player, known by the seat in which they began. An array of four is indexed by it.
pub type Sitter = Seat;

named_enum! {
    /// A win that was called wrongly: with under 8 points, or with no complete hand.
    pub enum Call as "false call" {
        Short = "short",
        False = "false",
    }
}

fn in_words(count: usize) -> String {
    ["none", "one", "two", "three", "four", "five", "six", "seven"]
        .get(count)
        .map_or(count.to_string(), |word| word.to_string())
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Why a row is refused. It then changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SheetError {
    #[error("there must be four different names, none of them empty or '{SELF}'")]
    Names,
    #[error("there is no player {name} (use {players})")]
    Unknown { name: Excerpt, players: String },
    #[error("a game has {HANDS} hands, and this would be a 17th")]
    TooManyHands,
    #[error("a win needs {MINIMUM} points, and this has {0}; for a win called short, write short,NAME")]
    UnderMinimum(u16),
    #[error("{0} has called falsely in this hand, and cannot win it")]
    Barred(Excerpt),
    #[error("a player cannot win on their own discard; for a self-drawn win, write {SELF}")]
    OwnDiscard,
    #[error("the points must be a whole number from 0 to {MOST_POINTS}, not {0}")]
    Points(Excerpt),
    #[error("a total must be a whole number within {MOST_TOTAL} of zero, not {0}")]
    Total(Excerpt),
    #[error("the totals add up to {0:+}, not 0; give them before any penalties, which have rows of their own")]
    Unbalanced(i32),
    #[error("a table has either its hands or one row of totals, and only penalties beside that")]
    TotalAndHands,
    #[error("the scores add up to {0:+}; after penalties they add up to 0, or to less by a multiple of 10")]
    UnbalancedResult(i32),
    #[error("a table needs four players, and this has {}", in_words(*.0))]
    Players(usize),
    #[error("a penalty in table points must be from 0 to {MOST_DEDUCTED}, not {0}")]
    Deduction(Excerpt),
    #[error("a game cannot end before its first hand")]
    NotBegun,
    #[error("the game has ended")]
    Ended,
}

named_enum! {
    /// How a hand stands.
    pub enum Ending as "outcome" {
        Win = "win",
        Draw = "draw",
        Unfinished = "unfinished",
    }
}

/// One hand. Each list is by player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetHand {
    /// Its number, from 1.
    pub hand: u8,
    /// The round's wind.
    pub prevailing: Wind,
    /// Each player's wind.
    pub winds: [Wind; 4],
    /// How it ended.
    pub result: Ending,
    /// Who won.
    pub winner: Option<Sitter>,
    /// On whose tile, unless it was self-drawn.
    pub from: Option<Sitter>,
    /// With how many points.
    pub points: Option<u16>,
    /// Who called a win wrongly.
    pub called_falsely: [bool; 4],
    /// In which way, unless the sheet was stored before that was kept.
    #[serde(skip)]
    pub calls: [Option<Call>; 4],
    /// The penalties, which are paid to nobody.
    pub penalties: [i32; 4],
    /// Each player's change, with false calls and penalties.
    pub changes: [i32; 4],
    /// Each player's total after it.
    pub totals: [i32; 4],
}

/// A table's game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    players: [String; 4],
    hands: Vec<SheetHand>,
    /// The result of a game that was kept on paper, after penalties, in place of its hands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    final_totals: Option<[i32; 4]>,
    /// What those add up to, if they were given after penalties that are not listed.
    #[serde(default, skip_serializing_if = "is_default")]
    short_sum: Option<i32>,
    /// Each player's penalties in table points, in hundredths.
    #[serde(default, skip_serializing_if = "is_default")]
    deductions: [u16; 4],
    #[serde(default, skip_serializing_if = "is_default")]
    is_ended: bool,
}

/// A sheet with its result. Each list is by player.
#[derive(Clone, Debug, Serialize)]
pub struct Summary<'a> {
    /// The names, as the players sat at the start.
    pub players: &'a [String; 4],
    /// The hands so far.
    pub hands: &'a [SheetHand],
    /// The scores.
    pub totals: [i32; 4],
    /// The places. A tie shares a place, and skips the next.
    pub places: [u8; 4],
    /// 4, 2, 1 and 0, shared equally on a tie, less any that are deducted.
    pub table_points: [f64; 4],
    /// The penalties in table points, if there are any.
    #[serde(skip_serializing_if = "is_default")]
    pub deducted: [f64; 4],
    /// What the scores add up to, if that is under 0 and no penalty says why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<i32>,
    /// When one hand is left, what each player needs in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<[Vec<PlayerNeed>; 4]>,
}

/// What it takes to pass one player.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PlayerNeed {
    /// Who is to be passed.
    pub player: Sitter,
    /// The points.
    #[serde(flatten)]
    pub need: result::Need,
}

/// What a player needs against each of those who are not behind them.
pub fn needs(totals: [i32; 4], player: Sitter) -> Vec<PlayerNeed> {
    result::needs(totals, player).map(|(player, need)| PlayerNeed { player, need }).collect()
}

/// A name as it is compared: in one case, with single spaces.
fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl SheetHand {
    fn after(hands: &[SheetHand]) -> SheetHand {
        let (round, seated) = (hands.len() / 4 % 4, result::seating(hands.len()));
        let wind =
            |player: Sitter| Wind::ALL[seated.iter().position(|seated| *seated == player).expect("all four sit")];
        SheetHand {
            hand: hands.len() as u8 + 1,
            prevailing: Wind::ALL[round],
            winds: Seat::ALL.map(wind),
            result: Ending::Unfinished,
            winner: None,
            from: None,
            points: None,
            called_falsely: [false; 4],
            calls: [None; 4],
            penalties: [0; 4],
            changes: [0; 4],
            totals: hands.last().map_or([0; 4], |last| last.totals),
        }
    }

    fn pay(&mut self, changes: [i32; 4]) {
        for player in Seat::ALL {
            self.changes[player] = self.changes[player].saturating_add(changes[player]);
            self.totals[player] = self.totals[player].saturating_add(changes[player]);
        }
    }
}

impl Sheet {
    /// A sheet for these players, as they sit at the start: east, south, west, north.
    pub fn new(players: [String; 4]) -> Result<Sheet, SheetError> {
        let names = players.each_ref().map(|name| folded(name));
        let is_usable =
            |(place, name): (usize, &String)| !name.is_empty() && name != SELF && !names[..place].contains(name);
        if names.iter().enumerate().all(is_usable) {
            Ok(Sheet {
                players,
                hands: Vec::new(),
                final_totals: None,
                short_sum: None,
                deductions: [0; 4],
                is_ended: false,
            })
        } else {
            Err(SheetError::Names)
        }
    }

    /// The player of this name, in either case.
    pub fn player(&self, name: &str) -> Result<Sitter, SheetError> {
        let with_name =
            |is_same: &dyn Fn(&str) -> bool| Seat::ALL.into_iter().find(|player| is_same(&self.players[*player]));
        let found = with_name(&|known| known == name).or_else(|| with_name(&|known| folded(known) == folded(name)));
        let players = || self.players.each_ref().map(|name| Excerpt::of(name).to_string()).join(", ");
        found.ok_or_else(|| SheetError::Unknown { name: Excerpt::of(name), players: players() })
    }

    /// The hand in play, or else the next one as it would begin.
    pub fn current(&self) -> Result<SheetHand, SheetError> {
        match self.hands.last() {
            _ if self.final_totals.is_some() => Err(SheetError::TotalAndHands),
            _ if self.is_ended => Err(SheetError::Ended),
            Some(last) if last.result == Ending::Unfinished => Ok(last.clone()),
            _ if self.hands.len() >= HANDS.into() => Err(SheetError::TooManyHands),
            _ => Ok(SheetHand::after(&self.hands)),
        }
    }

    fn write(&mut self, hand: SheetHand) {
        self.hands.truncate(usize::from(hand.hand).saturating_sub(1));
        self.hands.push(hand);
    }

    /// Ends a hand with a win. `from` is `None` for a self-draw.
    pub fn win(&mut self, winner: Sitter, from: Option<Sitter>, points: u16) -> Result<(), SheetError> {
        let mut hand = self.current()?;
        match () {
            () if from == Some(winner) => return Err(SheetError::OwnDiscard),
            () if points < MINIMUM => return Err(SheetError::UnderMinimum(points)),
            () if hand.called_falsely[winner] => return Err(SheetError::Barred(Excerpt::of(&self.players[winner]))),
            () => hand.pay(result::settle(winner, from, points)),
        }
        self.write(SheetHand { result: Ending::Win, winner: Some(winner), from, points: Some(points), ..hand });
        Ok(())
    }

    /// Ends a hand with no payment.
    pub fn draw(&mut self) -> Result<(), SheetError> {
        self.current().map(|hand| self.write(SheetHand { result: Ending::Draw, ..hand }))
    }

    /// Pays for a wrong call: 10 to each other player, or 20 with no complete hand. The hand goes on.
    pub fn call(&mut self, player: Sitter, call: Call) -> Result<(), SheetError> {
        let mut hand = self.current()?;
        (hand.called_falsely[player], hand.calls[player]) = (true, Some(call));
        hand.pay(result::pay_each(player, if call == Call::Short { 10 } else { 20 }));
        self.write(hand);
        Ok(())
    }

    /// Takes points from a player. After the last hand, they go on that hand's line.
    pub fn penalty(&mut self, player: Sitter, points: u16) {
        if let Some(totals) = &mut self.final_totals {
            totals[player] = totals[player].saturating_sub(points.into());
            return;
        }
        let Some(mut hand) = self.current().ok().or_else(|| self.hands.last().cloned()) else { return };
        hand.penalties[player] = hand.penalties[player].saturating_add(points.into());
        hand.pay(Seat::ALL.map(|payer| if payer == player { -i32::from(points) } else { 0 }));
        self.write(hand);
    }

    /// Gives the final totals, before penalties, in place of the hands.
    pub fn total(&mut self, totals: [i32; 4]) -> Result<(), SheetError> {
        let is_only_penalties =
            |hand: &SheetHand| hand.result == Ending::Unfinished && hand.called_falsely == [false; 4];
        if self.final_totals.is_some() || !self.hands.iter().all(is_only_penalties) {
            return Err(SheetError::TotalAndHands);
        }
        match totals.into_iter().fold(0, i32::saturating_add) {
            0 => {}
            sum => return Err(SheetError::Unbalanced(sum)),
        }
        let penalties = self.hands.pop().map_or([0; 4], |hand| hand.penalties);
        self.final_totals = Some(Seat::ALL.map(|player| totals[player].saturating_sub(penalties[player])));
        Ok(())
    }

    /// Gives the final totals after penalties, which are paid to nobody.
    pub fn result(&mut self, totals: [i32; 4]) -> Result<(), SheetError> {
        let sum = totals.into_iter().fold(0, i32::saturating_add);
        if self.final_totals.is_some() || !self.hands.is_empty() {
            return Err(SheetError::TotalAndHands);
        }
        if sum > 0 || sum % 10 != 0 {
            return Err(SheetError::UnbalancedResult(sum));
        }
        (self.final_totals, self.short_sum) = (Some(totals), (sum < 0).then_some(sum));
        Ok(())
    }

    /// Whether one of its players is at that table too.
    pub fn shares_a_player_with(&self, other: &Sheet) -> bool {
        self.players.iter().any(|name| other.player(name).is_ok())
    }

    /// Whether it has nothing but its players.
    pub fn is_blank(&self) -> bool {
        self.hands.is_empty() && self.final_totals.is_none()
    }

    /// The sheet with its result so far.
    pub fn summary(&self) -> Summary<'_> {
        let totals = self.final_totals.or(self.hands.last().map(|last| last.totals)).unwrap_or_default();
        let (places, deducted) =
            (result::places(totals), self.deductions.map(|hundredths| f64::from(hundredths) / 100.0));
        let table_points = Seat::ALL.map(|player| result::table_points(totals)[player] - deducted[player]);
        let finished = self.hands.iter().filter(|hand| hand.result != Ending::Unfinished).count();
        let needs = (finished + 1 == usize::from(HANDS) && !self.is_ended)
            .then(|| Seat::ALL.map(|player| needs(totals, player)));
        Summary {
            players: &self.players,
            hands: &self.hands,
            totals,
            places,
            table_points,
            deducted,
            sum: self.short_sum,
            needs,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet() -> Sheet {
        Sheet::new(["A", "B", "C", "D"].map(String::from)).unwrap()
    }

    #[test]
    fn the_deal_passes_each_hand_and_the_seats_change_each_round() {
        let mut sheet = sheet();
        (0..16).for_each(|_| sheet.draw().unwrap());
        let seated = |hand: &SheetHand| {
            let with_wind = |wind: &Wind| &*sheet.players[hand.winds.iter().position(|own| own == wind).unwrap()];
            Wind::ALL.iter().map(with_wind).collect::<String>()
        };
        let orders = "ABCD BCDA CDAB DABC BADC ADCB DCBA CBAD CDBA DBAC BACD ACDB DCAB CABD ABDC BDCA";
        assert_eq!(sheet.hands.iter().map(seated).collect::<Vec<_>>().join(" "), orders);
        assert_eq!(sheet.draw(), Err(SheetError::TooManyHands));
    }

    #[test]
    fn a_false_call_bars_that_player_for_the_one_hand() {
        let (mut sheet, [a, b, ..]) = (sheet(), Seat::ALL);
        sheet.call(a, Call::False).unwrap();
        let before = sheet.clone();
        assert!(matches!(sheet.win(a, Some(b), 8), Err(SheetError::Barred(_))) && sheet == before);
        sheet.draw().unwrap();
        sheet.win(a, None, 8).unwrap();
        assert_eq!(sheet.summary().totals, [-12, 4, 4, 4]);
    }

    #[test]
    fn table_points_are_shared_on_a_tie_and_come_before_the_score() {
        let (mut narrow, mut wide, [a, b, c, _]) = (sheet(), sheet(), Seat::ALL);
        assert_eq!(narrow.summary().table_points, [1.75; 4]);
        narrow.win(a, Some(b), 8).unwrap();
        wide.win(b, Some(c), 88).unwrap();
        let mut league = League::default();
        [narrow, wide].iter().for_each(|sheet| league.add(sheet));
        let rows =
            league.standings().into_iter().map(|row| (row.player, row.table_points, row.score)).collect::<Vec<_>>();
        assert_eq!(rows[..2], [("A".into(), 5.5, 24), ("B".into(), 4.0, 96)]);
    }
}
