//! Moves, the sets of them that are legal, and the reasons to refuse one.

use super::Terms;
use mahjong::{Kind, KindSet};
use serde::{Deserialize, Serialize};
use std::fmt;
use tinyvec::ArrayVec;

/// What a seat may choose. Draws are not moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", expecting = "a move, with its kind and any tile")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Move {
    Discard {
        tile: Kind,
    },
    /// On turn it names its tile; as a claim it does not.
    Kong {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tile: Option<Kind>,
    },
    Win,
    Pass,
    Pung,
    /// With the two tiles held.
    Chow {
        #[serde(deserialize_with = "two_tiles")]
        tiles: [Kind; 2],
    },
}

// A page only hands back the moves that it was given.
typescript!(Move, "{ kind: string }");

fn two_tiles<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<[Kind; 2], D::Error> {
    Deserialize::deserialize(deserializer)
        .map_err(|_| serde::de::Error::custom("the tiles of a chow must be the two held"))
}

impl Move {
    /// Its tile, if it is a discard.
    pub const fn discard(self) -> Option<Kind> {
        if let Move::Discard { tile } = self { Some(tile) } else { None }
    }

    /// The same move, with a chow's tiles in table order.
    pub fn sorted(self) -> Move {
        if let Move::Chow { tiles: [a, b] } = self { Move::Chow { tiles: [a.min(b), a.max(b)] } } else { self }
    }

    /// The word for its sort.
    pub const fn word(self) -> &'static str {
        match self {
            Move::Discard { .. } => "discard",
            Move::Kong { .. } => "kong",
            Move::Win => "win",
            Move::Pass => "pass",
            Move::Pung => "pung",
            Move::Chow { .. } => "chow",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Discard { tile } | Move::Kong { tile: Some(tile) } => {
                write!(f, "{} {}", self.word(), KindSet::of(tile))
            }
            Move::Chow { tiles } => write!(f, "chow with {}", KindSet::from_iter(tiles)),
            _ => f.write_str(self.word()),
        }
    }
}

/// The moves open to one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Legal {
    /// The kinds that it may throw.
    pub discards: KindSet,
    /// The kinds of which it may declare a kong on its turn.
    pub kongs: KindSet,
    /// The held tiles of each chow that it may claim.
    pub chows: ArrayVec<[[Kind; 2]; 3]>,
    /// Whether it may claim a pung.
    pub pung: bool,
    /// Whether it may claim a kong.
    pub kong: bool,
    /// Whether it may win.
    pub win: bool,
    /// Whether it may pass.
    pub pass: bool,
}

impl Legal {
    /// Whether this is one of the moves.
    pub fn allows(&self, choice: Move) -> bool {
        self.moves().any(|legal| legal == choice.sorted())
    }

    /// The moves, the strongest first.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let when = |allowed: bool, choice| allowed.then_some(choice).into_iter();
        when(self.win, Move::Win)
            .chain(self.kongs.into_iter().map(|tile| Move::Kong { tile: Some(tile) }))
            .chain(when(self.kong, Move::Kong { tile: None }))
            .chain(when(self.pung, Move::Pung))
            .chain(self.chows.into_iter().map(|tiles| Move::Chow { tiles }))
            .chain(when(self.pass, Move::Pass))
            .chain(self.discards.into_iter().map(|tile| Move::Discard { tile }))
    }
}

/// The set of these moves. A hand has three chows for a tile at most, and more are left out.
impl FromIterator<Move> for Legal {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Legal {
        let mut legal = Legal::default();
        for choice in moves {
            match choice {
                Move::Discard { tile } => legal.discards |= KindSet::of(tile),
                Move::Kong { tile: Some(tile) } => legal.kongs |= KindSet::of(tile),
                Move::Kong { tile: None } => legal.kong = true,
                Move::Win => legal.win = true,
                Move::Pass => legal.pass = true,
                Move::Pung => legal.pung = true,
                Move::Chow { tiles } if legal.chows.len() < 3 => legal.chows.push(tiles),
                Move::Chow { .. } => {}
            }
        }
        legal
    }
}

impl Serialize for Legal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.moves())
    }
}

named_enum! {
    /// Why a move is refused. A refused move changes nothing.
    ///
    /// It displays as its code, and [`Refusal::message`] gives the words.
    pub enum Refusal as "error code" {
        NotYourTurn = "not_your_turn",
        WrongPhase = "wrong_phase",
        TileNotHeld = "tile_not_held",
        CannotClaim = "cannot_claim",
        NotAMeld = "not_a_meld",
        NoKong = "no_kong",
        NotAWin = "not_a_win",
        TooFewPoints = "too_few_points",
        NoWindow = "no_window",
        AlreadyAnswered = "already_answered",
        GameOver = "game_over",
        BadMove = "bad_move",
    }
}

impl std::error::Error for Refusal {}

impl Refusal {
    /// The reason, for a player of a game on these terms.
    pub fn message(self, terms: Terms) -> String {
        let words = match self {
            Refusal::NotYourTurn => "it is another seat's turn",
            Refusal::WrongPhase => "a tile is waiting for claims",
            Refusal::TileNotHeld => "that tile is not in the hand",
            Refusal::CannotClaim => "the seat cannot make that claim",
            Refusal::NotAMeld => "those tiles make no chow with the discard",
            Refusal::NoKong => "no kong of that tile can be declared now",
            Refusal::NotAWin => "the hand is not a win",
            Refusal::TooFewPoints => {
                return format!("the hand is complete, but has fewer than {} points", terms.minimum);
            }
            Refusal::NoWindow => "there is no tile to claim",
            Refusal::AlreadyAnswered => "the seat has already answered",
            Refusal::GameOver => "the game is over",
            Refusal::BadMove => "that is not a seat and a move",
        };
        words.into()
    }
}
