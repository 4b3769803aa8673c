//! Follows each player through the hands of a game, which a site records one by one and in changing seats.

use super::{Fault, Reviewed};

use super::Reviewer;
use mahjong::Seat;
use records::{Match, Problem, Seated, shown_name};
use std::collections::HashMap;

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
    pub fn reviews(&self, replayed: &Match, reviewer: Reviewer) -> Vec<Reviewed> {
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
            seats.map(|seat| Reviewed::of_match(replayed, seat, starts[seat], reviewer)).collect();
        reviews.sort_by_key(|review| review.seat);
        reviews
    }
}

/// One match with its reviews. Any core can make these, and they are then gathered in order.
#[derive(Clone, Debug)]
pub struct Judged {
    replayed: Match,
    fingerprint: Option<u128>,
    reviews: Vec<Reviewed>,
}

impl Judged {
    /// Reviews these players' part in a match.
    pub fn new(replayed: Match, whose: &Whose, reviewer: Reviewer) -> Judged {
        let (fingerprint, reviews) = (replayed.fingerprint(), whose.reviews(&replayed, reviewer));
        Judged { replayed, fingerprint, reviews }
    }
}

/// A match that is in no review.
#[derive(Clone, Debug)]
pub enum Omission {
    /// One of this name was met before, in this file or another.
    Repeated(String),
    /// Nothing of this file could be read.
    Unreadable {
        /// The file's name.
        name: String,
        /// Why not.
        problem: Problem,
    },
}

/// What one more match brings.
#[derive(Clone, Debug, Default)]
pub struct Gathered {
    /// The reviews of the games that are then over.
    pub reviews: Vec<Reviewed>,
    /// The match itself, if it is left out.
    pub omission: Option<Omission>,
}

/// The reviews of a game whose hands are still coming.
#[derive(Clone, Debug, Default)]
pub struct Gathering {
    hands: Vec<Seated>,
    /// By the seat in which each began.
    players: Vec<String>,
    reviews: Vec<Reviewed>,
    /// The faults of hands that could not be read at all, each after the name of its game.
    lost: Vec<(String, Fault)>,
    /// By fingerprint, each match so far and its session.
    met: HashMap<u128, Option<String>>,
}

fn are_different_sessions(a: &Option<String>, b: &Option<String>) -> bool {
    a.as_ref().zip(b.as_ref()).is_some_and(|(a, b)| a != b)
}

impl Gathering {
    fn is_continued_by(&self, hand: &Seated, players: &[String]) -> bool {
        let clashes = |earlier: &Seated| {
            earlier.hand_no == hand.hand_no || are_different_sessions(&earlier.session, &hand.session)
        };
        self.players == players && !self.hands.iter().any(clashes)
    }

    fn has_met(&mut self, Judged { replayed, fingerprint, .. }: &Judged) -> bool {
        let session = replayed.seated.as_ref().and_then(|seated| seated.session.clone());
        let earlier = fingerprint.and_then(|fingerprint| self.met.insert(fingerprint, session.clone()));
        earlier.is_some_and(|earlier| !are_different_sessions(&earlier, &session))
    }

    /// Takes the next match.
    pub fn add(&mut self, judged: Judged) -> Gathered {
        let is_repeated = self.has_met(&judged);
        let Judged { replayed: Match { report, problem, game, seated, players, lost_from, .. }, reviews, .. } = judged;
        let name = shown_name(report.id.as_deref());
        let omitted = |omission| Gathered { omission: Some(omission), ..Gathered::default() };
        let reviews = match (seated, game, lost_from) {
            _ if is_repeated => return omitted(Omission::Repeated(name)),
            (Some(hand), ..) => self.add_hand(hand, &players, reviews),
            (None, Some(_), _) => self.finish().into_iter().chain(reviews).collect(),
            (None, None, Some(game)) => {
                self.lost.extend(problem.map(|problem| (game, Fault { name: Some(name), problem })));
                Vec::new()
            }
            (None, None, None) => {
                return problem.map(|problem| omitted(Omission::Unreadable { name, problem })).unwrap_or_default();
            }
        };
        Gathered { reviews, omission: None }
    }

    /// Gives the reviews of the game before, if this hand begins another.
    fn add_hand(&mut self, hand: Seated, names: &[String], reviews: Vec<Reviewed>) -> Vec<Reviewed> {
        let mut players = names.to_vec();
        hand.starts.iter().zip(names).for_each(|(start, name)| players[start.index()].clone_from(name));
        let earlier_game = if self.is_continued_by(&hand, &players) { Vec::new() } else { self.finish() };
        self.players = players;
        self.hands.push(hand);
        for review in reviews {
            match self.reviews.iter_mut().find(|earlier| earlier.seat == review.seat) {
                Some(earlier) => earlier.merge(review),
                None => self.reviews.push(review),
            }
        }
        earlier_game
    }

    /// Gives the reviews of the game so far, and begins another.
    pub fn finish(&mut self) -> Vec<Reviewed> {
        let (hands, mut reviews) = (std::mem::take(&mut self.hands), std::mem::take(&mut self.reviews));
        let is_of_this_game = |(game, _): &(String, Fault)| hands.iter().any(|hand| hand.game == *game);
        let (lost, others) = std::mem::take(&mut self.lost).into_iter().partition::<Vec<_>, _>(is_of_this_game);
        self.lost = others;
        for reviewed in &mut reviews {
            reviewed.problems.extend(lost.iter().map(|(_, problem)| problem.clone()));
            reviewed.conclude(&hands);
        }
        reviews
    }

    /// The reviews of all the games among these matches, and the matches that are in none.
    pub fn all(matches: Vec<Match>, whose: &Whose, reviewer: Reviewer) -> (Vec<Reviewed>, Vec<Omission>) {
        let (mut gathering, mut reviews, mut omissions) = (Gathering::default(), Vec::new(), Vec::new());
        for replayed in matches {
            let gathered = gathering.add(Judged::new(replayed, whose, reviewer));
            reviews.extend(gathered.reviews);
            omissions.extend(gathered.omission);
        }
        reviews.extend(gathering.finish());
        (reviews, omissions)
    }
}
