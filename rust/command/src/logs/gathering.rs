//! Follows each player through the hands of a game, which a site records one by one and in changing seats.

use super::Reviewed;
use crate::Format;
use mahjong::Seat;
use play::parallel::Cores;
use play::records::{Match, Seated};

/// Whose decisions are reviewed.
#[derive(Clone, Debug, Default)]
pub enum Whose {
    /// The person's, in a game that was saved with their seat, and otherwise everybody's.
    #[default]
    Usual,
    /// Those of the player who began the game in this seat.
    Seat(Seat),
    /// Those of the player of this name, in either case.
    Player(String),
}

impl Whose {
    /// The reviews of one match, as far as it holds, by the seats in which its players began.
    pub fn reviews(&self, replayed: &Match, format: Format, cores: Cores) -> Vec<Reviewed> {
        let starts = replayed.seated.as_ref().map_or(Seat::ALL, |seated| seated.starts);
        let is_wanted = |seat: &Seat| match self {
            Whose::Usual => replayed.own_seat.is_none_or(|own| own == *seat),
            Whose::Seat(start) => *start == starts[*seat],
            Whose::Player(name) => replayed
                .players
                .get(seat.index())
                .is_some_and(|own| own.trim().to_lowercase() == name.trim().to_lowercase()),
        };
        // A hand that never began still belongs to its game, whose review names the fault.
        let has_began = replayed.game.is_some() || replayed.seated.is_some();
        let seats = Seat::ALL.into_iter().filter(|seat| has_began && is_wanted(seat));
        let mut reviews: Vec<_> =
            seats.map(|seat| Reviewed::of_match(replayed, seat, starts[seat], format, cores)).collect();
        reviews.sort_by_key(|review| review.seat);
        reviews
    }
}

/// The reviews of a game whose hands are still coming.
#[derive(Clone, Debug, Default)]
pub struct Gathering {
    hands: Vec<Seated>,
    /// By the seat in which each began.
    players: Vec<String>,
    reviews: Vec<Reviewed>,
}

impl Gathering {
    fn is_continued_by(&self, hand: &Seated, players: &[String]) -> bool {
        let is_elsewhere =
            |earlier: &Seated| earlier.session.as_ref().zip(hand.session.as_ref()).is_some_and(|(a, b)| a != b);
        self.players == players
            && !self.hands.iter().any(|earlier| earlier.hand_no == hand.hand_no || is_elsewhere(earlier))
    }

    /// Takes the reviews of the next match, and gives those of the games that are then whole.
    pub fn add(&mut self, seated: Option<&Seated>, names: &[String], reviews: Vec<Reviewed>) -> Vec<Reviewed> {
        let Some(hand) = seated else {
            // A part of a record that could not be read at all does not part the hands around it.
            return if reviews.is_empty() { reviews } else { self.finish().into_iter().chain(reviews).collect() };
        };
        let mut players = names.to_vec();
        hand.starts.iter().zip(names).for_each(|(start, name)| players[start.index()].clone_from(name));
        let mut whole = if self.is_continued_by(hand, &players) { Vec::new() } else { self.finish() };
        self.players = players;
        self.hands.push(hand.clone());
        for review in reviews {
            match self.reviews.iter_mut().find(|earlier| earlier.seat == review.seat) {
                Some(earlier) => earlier.merge(review),
                None => self.reviews.push(review),
            }
        }
        if hand.closes_game {
            whole.extend(self.finish());
        }
        whole
    }

    /// Gives the reviews of the game so far, and begins another.
    pub fn finish(&mut self) -> Vec<Reviewed> {
        std::mem::take(self).reviews
    }

    /// The reviews of all the games among these matches.
    pub fn all(matches: &[Match], whose: &Whose, format: Format, cores: Cores) -> Vec<Reviewed> {
        let (mut gathering, mut reviews) = (Gathering::default(), Vec::new());
        for replayed in matches {
            reviews.extend(gathering.add(
                replayed.seated.as_ref(),
                &replayed.players,
                whose.reviews(replayed, format, cores),
            ));
        }
        reviews.into_iter().chain(gathering.finish()).collect()
    }
}
