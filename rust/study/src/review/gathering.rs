//! Follows each player through the hands of a game, which a site records one by one and in changing seats.

use super::reviewed::after;
use super::{Fault, Reviewed, Reviewer};
use mahjong::Seat;
use records::{Match, Problem, Seated, Site, shown_name};
use std::collections::HashMap;
use table::game::{Game, Phase, Played};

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

/// How many games that are over may wait for an earlier one, so that they come in the order of their files.
const MOST_WAITING: usize = 16;

/// The reviews of one game, to which more may come.
#[derive(Clone, Debug, Default)]
struct Pending {
    /// Its hands, if it was played on a site.
    hands: Vec<Seated>,
    /// By the seat in which each began.
    players: Vec<String>,
    /// Its name, fingerprint and moves, if it was saved before its end.
    save: Option<(String, u128, Vec<Played>)>,
    reviews: Vec<Reviewed>,
}

/// The games among the matches so far.
#[derive(Clone, Debug, Default)]
pub struct Gathering {
    pending: Vec<Pending>,
    /// The faults of hands that could not be read at all, each after the name of its game.
    lost: Vec<(String, Fault)>,
    /// By fingerprint, each match so far and its session.
    met: HashMap<u128, Option<String>>,
    /// By fingerprint, the moves of each save of a game.
    saves: HashMap<u128, Vec<Vec<Played>>>,
}

fn are_different_sessions(a: &Option<String>, b: &Option<String>) -> bool {
    a.as_ref().zip(b.as_ref()).is_some_and(|(a, b)| a != b)
}

impl Pending {
    fn is_continued_by(&self, hand: &Seated, players: &[String]) -> bool {
        let fits = |earlier: &Seated| {
            let is_same_record = hand.site == Site::Tziakcha || earlier.game == hand.game;
            let is_same_game = earlier.site == hand.site && earlier.terms == hand.terms && is_same_record;
            is_same_game && earlier.hand_no != hand.hand_no && !are_different_sessions(&earlier.session, &hand.session)
        };
        !self.hands.is_empty() && self.players == players && self.hands.iter().all(fits)
    }

    fn is_over(&self) -> bool {
        let is_whole = |hand: &Seated| hand.site == Site::Salasasa || self.hands.len() >= hand.terms.last_hand.into();
        self.save.is_none() && self.hands.first().is_none_or(is_whole)
    }
}

impl Gathering {
    fn has_met(&mut self, fingerprint: u128, session: Option<String>) -> bool {
        self.met.insert(fingerprint, session.clone()).is_some_and(|earlier| !are_different_sessions(&earlier, &session))
    }

    /// Takes the next match.
    pub fn add(&mut self, Judged { replayed, fingerprint, reviews }: Judged) -> Gathered {
        let (name, is_saved) = (shown_name(replayed.report.id.as_deref()), replayed.is_saved_game());
        let Match { problem, game, seated, players, lost_from, .. } = replayed;
        let session = seated.as_ref().and_then(|seated| seated.session.clone());
        let mut omission = None;
        match (seated, game.zip(fingerprint), lost_from) {
            (_, Some((game, fingerprint)), _) if is_saved => {
                omission = self.add_save(name, fingerprint, &game, reviews)
            }
            (_, Some((_, fingerprint)), _) if self.has_met(fingerprint, session) => {
                omission = Some(Omission::Repeated(name))
            }
            (Some(hand), ..) => self.add_hand(hand, &players, reviews),
            (None, Some(_), _) => self.pending.push(Pending { reviews, ..Pending::default() }),
            (None, None, Some(game)) => {
                self.lost.extend(problem.map(|problem| (game, Fault { name: Some(name), problem })))
            }
            (None, None, None) => omission = problem.map(|problem| Omission::Unreadable { name, problem }),
        }
        Gathered { reviews: self.release(), omission }
    }

    /// A save that goes further takes the place of an earlier one. One that goes another way keeps its own hands.
    fn add_save(
        &mut self,
        name: String,
        fingerprint: u128,
        game: &Game,
        mut reviews: Vec<Reviewed>,
    ) -> Option<Omission> {
        let (moves, saves) = (game.played(), self.saves.entry(fingerprint).or_default());
        if saves.iter().any(|earlier| earlier.starts_with(moves)) {
            return Some(Omission::Repeated(name));
        }
        let is_outgrown =
            |(_, earlier, played): &(_, u128, Vec<Played>)| *earlier == fingerprint && moves.starts_with(played);
        let outgrown = self.pending.iter().position(|pending| pending.save.as_ref().is_some_and(is_outgrown));
        saves.retain(|earlier| !moves.starts_with(earlier));
        let shared = |earlier: &Vec<Played>| earlier.iter().zip(moves).take_while(|(a, b)| a == b).count();
        if let Some(first_own) = saves.iter().map(shared).max().map(|moves| after(game, moves).board().hand_no) {
            for Reviewed { review, .. } in &mut reviews {
                review.decisions.retain(|decision| decision.hand_no >= first_own);
                review.closes.retain(|close| close.end.hand >= first_own);
            }
        }
        saves.push(moves.to_vec());
        let outgrown = outgrown.and_then(|place| self.pending.remove(place).save);
        let save = (game.phase() != Phase::Finished).then(|| (name, fingerprint, moves.to_vec()));
        self.pending.push(Pending { save, reviews, ..Pending::default() });
        outgrown.map(|(name, ..)| Omission::Repeated(name))
    }

    fn add_hand(&mut self, hand: Seated, names: &[String], reviews: Vec<Reviewed>) {
        let mut players = names.to_vec();
        hand.starts.iter().zip(names).for_each(|(start, name)| players[start.index()].clone_from(name));
        let place = self.pending.iter().rposition(|game| game.is_continued_by(&hand, &players)).unwrap_or_else(|| {
            self.pending.push(Pending { players, ..Pending::default() });
            self.pending.len() - 1
        });
        let game = &mut self.pending[place];
        game.hands.push(hand);
        for review in reviews {
            match game.reviews.iter_mut().find(|earlier| earlier.seat == review.seat) {
                Some(earlier) => earlier.merge(review),
                None => game.reviews.push(review),
            }
        }
    }

    /// Gives the reviews of the games that are over. The latest record of a site may yet bring a hand or a fault.
    fn release(&mut self) -> Vec<Reviewed> {
        let is_open = self.pending.last().is_some_and(|game| !game.hands.is_empty());
        let latest = if is_open { self.pending.pop() } else { None };
        let is_crowded = self.pending.iter().filter(|game| game.is_over()).count() > MOST_WAITING;
        let mut is_held_up = false;
        let is_due = |game: &Pending| {
            is_held_up |= !game.is_over();
            game.is_over() && (is_crowded || !is_held_up)
        };
        let (due, pending) = std::mem::take(&mut self.pending).into_iter().partition(is_due);
        self.pending = pending;
        self.pending.extend(latest);
        self.conclude(due)
    }

    fn conclude(&mut self, games: Vec<Pending>) -> Vec<Reviewed> {
        let mut concluded = Vec::new();
        for Pending { hands, mut reviews, .. } in games {
            let is_of_this_game = |(game, _): &(String, Fault)| hands.iter().any(|hand| hand.game == *game);
            let (lost, others) = std::mem::take(&mut self.lost).into_iter().partition::<Vec<_>, _>(is_of_this_game);
            self.lost = others;
            for reviewed in &mut reviews {
                reviewed.problems.extend(lost.iter().map(|(_, problem)| problem.clone()));
                reviewed.conclude(&hands);
            }
            concluded.append(&mut reviews);
        }
        concluded
    }

    /// Gives the reviews of all the games that are left.
    pub fn finish(&mut self) -> Vec<Reviewed> {
        let games = std::mem::take(&mut self.pending);
        self.conclude(games)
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
