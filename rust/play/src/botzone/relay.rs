//! The judge's side of the protocol: one seat's events become requests, and its answers become moves.

use super::reply::Reply;
use super::{Act, Form, Memory, ProtocolError, Request, Response};
use mahjong::{Kind, MeldKind};
use plumbing::Excerpt;
use records::held_for_chow;
use serde_json::{Value, json};
use std::collections::VecDeque;
use table::game::{Deed, KongSort, Move};
use table::seat::{Heard, Knowledge, Private};

/// The megabytes that the site allows a program. We tell programs so, but do not hold them to it.
const MEMORY_LIMIT: u32 = 256;

/// A claim that is not legal. The judge examines claims in order, so this forfeits only if none before it stands.
#[derive(Clone, Debug)]
pub struct Overreach {
    /// Its sort.
    pub claim: Move,
    /// What is wrong with it.
    pub fault: ProtocolError,
}

/// The conversation with the program in one seat, for one match.
#[derive(Clone, Debug, Default)]
pub struct Relay {
    form: Form,
    /// The requests so far. Those past the responses have not been answered.
    requests: Vec<Request>,
    responses: Vec<String>,
    memory: Memory,
    /// A chow or pung is told with the discard that follows it. This is its sort, and its middle tile.
    untold_claim: Option<(MeldKind, Kind)>,
    /// The moves that the latest answer asked for.
    intended: VecDeque<Move>,
}

impl Relay {
    /// A conversation in this form, with a program that has kept this from its earlier matches.
    pub fn new(form: Form, globaldata: Option<Value>) -> Relay {
        Relay { form, memory: Memory { data: None, globaldata }, ..Relay::default() }
    }

    /// What the program has asked to be given back.
    pub const fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Turns the seat's next event into the requests that tell of it.
    pub fn hear(&mut self, heard: &Heard) {
        let act = match (&heard.deed, &heard.private) {
            (_, Private::Dealt(known) | Private::Placed(known)) => {
                return self.requests.extend([
                    Request::Seated(known.seat, known.board.prevailing),
                    Request::Dealt(known.hand.concealed()),
                ]);
            }
            (_, &Private::Drawn(tile)) => return self.requests.push(Request::Drew(tile)),
            (&Deed::Drew { seat, .. }, _) => return self.requests.push(Request::Did(seat, Act::Draw)),
            (&Deed::Claimed { seat, meld: MeldKind::Kong, .. }, _) => {
                return self.requests.push(Request::Did(seat, Act::Kong(None)));
            }
            (&Deed::Claimed { meld, tiles, .. }, _) => {
                return self.untold_claim = tiles.tiles().nth(1).map(|middle| (meld, middle));
            }
            (&Deed::Moved(Move::Discard { tile: then }), _) => match self.untold_claim.take() {
                Some((MeldKind::Chow, middle)) => Act::Chow { middle, then },
                Some(_) => Act::Pung { then },
                None => Act::Discard(then),
            },
            (&Deed::Kong { tile: Some(tile), how: KongSort::Promoted }, _) => Act::Promote(tile),
            (Deed::Kong { .. }, _) => Act::Kong(None),
            _ => return,
        };
        self.requests.extend(heard.actor.map(|seat| Request::Did(seat, act)));
    }

    /// The requests that have not been answered, oldest first.
    pub fn unanswered(&self) -> &[Request] {
        &self.requests[self.responses.len()..]
    }

    /// Whether nothing has been answered yet, so that the program must be started afresh.
    pub fn is_new(&self) -> bool {
        self.responses.is_empty()
    }

    /// What to write to the program for the oldest of those. One that has been kept running gets the bare request,
    /// and any other the whole history, what it asked to keep, and in JSON the seconds that it has.
    pub fn input(&self, is_running: bool, time_limit: f64) -> String {
        let mut requests: Vec<_> =
            self.requests.iter().take(self.responses.len() + 1).map(Request::to_string).collect();
        let [data, globaldata] =
            [&self.memory.data, &self.memory.globaldata].map(|kept| kept.clone().unwrap_or_else(|| "".into()));
        let text = match self.form {
            _ if is_running => requests.pop().unwrap_or_default(),
            Form::Json => {
                let time_limit = if time_limit.fract() == 0.0 { json!(time_limit as u32) } else { json!(time_limit) };
                let history = json!({
                    "requests": requests, "responses": self.responses, "data": data, "globaldata": globaldata,
                    "time_limit": time_limit, "memory_limit": MEMORY_LIMIT,
                });
                history.to_string()
            }
            Form::Simple => {
                let mut lines = vec![requests.len().to_string()];
                for (turn, request) in requests.into_iter().enumerate() {
                    lines.extend([request].into_iter().chain(self.responses.get(turn).cloned()));
                }
                lines.extend([data, globaldata].map(|kept| kept.as_str().unwrap_or_default().to_owned()));
                lines.join("\n")
            }
        };
        text + "\n"
    }

    /// Takes all that the program printed for that request. `known` is what its seat knows now. An illegal claim on a
    /// tile that another seat may yet take counts as a pass for now, and is returned.
    pub fn respond(&mut self, output: &str, known: &Knowledge) -> Result<Option<Overreach>, ProtocolError> {
        let reply = Reply::read(output, self.form)?;
        let (request, is_latest) = (self.unanswered()[0], self.unanswered().len() == 1);
        // The game goes on by itself past any request that leaves the seat no choice.
        let has_choice = is_latest && known.legal.moves().next().is_some();
        let moves = reply.answer().and_then(|answer| {
            let moves =
                if has_choice { moves_of(answer, known) } else { (answer == Response::Pass).then(VecDeque::new) };
            moves.ok_or_else(|| match answer {
                Response::Win if could_be_won_on(request, known) => ProtocolError::FalseWin,
                _ => ProtocolError::Illegal(Excerpt::of(&reply.response)),
            })
        });

        let is_contested = is_latest && known.board.offered.is_some() && known.board.turn != known.seat;
        let (intended, overreach) = match (moves, claim_in(&reply.response).filter(|_| is_contested)) {
            (Ok(moves), _) => (moves, None),
            (Err(fault), Some(claim)) => {
                (has_choice.then_some(Move::Pass).into_iter().collect(), Some(Overreach { claim, fault }))
            }
            (Err(fault), None) => return Err(fault),
        };
        self.intended = intended;
        self.responses.push(reply.response);
        self.memory.data = reply.memory.data.or(self.memory.data.take());
        self.memory.globaldata = reply.memory.globaldata.or(self.memory.globaldata.take());
        Ok(overreach)
    }

    /// The next move that the latest answer asked for.
    pub fn take_move(&mut self) -> Option<Move> {
        self.intended.pop_front()
    }
}

/// Whether the request gives the seat a tile, or offers it another's.
fn could_be_won_on(request: Request, known: &Knowledge) -> bool {
    match request {
        Request::Drew(_) => true,
        Request::Did(seat, act) => seat != known.seat && !matches!(act, Act::Draw | Act::Kong(_)),
        Request::Seated(..) | Request::Dealt(_) => false,
    }
}

/// The sort of claim that an answer makes, legal or not.
fn claim_in(response: &str) -> Option<Move> {
    match response.split(' ').next()? {
        "HU" if response == "HU" => Some(Move::Win),
        "PENG" | "GANG" => Some(Move::Pung),
        "CHI" => Some(Move::Chow { tiles: Default::default() }),
        _ => None,
    }
}

/// The one or two moves that an answer stands for, if they are legal.
fn moves_of(response: Response, known: &Knowledge) -> Option<VecDeque<Move>> {
    let is_promotion = |tile| known.hand.exposed_pung_of(tile).is_some();
    let (choice, then) = match response {
        Response::Pass => (Move::Pass, None),
        Response::Win => (Move::Win, None),
        Response::Do(Act::Discard(tile)) => (Move::Discard { tile }, None),
        Response::Do(Act::Kong(tile)) if !tile.is_some_and(is_promotion) => (Move::Kong { tile }, None),
        Response::Do(Act::Promote(tile)) if is_promotion(tile) => (Move::Kong { tile: Some(tile) }, None),
        Response::Do(Act::Pung { then }) => (Move::Pung, Some(then)),
        Response::Do(Act::Chow { middle, then }) => {
            (Move::Chow { tiles: held_for_chow(middle, known.board.offered?)? }, Some(then))
        }
        Response::Do(_) => return None,
    };
    let is_held = |tile| known.hand_after(choice).is_some_and(|hand| hand.concealed().kinds().contains(tile));
    let moves = [choice].into_iter().chain(then.map(|tile| Move::Discard { tile }));
    // The judge lets a seat whose own wall is empty claim a kong, which draws the hand.
    let is_last_kong = choice == Move::Kong { tile: None } && known.legal.pung && known.hand_after(choice).is_some();
    ((known.legal.allows(choice) || is_last_kong) && then.is_none_or(is_held)).then(|| moves.collect())
}
