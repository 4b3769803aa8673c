//! Plays a log through the engine, and finds the first place where they part.

use super::log::{Action, Log, Opening, Place, Problem, Record, held_for_chow, spelt};
use super::{FalseWin, Match, one_wall, own_walls};
use mahjong::score::{By, RuleSet, result};
use mahjong::{Kind, KindSet, Seat};
use std::collections::VecDeque;
use table::game::{Deed, Event, Game, HandEnd, Move, Refusal, Secret};

/// What the engine does by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Automatic {
    Draw(Kind),
    Flower(Kind),
}

struct Referee<'a> {
    log: &'a Log,
    game: Game,
    /// The place of each move.
    places: Vec<Place>,
    place: Place,
    /// What the engine has done by itself, and the log has yet to show.
    awaited: VecDeque<(Seat, Automatic)>,
    false_wins: Vec<FalseWin>,
    /// Whether the log has said how the hand ended, and then its scores.
    end_is_logged: bool,
    is_scored: bool,
}

impl Referee<'_> {
    fn refused(&self, seat: Seat, deed: &str, refusal: Refusal) -> String {
        format!("seat {seat} cannot {deed}: {} ({refusal})", refusal.message(self.game.board().terms))
    }

    /// A tile as the log's format spells it.
    fn spelt(&self, tile: Kind) -> String {
        if self.log.site.is_some() { KindSet::of(tile).to_string() } else { spelt(tile) }
    }

    fn end(&self) -> Option<&HandEnd> {
        self.game.history().first()
    }

    fn await_events(&mut self) {
        let of_this_hand = self.game.events().iter().take_while(|event| !matches!(event.deed, Deed::HandEnd(_)));
        self.awaited.extend(of_this_hand.filter_map(|Event { deed, secret, .. }| match (deed, secret) {
            (&Deed::Drew { seat, .. }, &Secret::Drawn(tile)) => Some((seat, Automatic::Draw(tile))),
            (&Deed::Flower { seat, tile }, _) => Some((seat, Automatic::Flower(tile))),
            _ => None,
        }));
    }

    fn apply(&mut self, seat: Seat, choice: Move) -> Result<(), String> {
        self.game.apply(seat, choice).map_err(|refusal| match choice {
            Move::Discard { tile } | Move::Kong { tile: Some(tile) } => {
                self.refused(seat, &format!("{} {}", choice.word(), self.spelt(tile)), refusal)
            }
            _ => self.refused(seat, choice.word(), refusal),
        })?;
        self.places.push(self.place);
        self.await_events();
        Ok(())
    }

    /// A log leaves passes out. This makes them, until the window that is open has closed.
    fn pass(&mut self) -> Result<(), String> {
        while let Some(seat) = self.game.table().window.as_ref().and_then(|_| self.game.waiting_on().next()) {
            self.apply(seat, Move::Pass)?;
        }
        Ok(())
    }

    /// Compares the judge's points, where it gave any, with ours for the tile that is drawn or about to be offered.
    fn check_judge(&self, judged: [i32; 4], tile: Kind, by: By) -> Result<(), String> {
        let (board, hands) = (self.game.board(), &self.game.table().hands);
        // The judge also values a discard for the seat that threw it, which could never win on it.
        let could_win = |seat: Seat| (seat == board.turn) == (by == By::SelfDraw);
        for seat in Seat::ALL.into_iter().filter(|seat| judged[*seat] > 0 && could_win(*seat)) {
            let ours = board.tally(seat, &hands[seat], Some(tile), by).map_or(0, |tally| tally.points());
            if i32::from(ours) != judged[seat] {
                let (points, tile) = (judged[seat], self.spelt(tile));
                return Err(format!(
                    "the judge gives seat {seat} {points} points on {tile} (canHu), and we count {ours}"
                ));
            }
        }
        Ok(())
    }

    /// Checks that the log shows next what the engine did next.
    fn confirm(&mut self, seat: Seat, shown: Automatic) -> Result<(), String> {
        match (self.awaited.pop_front(), shown) {
            (awaited, _) if awaited == Some((seat, shown)) => Ok(()),
            (Some((drawer, Automatic::Draw(next))), Automatic::Draw(tile)) if drawer == seat => {
                Err(format!("seat {seat} draws {}, but the wall has {} next", self.spelt(tile), self.spelt(next)))
            }
            (_, Automatic::Draw(_)) => Err(format!("seat {seat} cannot draw now")),
            (_, Automatic::Flower(tile)) => Err(format!("seat {seat} cannot lay down {} now", self.spelt(tile))),
        }
    }

    /// Refuses a seat's own move while the log still owes a draw.
    fn require_drawn(&self) -> Result<(), String> {
        self.awaited.front().map_or(Ok(()), |(seat, _)| Err(format!("seat {seat} must draw first")))
    }

    /// Replaces or throws a bonus tile that the seat has kept.
    fn release(&mut self, seat: Seat, tile: Kind, is_thrown: bool) -> Result<(), String> {
        self.require_drawn()?;
        let deed = format!("{} {}", if is_thrown { "discard" } else { "lay down" }, self.spelt(tile));
        self.game.release(seat, tile, is_thrown).map_err(|refusal| self.refused(seat, &deed, refusal))?;
        self.await_events();
        Ok(())
    }

    /// The claim that an action stands for.
    fn claim_of(&self, seat: Seat, action: Action) -> Result<Move, String> {
        let Some(offered) = self.game.table().window.as_ref().map(|window| window.tile) else {
            let minimum = self.game.board().terms.minimum;
            let cause =
                if matches!(action, Action::Win(_)) { format!("win with {minimum} points") } else { "claim".into() };
            return Err(format!("seat {seat} has no tile that it can {cause}"));
        };
        let (named, claim) = match action {
            Action::Pung(tile) => (tile, Move::Pung),
            Action::ClaimedKong(tile) => (tile, Move::Kong { tile: None }),
            Action::Win(tile) => (tile, Move::Win),
            Action::Chow(middle) => {
                let misfit = || format!("a chow around {} cannot use {}", self.spelt(middle), self.spelt(offered));
                (None, Move::Chow { tiles: held_for_chow(middle, offered).ok_or_else(misfit)? })
            }
            _ => return Err("only a claim can be ignored".into()),
        };
        named.filter(|named| *named != offered).map_or(Ok(claim), |named| {
            Err(format!("seat {seat} claims {}, but the tile on offer is {}", self.spelt(named), self.spelt(offered)))
        })
    }

    /// Makes the losing claims, weakest first so that each is still waited on, and then the one that stood.
    fn claim(&mut self, seat: Seat, action: Action, ignored: &[(Seat, Action)]) -> Result<(), String> {
        let standing = (seat, self.claim_of(seat, action)?);
        let window = self.game.table().window.expect("claim_of has found one");
        // The judge never examines a claim that lost, so one that was not legal is a pass.
        let legal_claim = |&(loser, action): &(Seat, Action)| {
            let claim = self.claim_of(loser, action).ok()?;
            (loser != seat && window.may[loser].allows(claim)).then_some((loser, claim))
        };
        let mut claims: Vec<_> = ignored.iter().filter_map(legal_claim).collect();
        claims.push(standing);
        claims.sort_by_key(|&(seat, claim)| window.strength(seat, claim));
        if claims.last() != Some(&standing) {
            return Err("a stronger claim is ignored".into());
        }
        claims.into_iter().try_for_each(|(seat, claim)| self.apply(seat, claim))?;
        // Whoever could have beaten the claim did not.
        self.pass()
    }

    /// Follows what a seat does on its own turn, once every claim has been passed up.
    fn take_turn(&mut self, seat: Seat, action: Action, judged: [i32; 4]) -> Result<(), String> {
        match action {
            Action::Draw(tile) | Action::Replace(tile) => {
                self.confirm(seat, Automatic::Draw(tile))?;
                self.check_judge(judged, tile, By::SelfDraw)
            }
            Action::Flower(tile) => {
                if self.awaited.is_empty() {
                    self.release(seat, tile, false)?;
                }
                self.confirm(seat, Automatic::Flower(tile))
            }
            Action::Discard(tile) if !KindSet::PLAYING.contains(tile) => self.release(seat, tile, true),
            Action::Discard(tile) => {
                self.require_drawn()?;
                self.check_judge(judged, tile, By::Discard)?;
                self.apply(seat, Move::Discard { tile })
            }
            Action::ConcealedKong(tile) | Action::PromotedKong(tile) => {
                self.require_drawn()?;
                let has_pung = self.game.table().hands[seat].exposed_pung_of(tile).is_some();
                if has_pung != (action == Action::PromotedKong(tile)) {
                    return Err(format!("seat {seat} cannot declare that sort of kong of {}", self.spelt(tile)));
                }
                self.check_judge(judged, tile, By::Rob)?;
                self.apply(seat, Move::Kong { tile: Some(tile) })
            }
            _ => self.apply(seat, Move::Win),
        }
    }

    fn act(&mut self, seat: Seat, action: Action, ignored: &[(Seat, Action)], judged: [i32; 4]) -> Result<(), String> {
        let is_claim = match action {
            Action::FalseWin => {
                self.false_wins.push(FalseWin { seat, place: self.place, moves: self.places.len() });
                // Some tables let the caller play on, as a later win of that seat shows.
                let wins = |(_, record): &(Place, Record)| matches!(*record, Record::Action { seat: winner, action: Action::Win(_), .. } if winner == seat);
                if !self.log.records.iter().any(wins) {
                    self.game.bar(seat);
                }
                return Ok(());
            }
            _ if self.end().is_some() && self.awaited.is_empty() => return Err("the hand has ended already".into()),
            Action::Chow(_) | Action::Pung(_) | Action::ClaimedKong(_) => true,
            Action::Win(_) => self.game.table().window.is_some() || !self.awaited.is_empty(),
            _ => false,
        };
        if is_claim {
            return self.claim(seat, action, ignored);
        }
        if !ignored.is_empty() {
            return Err("no claim can lose to this action".into());
        }
        self.pass()?;
        if self.end().is_some() && self.awaited.is_empty() {
            return Err("the hand has ended already".into());
        }
        self.take_turn(seat, action, judged)
    }

    /// Compares the end of a site's hand with ours. The sites differ in what a false win costs, so that is not checked.
    fn close(&mut self, points: Option<u16>) -> Result<(), String> {
        if self.game.board().is_last_of_wall() && self.end().is_none() {
            self.pass()?;
        }
        self.is_scored = true;
        let end = self.end().ok_or("the record stops before the hand ends")?;
        let paid = self.log.site.as_ref().and_then(|site| site.seated.payments).filter(|_| self.false_wins.is_empty());
        let shown = |scores: [i32; 4]| scores.map(|score| format!("{score:+}")).join(" ");
        match (points, paid) {
            (Some(points), _) if points != end.points => {
                Err(format!("the record gives the win {points} points, and we count {}", end.points))
            }
            (_, Some(paid)) if paid != end.deltas => {
                Err(format!("the record pays {}, and we count {}", shown(paid), shown(end.deltas)))
            }
            _ => Ok(()),
        }
    }

    fn follow(&mut self, record: &Record) -> Result<(), String> {
        if matches!(record, Record::Exhausted) {
            self.pass()?;
        }
        match (record, self.end()) {
            _ if self.is_scored => return Err("the match goes on after its scores".into()),
            (Record::Wind(_) | Record::Rules(_) | Record::Deal(..), _) => {
                return Err("the match has already begun".into());
            }
            (&Record::Action { seat, action, ref ignored, judged }, _) => {
                return self.act(seat, action, ignored, judged);
            }
            (&Record::Close(points), _) => return self.close(points),
            (_, None) => return Err("the log ends the hand, but it is not over".into()),
            (Record::Exhausted, Some(end)) if end.winner.is_some() => {
                return Err("the log calls a won hand drawn".into());
            }
            (Record::Points(points), Some(end)) if *points != end.points || end.winner.is_none() => {
                return Err(format!("the log gives {points} points, and we count {}", end.points));
            }
            (Record::Scores(_), _) if !self.end_is_logged => return Err("the scores come before Fan or Huang".into()),
            (Record::Scores(scores), Some(end)) if *scores != end.deltas => {
                return Err(format!("the log gives the scores {scores:?}, and we count {:?}", end.deltas));
            }
            (Record::Scores(_), _) => self.is_scored = true,
            _ => self.end_is_logged = true,
        }
        Ok(())
    }
}

/// The match as far as it holds, or why it never began.
fn play_through(log: &Log, rules: Option<RuleSet>) -> Result<Match, Problem> {
    let Opening { setup, header, impossible } = match &log.site {
        Some(site) => one_wall::opening(log, site),
        None => own_walls::opening(log),
    }?;
    let place = log.records[0].0;
    let game = Game::new(setup.under(rules)).map_err(|error| Problem::at(place, error.to_string()))?;
    let (places, awaited, false_wins) = (Vec::with_capacity(128), VecDeque::new(), Vec::new());
    let mut referee = Referee { log, game, places, place, awaited, false_wins, end_is_logged: false, is_scored: false };
    referee.await_events();

    let possible = &log.records[header..impossible.as_ref().map_or(log.records.len(), |(index, _)| *index)];
    let broken = possible.iter().find_map(|(place, record)| {
        referee.place = *place;
        referee.follow(record).err().map(|cause| Problem::at(*place, cause))
    });
    let cut = || (!referee.is_scored).then(|| Problem::at(log.end, "the log stops before the match ends"));
    let problem = broken.or(impossible.map(|(_, problem)| problem)).or(log.unreadable.clone()).or_else(cut);
    let Referee { game, places, false_wins, .. } = referee;
    Ok(Match { false_wins, ..Match::new(log.id.clone(), Some(game), places, problem) })
}

/// Plays a log as far as it holds.
pub(super) fn replay(log: &Log, rules: Option<RuleSet>) -> Match {
    let mut replayed =
        play_through(log, rules).unwrap_or_else(|problem| Match::new(log.id.clone(), None, Vec::new(), Some(problem)));
    replayed.players.clone_from(&log.players);
    replayed.seated = log.site.as_ref().map(|site| site.seated.clone());
    let report = &mut replayed.report;
    report.scores = replayed.seated.as_ref().and_then(|seated| seated.payments).or(report.scores);
    report.false_wins = replayed.false_wins.iter().map(|called| called.seat).collect();
    if let Some((seat, foul)) = log.forfeit.filter(|_| replayed.problem == log.unreadable) {
        replayed.forfeit = Some((seat, foul));
        report.void();
        report.scores = Some(result::forfeit(seat));
    }
    replayed
}
