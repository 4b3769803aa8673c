//! Plays a hand from a site for people through the engine, and finds the first place where they part.

use super::log::{Action, held_for_chow};
use super::online::{Numbered, OnlineHand, Step};
use super::{Match, Place, Problem, Report};
use crate::game::{Deed, End, Event, Game, HandEnd, Move, Position, Secret, Seed, Setup};
use mahjong::score::MINIMUM;
use mahjong::{Bag, Hand, Kind, KindSet, Seat};
use std::collections::VecDeque;

/// The number of an action, and what is wrong with it.
type Fault = (usize, String);

fn is_flower(tile: Kind) -> bool {
    !KindSet::PLAYING.contains(tile)
}

fn named(tile: Kind) -> KindSet {
    KindSet::of(tile)
}

/// The wall as the sites draw it. The tiles at the back lie in stacks of two, and the second-last is on top.
#[derive(Clone)]
struct SiteWall {
    tiles: VecDeque<Kind>,
    is_stack_whole: bool,
}

impl SiteWall {
    fn take(&mut self, end: End) -> Option<Kind> {
        if end == End::Front {
            return self.tiles.pop_front();
        }
        let from_last = usize::from(self.is_stack_whole && self.tiles.len() > 1);
        self.is_stack_whole = !self.is_stack_whole;
        self.tiles.remove(self.tiles.len().checked_sub(1 + from_last)?)
    }

    /// The same tiles for the engine, which takes a replacement from the very end, if these steps are to follow.
    fn for_engine(mut self, steps: &[Numbered]) -> Vec<Kind> {
        let (mut front, mut back) = (Vec::new(), Vec::new());
        for (.., step) in steps {
            match step {
                Step::Act(Action::Draw(_)) => front.extend(self.take(End::Front)),
                Step::Replace(_) => back.extend(self.take(End::Back)),
                _ => {}
            }
        }
        front.into_iter().chain(self.tiles).chain(back.into_iter().rev()).collect()
    }
}

/// The table once the deal's flowers have been replaced, and the steps that follow.
fn opening(record: &OnlineHand) -> Result<(Game, &[Numbered]), Fault> {
    let count = record.steps.iter().take_while(|(.., step)| matches!(step, Step::Flower(_) | Step::Replace(_))).count();
    let ((flowering, steps), mut held, mut laid) =
        (record.steps.split_at(count), record.deal.clone(), [KindSet::EMPTY; 4]);
    let mut wall = SiteWall { tiles: record.wall.iter().copied().collect(), is_stack_whole: true };
    for &(number, seat, step) in flowering {
        if let Step::Flower(tile) = step {
            let place = held[seat].iter().position(|own| *own == tile && is_flower(tile));
            held[seat].remove(place.ok_or_else(|| (number, format!("seat {seat} has no flower {}", named(tile))))?);
            laid[seat] |= named(tile);
        } else if let Step::Replace(tile) = step {
            // Older records replace the deal's flowers from the front.
            let end = if wall.clone().take(End::Back) == Some(tile) { End::Back } else { End::Front };
            let drawn = wall.take(end).filter(|drawn| *drawn == tile);
            held[seat].push(drawn.ok_or_else(|| (number, format!("the wall does not have {} next", named(tile))))?);
        }
    }

    let next = steps.first().map(|(number, ..)| *number).or(record.unreadable.as_ref().map(|(number, _)| *number));
    if let Some(seat) = Seat::ALL.into_iter().find(|seat| held[*seat].iter().any(|tile| is_flower(*tile))) {
        let fault =
            (next.unwrap_or(count + 1), format!("seat {seat} keeps a flower in hand, which cannot be followed"));
        return Err(record.unreadable.clone().filter(|_| steps.is_empty()).unwrap_or(fault));
    }
    let mut hands = [Hand::default(); 4];
    for seat in Seat::ALL {
        let tiles =
            Bag::from_tiles(held[seat].iter().copied()).map_err(|error| (0, format!("seat {seat} has {error}")))?;
        hands[seat] = Hand::from_bag(tiles).with_flowers(laid[seat]);
    }
    let east = Seat::ALL[0];
    if hands[east].total() != Hand::FULL + 1 {
        return Err((0, format!("east has {} tiles, not 14", hands[east].total())));
    }
    let setup = Setup {
        hand_no: record.seated.hand_no,
        totals: record.totals,
        minimum: Some(record.minimum).filter(|minimum| *minimum != MINIMUM),
        position: Some(Position { hands, wall: wall.for_engine(steps), dealer: Some(east), ..Position::default() }),
        ..Setup::new(Seed::new(b"record").expect("it is not empty"))
    };
    Ok((Game::new(setup).map_err(|error| (0, error.to_string()))?, steps))
}

struct Referee {
    game: Game,
    places: Vec<Place>,
    place: Place,
    /// What the engine has done by itself, and the record has yet to show.
    awaited: VecDeque<(Seat, Step)>,
}

impl Referee {
    fn is_over(&self) -> bool {
        !self.game.history().is_empty()
    }

    fn apply(&mut self, seat: Seat, choice: Move) -> Result<(), String> {
        self.game
            .apply(seat, choice)
            .map_err(|refusal| format!("seat {seat} cannot {choice}: {} ({refusal})", refusal.message()))?;
        self.places.push(self.place);
        let of_this_hand = self.game.events().iter().take_while(|event| !matches!(event.deed, Deed::HandEnd(_)));
        self.awaited.extend(of_this_hand.filter_map(|Event { deed, secret, .. }| match (deed, secret) {
            (&Deed::Drew { seat, from: End::Front }, &Secret::Drawn(tile)) => {
                Some((seat, Step::Act(Action::Draw(tile))))
            }
            (&Deed::Drew { seat, from: End::Back }, &Secret::Drawn(tile)) => Some((seat, Step::Replace(tile))),
            (&Deed::Flower { seat, tile }, _) => Some((seat, Step::Flower(tile))),
            _ => None,
        }));
        Ok(())
    }

    /// A record leaves passes out. This makes them, until the window that is open has closed.
    fn pass(&mut self) -> Result<(), String> {
        while let Some(seat) = self.game.table().window.as_ref().and_then(|_| self.game.waiting_on().next()) {
            self.apply(seat, Move::Pass)?;
        }
        Ok(())
    }

    /// Why a step is not what the engine did next.
    fn mismatch(seat: Seat, step: Step, awaited: Option<(Seat, Step)>) -> String {
        let drawn = |step| {
            if let Step::Act(Action::Draw(tile)) | Step::Replace(tile) = step { Some(named(tile)) } else { None }
        };
        match (awaited, drawn(step)) {
            (Some((other, Step::Flower(tile))), _) if step == Step::Act(Action::Discard(tile)) => {
                format!("seat {other} discards a flower, which cannot be followed")
            }
            (Some((other, Step::Flower(_))), _) => {
                format!("seat {other} keeps a flower in hand, which cannot be followed")
            }
            (Some((other, next)), Some(tile)) if other == seat && drawn(next) != Some(tile) => {
                format!("seat {seat} draws {tile}, but the wall has {} next", drawn(next).unwrap_or_default())
            }
            (Some((other, _)), _) => format!("the record leaves out a draw by seat {other}"),
            (None, _) => format!("it is not the turn of seat {seat} to draw"),
        }
    }

    fn choice(&self, action: Action) -> Result<Move, String> {
        let offered = self.game.board().offered;
        let (choice, claimed) = match action {
            Action::Discard(tile) => (Move::Discard { tile }, None),
            Action::ConcealedKong(tile) | Action::PromotedKong(tile) => (Move::Kong { tile: Some(tile) }, None),
            Action::Pung(tile) => (Move::Pung, tile),
            Action::ClaimedKong(tile) => (Move::Kong { tile: None }, tile),
            Action::Win(tile) => (Move::Win, tile),
            Action::Chow(middle) => {
                let held = offered.and_then(|offered| held_for_chow(middle, offered));
                (Move::Chow { tiles: held.ok_or("the chow does not have the tile on offer in it")? }, None)
            }
            Action::Draw(_) => unreachable!("the engine draws by itself"),
        };
        match claimed.zip(offered).filter(|(claimed, offered)| claimed != offered) {
            Some((claimed, offered)) => {
                Err(format!("{} is claimed, but {} is on offer", named(claimed), named(offered)))
            }
            None => Ok(choice),
        }
    }

    fn follow(&mut self, seat: Seat, step: Step) -> Result<(), String> {
        if self.is_over() && self.awaited.is_empty() {
            return Err("the hand has ended already".into());
        }
        match step {
            Step::FalseWin => Err(format!("seat {seat} calls a false win, after which the hand cannot be followed")),
            Step::Flower(_) | Step::Replace(_) | Step::Act(Action::Draw(_)) => {
                self.pass()?;
                let awaited = self.awaited.pop_front();
                if awaited == Some((seat, step)) { Ok(()) } else { Err(Referee::mismatch(seat, step, awaited)) }
            }
            Step::Act(_) if !self.awaited.is_empty() => Err(Referee::mismatch(seat, step, self.awaited.pop_front())),
            Step::Act(action) => {
                let choice = self.choice(action)?;
                self.apply(seat, choice)?;
                // Whoever could have beaten a claim did not, but a discard stays on offer.
                let is_claim = !matches!(choice, Move::Discard { .. } | Move::Kong { tile: Some(_) });
                if is_claim { self.pass() } else { Ok(()) }
            }
        }
    }

    /// Follows the record to its end.
    fn follow_all(&mut self, record: &OnlineHand, steps: &[Numbered]) -> Result<(), Fault> {
        for &(number, seat, step) in steps {
            self.place = Place::Action { hand: record.seated.hand_no, number };
            self.follow(seat, step).map_err(|cause| (number, cause))?;
        }
        if let Some(fault) = &record.unreadable {
            return Err(fault.clone());
        }
        let last = record.steps.last().map_or(0, |(number, ..)| *number);
        if self.game.board().is_last_of_wall() && !self.is_over() {
            self.pass().map_err(|cause| (last, cause))?;
        }
        let end = self.game.history().first().ok_or((last, "the record stops before the hand ends".into()))?;
        difference(record, end).map_or(Ok(()), |cause| Err((last, cause)))
    }
}

/// How the site's score differs from ours.
fn difference(record: &OnlineHand, end: &HandEnd) -> Option<String> {
    let shown = |scores: [i32; 4]| scores.map(|score| format!("{score:+}")).join(" ");
    let points = record.ending.points.filter(|points| *points != end.points);
    let payments = record.ending.payments.filter(|payments| *payments != end.deltas);
    let of_points =
        points.map(|points| format!("the record gives the win {points} points, and we count {}", end.points));
    of_points.or(payments.map(|paid| format!("the record pays {}, and we count {}", shown(paid), shown(end.deltas))))
}

pub(super) fn replay(record: &OnlineHand) -> Match {
    let hand = record.seated.hand_no;
    let (game, places, fault) = match opening(record) {
        Err(fault) => (None, Vec::new(), Some(fault)),
        Ok((game, steps)) => {
            let place = Place::Action { hand, number: 0 };
            let mut referee = Referee { game, places: Vec::new(), place, awaited: VecDeque::new() };
            let fault = referee.follow_all(record, steps).err();
            (Some(referee.game), referee.places, fault)
        }
    };
    let problem = fault.map(|(number, cause)| Problem { place: Place::Action { hand, number }, cause }.to_string());
    let mut report =
        Report::new(Some(record.name.clone()), game.as_ref().and_then(|game| game.history().first()), problem);
    report.scores = record.ending.payments.or(report.scores);
    Match { players: record.players.to_vec(), seated: Some(record.seated.clone()), ..Match::new(report, game, places) }
}
