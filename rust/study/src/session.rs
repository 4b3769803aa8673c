//! A person's game against three bots. The terminal and the app are two views of it.
//!
//! ```
//! use table::game::{Game, Seed, Setup, Sitting};
//! use study::session::Session;
//!
//! let mut session = Session::new(Game::new(Setup::new(Seed::new(b"example")?))?, Sitting::default())?;
//! while session.let_bot_move() {}
//! let first = session.known().legal.moves().next().expect("it is the person's move");
//! session.apply(first)?;
//! assert!(session.undo());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::review::Close;
use advice::Brief;
use mahjong::Seat;
use play::players::{Level, NoSuchLevel};
use plumbing::parallel::Cores;
use table::game::{Deed, Event, Game, Move, Phase, Refusal, Sitting};
use table::seat::{Chronicle, Heard, Knowledge};

/// Why a person cannot sit down at a game.
#[derive(Debug, thiserror::Error)]
pub enum SittingError {
    /// The bots have no such level.
    #[error(transparent)]
    Level(#[from] NoSuchLevel),
    /// A person keeps one seat.
    #[error("a game whose players change seats can be reviewed, but only a program can play it on")]
    ChangesSeats,
}

/// A game, the person's seat in it, and what they have been told.
#[derive(Clone, Debug)]
pub struct Session {
    chronicle: Chronicle,
    seat: Seat,
    level: Level,

    /// Whether a bot plays the person's seat too.
    pub is_watched: bool,
    /// The cores that a bot may think on.
    pub cores: Cores,
    /// How many of the seat's events have been taken.
    told: usize,
}

impl Session {
    /// Seats a person, by default in seat 0 against level 2. What happened before a game's last move is no news.
    pub fn new(game: Game, Sitting { seat, level }: Sitting) -> Result<Session, SittingError> {
        if game.setup().changes_seats {
            return Err(SittingError::ChangesSeats);
        }
        let (seat, level) = (seat.unwrap_or_default(), level.map_or(Ok(Level::Eager), Level::try_from)?);
        let is_resumed = !game.played().is_empty();
        let mut session =
            Session { chronicle: Chronicle::new(game), seat, level, is_watched: false, cores: Cores::ONE, told: 0 };
        if is_resumed {
            session.take_news();
        }
        Ok(session)
    }

    /// The whole game, which is not for the person's eyes.
    pub const fn game(&self) -> &Game {
        self.chronicle.game()
    }

    /// What the person knows.
    pub fn known(&self) -> Knowledge<'_> {
        Knowledge::of(self.game(), self.seat)
    }

    /// The person's seat.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The bots' level.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The saved game.
    pub fn to_json(&self) -> String {
        self.game().to_json(Some(Sitting { seat: Some(self.seat), level: Some(self.level.into()) }))
    }

    /// Whether the last hand has ended.
    pub fn is_over(&self) -> bool {
        self.game().phase() == Phase::Finished
    }

    /// The seat of a bot whose move is due.
    pub fn bot_to_move(&self) -> Option<Seat> {
        self.game().waiting_on().find(|seat| self.is_watched || *seat != self.seat)
    }

    /// Makes one move of a bot, if one is due. Bots answer first, so that the person is not asked about a tile that a
    /// stronger claim has taken.
    pub fn let_bot_move(&mut self) -> bool {
        let Some(seat) = self.bot_to_move() else { return false };
        let choice =
            self.level.choose_on(&Knowledge::of(self.game(), seat), self.cores).expect("the seat is waited on");
        self.chronicle.apply(seat, choice).expect("a bot's move is legal");
        true
    }

    /// What the person may do, beside throwing a tile.
    pub fn calls(&self) -> Vec<Move> {
        let is_call = |choice: &Move| !matches!(choice, Move::Discard { .. });
        self.known().legal.moves().filter(is_call).collect()
    }

    /// Makes the person's move. A refused one changes nothing.
    pub fn apply(&mut self, choice: Move) -> Result<(), Refusal> {
        self.chronicle.apply(self.seat, choice)
    }

    fn own_last_move(&self) -> Option<usize> {
        self.game().played().iter().rposition(|played| played.seat == self.seat)
    }

    /// Whether the person has made a move.
    pub fn can_undo(&self) -> bool {
        self.own_last_move().is_some()
    }

    /// Takes back the person's last move and all that followed it, if they have made one.
    pub fn undo(&mut self) -> bool {
        let Some(moves) = self.own_last_move() else { return false };
        (self.chronicle, self.told) = (Chronicle::rewound(self.game(), moves), 0);
        self.take_news();
        true
    }

    /// What the person has heard since this was last called.
    pub fn take_news(&mut self) -> Vec<Heard> {
        // A watcher is shown each seat's concealed kongs.
        let heard = |event: &Event| event.heard_by(event.actor.unwrap_or(self.seat));
        let news: Vec<_> = match self.is_watched {
            true => self
                .chronicle
                .events()
                .iter()
                .filter(|event| event.is_public())
                .skip(self.told)
                .filter_map(heard)
                .collect(),
            false => self.chronicle.events_for(self.seat, self.told).collect(),
        };
        self.told += news.len();
        news
    }

    /// How a hand ended, with all four hands. The game's hands are counted from 0.
    pub fn close(&self, index: usize) -> Option<Close> {
        let (mut game, wanted) = (self.game().opening(), self.game().history().get(index)?.hand);
        let mut closes = self.game().played().iter().filter_map(|played| {
            if game.board().hand_no == wanted {
                return Close::after(&mut game, self.seat, (played.seat, played.choice));
            }
            game.apply(played.seat, played.choice).expect("it was legal the first time");
            None
        });
        closes.next()
    }

    /// What the person has heard of a hand since they last moved in it, that move included, and what they knew after
    /// each event. The game's hands are counted from 0.
    pub fn go_round(&self, index: usize) -> Vec<(Heard, Knowledge<'static>)> {
        let mut hands = self.chronicle.events().split_inclusive(|event| matches!(event.deed, Deed::HandEnd(_)));
        let events = hands.nth(index).unwrap_or_default();
        let since = events.iter().rposition(|event| event.actor == Some(self.seat)).unwrap_or(0);
        let mut heard = (0..).zip(events).filter_map(|(place, event)| Some((place, event.heard_by(self.seat)?)));
        let Some(Ok(mut known)) = heard.next().map(|(_, deal)| Knowledge::from_events([deal])) else {
            return Vec::new();
        };
        let followed = heard.map_while(|(place, heard)| {
            known.hear(&heard).ok()?;
            Some((place >= since).then(|| (heard, known.clone())))
        });
        followed.flatten().collect()
    }

    /// The person's last move, and what they knew before it.
    pub fn last_decision(&self) -> Option<(Knowledge<'static>, Move)> {
        let moves = self.own_last_move()?;
        let before = Chronicle::rewound(self.game(), moves);
        Some((Knowledge::of(before.game(), self.seat).into_owned(), self.game().played()[moves].choice))
    }

    /// What a hint is for: the points, or in the last hand the place.
    pub fn brief(&self) -> Brief {
        Brief::at_table(&self.known())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::Decision;
    use advice::Advice;
    use table::game::{Saved, Seed, Setup, Terms};

    fn session(last_hand: u8) -> Session {
        let game = Game::new(Setup {
            terms: Terms { last_hand, ..Terms::USUAL },
            ..Setup::new(Seed::new(b"session").unwrap())
        })
        .unwrap();
        Session::new(game, Sitting { seat: Some(Seat::ALL[2]), level: Some(2) }).unwrap()
    }

    /// Plays the person's seat as level 2 would, and says whether the game goes on.
    fn play_on(session: &mut Session) -> bool {
        while session.let_bot_move() {}
        !session.is_over() && session.apply(Level::Eager.choose(&session.known()).unwrap()).is_ok()
    }

    #[test]
    fn a_short_game_ends_after_its_hands_even_when_it_is_resumed() {
        let mut short = session(2);
        while play_on(&mut short) {}
        assert_eq!((short.game().history().len(), short.close(1).unwrap().end.hand), (2, 2));
        let json = short.to_json();
        let mut resumed = Session::new(Game::from_json(&json).unwrap(), Saved::read(&json).unwrap().sitting).unwrap();
        assert!(resumed.is_over() && !resumed.let_bot_move() && resumed.take_news().is_empty());
    }

    #[test]
    fn a_followed_hint_is_the_best_move_in_the_last_hand_of_a_short_game() {
        let mut hints_for_place = 0;
        for number in 0..6 {
            let seed = Seed::new(format!("last hand {number}").as_bytes()).unwrap();
            let setup = Setup {
                hand_no: 4,
                terms: Terms { last_hand: 4, ..Terms::USUAL },
                totals: [-40, 10, 60, -30],
                ..Setup::new(seed)
            };
            let mut session = Session::new(Game::new(setup).unwrap(), Sitting::default()).unwrap();
            while !session.is_over() {
                if session.let_bot_move() {
                    continue;
                }
                let hint = Advice::toward(&session.known(), &session.brief()).unwrap().options[0].choice.unwrap();
                let decision = Decision::of(&session.known(), hint).unwrap();
                assert!(decision.best == hint && !decision.mistake, "{hint}");
                hints_for_place += usize::from(Advice::of(&session.known()).unwrap().options[0].choice != Some(hint));
                session.apply(hint).unwrap();
            }
        }
        assert!(hints_for_place > 0);
    }

    #[test]
    fn undo_brings_back_the_table_that_the_person_saw() {
        let mut session = session(16);
        assert!(!session.undo());
        for _ in 0..40 {
            while session.let_bot_move() {}
            let before = session.known().into_owned();
            play_on(&mut session);
            while session.let_bot_move() {}
            assert!(session.undo() && session.known() == before && session.take_news().is_empty());
            play_on(&mut session);
        }
    }
}
