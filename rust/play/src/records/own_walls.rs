//! Plays one of Botzone's logs through the engine, and finds the first place where they part.

use super::log::{Action, Log, Place, Problem, Record, held_for_chow, spelt};
use super::{Match, Report};
use crate::game::{Game, Move, OWN_WALL, Position, Seed, Setup};
use mahjong::score::{By, RuleSet, result};
use mahjong::{Bag, Hand, Kind, KindSet, Seat};

/// How a log begins.
struct Opening {
    setup: Setup,
    /// How many records that takes.
    header: usize,
    /// The first draw that no set could supply, and its index.
    impossible: Option<(usize, Problem)>,
}

/// The engine draws by itself, so each seat's wall is the log's draws, filled up with tiles that nobody saw.
fn opening(log: &Log) -> Result<Opening, Problem> {
    let (mut wind, mut hands, mut walls) = (None, [None; 4], <[Vec<Kind>; 4]>::default());
    let (mut met, mut header, mut impossible, mut rules) = (Bag::EMPTY, 0, None, RuleSet::Botzone);
    for (index, (place, record)) in log.records.iter().enumerate() {
        let problem = |cause| Problem { place: *place, cause };
        let mut meet = |tile| {
            met.checked_with(tile)
                .map(|more| met = more)
                .map_err(|_| problem(format!("this is a fifth {}", spelt(tile))))
        };
        match record {
            Record::Wind(round) if index == header && wind.is_none() => wind = Some(*round),
            Record::Rules(named) if index == header => rules = *named,
            Record::Deal(seat, tiles) if index == header && hands[*seat].is_none() => {
                if tiles.len() != Hand::FULL {
                    return Err(problem(format!("seat {seat} is dealt {} tiles, not 13", tiles.len())));
                }
                tiles.iter().copied().try_for_each(meet)?;
                hands[*seat] = Bag::from_tiles(tiles.iter().copied()).ok().map(Hand::from_bag);
            }
            &Record::Action { seat, action: Action::Draw(tile), .. }
                if impossible.is_none() && walls[seat].len() < OWN_WALL =>
            {
                impossible = meet(tile).map(|()| walls[seat].push(tile)).err().map(|problem| (index, problem));
                continue;
            }
            _ => continue,
        }
        header += 1;
    }
    let (Some(wind), [Some(a), Some(b), Some(c), Some(d)]) = (wind, hands) else {
        let next = log.records.get(header).map(|(place, _)| *place);
        let missing =
            Problem { place: next.unwrap_or(log.end), cause: "a match must begin with its wind and four deals".into() };
        return Err(log.unreadable.clone().filter(|_| next.is_none()).unwrap_or(missing));
    };
    let mut unseen = met.rest().only(KindSet::PLAYING).tiles();
    walls.iter_mut().for_each(|wall| wall.extend(unseen.by_ref().take(OWN_WALL - wall.len())));
    let position = Some(Position { hands: [a, b, c, d], own_walls: Some(walls), ..Position::default() });
    let seed = Seed::new(b"botzone").expect("it is not empty");
    let setup = Setup { hand_no: 1 + 4 * wind as u8, rules, position, ..Setup::new(seed) };
    Ok(Opening { setup, header, impossible })
}

struct Referee {
    game: Game,
    /// The place of each move.
    places: Vec<Place>,
    place: Place,
    /// Whether the log has shown the draw that the engine last made.
    draw_is_logged: bool,
    /// Whether the log has said how the hand ended, and then its scores.
    end_is_logged: bool,
    is_scored: bool,
}

impl Referee {
    fn apply(&mut self, seat: Seat, choice: Move) -> Result<(), String> {
        self.game.apply(seat, choice).map_err(|refusal| {
            let tile = if let Move::Discard { tile } | Move::Kong { tile: Some(tile) } = choice {
                format!(" {}", spelt(tile))
            } else {
                String::new()
            };
            format!("seat {seat} cannot {}{tile}: {} ({refusal})", choice.word(), refusal.message())
        })?;
        self.places.push(self.place);
        self.draw_is_logged = false;
        Ok(())
    }

    /// A log leaves passes out. This makes them, until the window that is open has closed.
    fn pass(&mut self) -> Result<(), String> {
        while let Some(seat) = self.game.table().window.as_ref().and_then(|_| self.game.waiting_on().next()) {
            self.apply(seat, Move::Pass)?;
        }
        Ok(())
    }

    /// Compares the judge's points, where it gave any, with ours for the tile about to be drawn or offered.
    fn check_judge(&self, judged: [i32; 4], tile: Kind, by: By) -> Result<(), String> {
        // The judge also values a discard for the seat that threw it, which could never win on it.
        let could_win = |seat: Seat| (seat == self.game.board().turn) == (by == By::SelfDraw);
        for seat in Seat::ALL.into_iter().filter(|seat| judged[*seat] > 0 && could_win(*seat)) {
            let ours = self
                .game
                .board()
                .tally(seat, &self.game.table().hands[seat], Some(tile), by)
                .map_or(0, |tally| tally.points());
            if i32::from(ours) != judged[seat] {
                return Err(format!(
                    "the judge gives seat {seat} {} points on {} (canHu), and we count {ours}",
                    judged[seat],
                    spelt(tile)
                ));
            }
        }
        Ok(())
    }

    /// The claim that an action stands for.
    fn claim_of(&self, seat: Seat, action: Action) -> Result<Move, String> {
        let offered = self.game.table().window.as_ref().map(|window| window.tile);
        let offered = offered.ok_or_else(|| format!("seat {seat} has no tile that it can claim"))?;
        let (named, claim) = match action {
            Action::Pung(tile) => (tile, Move::Pung),
            Action::ClaimedKong(tile) => (tile, Move::Kong { tile: None }),
            Action::Win(tile) => (tile, Move::Win),
            Action::Chow(middle) => {
                let tiles = held_for_chow(middle, offered)
                    .ok_or_else(|| format!("a chow around {} cannot use {}", spelt(middle), spelt(offered)))?;
                (None, Move::Chow { tiles })
            }
            _ => return Err("only a claim can be ignored".into()),
        };
        let other = named.filter(|named| *named != offered);
        other.map_or(Ok(claim), |named| {
            Err(format!("seat {seat} claims {}, but the tile on offer is {}", spelt(named), spelt(offered)))
        })
    }

    /// Makes the losing claims, weakest first so that each is still waited on, and then the one that stood.
    fn claim(&mut self, seat: Seat, action: Action, ignored: &[(Seat, Action)]) -> Result<(), String> {
        let standing = (seat, self.claim_of(seat, action)?);
        let window = self.game.table().window.expect("claim_of has found one");
        // The judge never examines a claim that lost, so one that was not legal is a pass.
        let legal_claim = |&(loser, action): &(Seat, Action)| {
            Some((
                loser,
                self.claim_of(loser, action).ok().filter(|claim| loser != seat && window.may[loser].allows(*claim))?,
            ))
        };
        let mut claims: Vec<_> = ignored.iter().filter_map(legal_claim).collect();
        claims.push(standing);
        claims.sort_by_key(|&(seat, claim)| window.strength(seat, claim));
        if claims.last() != Some(&standing) {
            return Err("a stronger claim is ignored".into());
        }
        claims.into_iter().try_for_each(|(seat, claim)| self.apply(seat, claim))?;
        self.pass()
    }

    fn act(&mut self, seat: Seat, action: Action, ignored: &[(Seat, Action)], judged: [i32; 4]) -> Result<(), String> {
        let own_move = match action {
            Action::Draw(_) => None,
            Action::Discard(tile) => Some(Move::Discard { tile }),
            Action::ConcealedKong(tile) | Action::PromotedKong(tile) => Some(Move::Kong { tile: Some(tile) }),
            Action::Win(_) if self.draw_is_logged => Some(Move::Win),
            _ => return self.claim(seat, action, ignored),
        };
        if !ignored.is_empty() {
            return Err("no claim can lose to this action".into());
        }
        self.pass()?;
        let table = self.game.table();
        let owes_draw = table.drawn.is_some() && !self.draw_is_logged && self.game.history().is_empty();
        match action {
            Action::Draw(tile) if owes_draw && seat == table.board.turn => {
                self.check_judge(judged, tile, By::SelfDraw)?
            }
            Action::Draw(_) => return Err(format!("seat {seat} cannot draw now")),
            _ if owes_draw => return Err(format!("seat {} must draw first", table.board.turn)),
            Action::Discard(tile) => self.check_judge(judged, tile, By::Discard)?,
            Action::ConcealedKong(tile) | Action::PromotedKong(tile) => {
                if table.hands[seat].exposed_pung_of(tile).is_some() != (action == Action::PromotedKong(tile)) {
                    return Err(format!("seat {seat} cannot declare that sort of kong of {}", spelt(tile)));
                }
                self.check_judge(judged, tile, By::Rob)?;
            }
            _ => {}
        }
        self.draw_is_logged = true;
        own_move.map_or(Ok(()), |choice| self.apply(seat, choice))
    }

    fn follow(&mut self, record: &Record) -> Result<(), String> {
        if matches!(record, Record::Exhausted) {
            self.pass()?;
        }
        match (record, self.game.history().first()) {
            _ if self.is_scored => return Err("the match goes on after its scores".into()),
            (Record::Wind(_) | Record::Rules(_) | Record::Deal(..), _) => {
                return Err("the match has already begun".into());
            }
            (&Record::Action { seat, action, ref ignored, judged }, _) => {
                return self.act(seat, action, ignored, judged);
            }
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

pub(super) fn replay(log: Log) -> Match {
    let (players, forfeit) = (log.players.clone(), log.forfeit.zip(log.unreadable.as_ref().map(Problem::to_string)));
    let mut replayed = Match { players, ..play_through(log) };
    if let Some(((seat, foul), _)) = forfeit.filter(|(_, problem)| replayed.report.problem.as_ref() == Some(problem)) {
        replayed.forfeit = Some((seat, foul));
        (replayed.report.winner, replayed.report.points, replayed.report.scores) =
            (None, None, Some(result::forfeit(seat)));
    }
    replayed
}

fn play_through(log: Log) -> Match {
    let Opening { setup, header, impossible } = match opening(&log) {
        Ok(opening) => opening,
        Err(problem) => return Match::new(Report::new(log.id, None, Some(problem.to_string())), None, Vec::new()),
    };
    let game = Game::new(setup).expect("the opening has counted the tiles");
    let mut referee = Referee {
        game,
        places: Vec::with_capacity(128),
        place: log.end,
        draw_is_logged: false,
        end_is_logged: false,
        is_scored: false,
    };
    let possible = &log.records[header..impossible.as_ref().map_or(log.records.len(), |(index, _)| *index)];
    let broken = possible.iter().find_map(|(place, record)| {
        referee.place = *place;
        referee.follow(record).err().map(|cause| Problem { place: *place, cause })
    });
    let cut = || {
        (!referee.is_scored).then(|| Problem { place: log.end, cause: "the log stops before the match ends".into() })
    };
    let problem = broken
        .or(impossible.map(|(_, problem)| problem))
        .or(log.unreadable)
        .or_else(cut)
        .map(|problem| problem.to_string());
    Match::new(Report::new(log.id, referee.game.history().first(), problem), Some(referee.game), referee.places)
}
