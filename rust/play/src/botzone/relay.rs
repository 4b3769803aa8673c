//! The judge's side of the protocol: one seat's events become requests, and its answers become moves.

use super::log::held_for_chow;
use super::{Act, Form, ProtocolError, Request, Response};
use crate::game::{Deed, KongSort, Move};
use crate::seat::{Heard, Knowledge, Private};
use mahjong::{Kind, MeldKind};
use serde::Deserialize;
use std::collections::VecDeque;
use words::Excerpt;

/// The conversation with the program in one seat, for one match.
#[derive(Clone, Debug, Default)]
pub struct Relay {
    form: Form,
    /// The requests so far. Those past the responses have not been answered.
    requests: Vec<Request>,
    responses: Vec<Response>,
    /// A chow or pung is told with the discard that follows it. This is its sort, and its middle tile.
    untold_claim: Option<(MeldKind, Kind)>,
    /// The moves that the latest answer asked for.
    intended: VecDeque<Move>,
}

impl Relay {
    /// A conversation in this form.
    pub fn new(form: Form) -> Relay {
        Relay { form, ..Relay::default() }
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

    /// What to write to the program for the oldest of those: the request alone if it has been kept running.
    pub fn input(&self, is_running: bool) -> String {
        let requests: Vec<_> = self
            .requests
            .iter()
            .take(self.responses.len() + 1)
            .skip(if is_running { self.responses.len() } else { 0 })
            .map(Request::to_string)
            .collect();
        let responses = self.responses.iter().map(Response::to_string);
        let text = match (self.form, is_running) {
            (Form::Simple, true) => requests.concat(),
            (Form::Json, true) => serde_json::json!(requests.concat()).to_string(),
            (Form::Json, false) => {
                serde_json::json!({ "requests": requests, "responses": responses.collect::<Vec<_>>() }).to_string()
            }
            (Form::Simple, false) => {
                let exchanges: String = responses
                    .zip(&requests)
                    .map(|(response, request)| [request, "\n", &response, "\n"].concat())
                    .collect();
                format!("{}\n{exchanges}{}", requests.len(), requests.last().map_or("", |last| last))
            }
        };
        text + "\n"
    }

    /// Takes the program's answer to that request. `known` is what its seat knows now.
    pub fn respond(&mut self, line: &str, known: &Knowledge) -> Result<(), ProtocolError> {
        #[derive(Deserialize)]
        struct Wrapped {
            response: String,
        }
        let unwrapped = || {
            serde_json::from_str(line)
                .map_err(|_| ProtocolError::unreadable(line, "it is not a JSON object with a response"))
        };
        let response = if self.form == Form::Json {
            unwrapped().and_then(|Wrapped { response }| response.parse())
        } else {
            line.parse()
        }?;

        // The game goes on by itself past any request that leaves the seat no choice.
        let has_choice = self.unanswered().len() == 1 && known.legal.moves().next().is_some();
        let moves =
            if has_choice { moves_of(response, known) } else { (response == Response::Pass).then(VecDeque::new) };
        self.intended = moves.ok_or_else(|| ProtocolError::Illegal(Excerpt::of(&response.to_string())))?;
        self.responses.push(response);
        Ok(())
    }

    /// The next move that the latest answer asked for.
    pub fn take_move(&mut self) -> Option<Move> {
        self.intended.pop_front()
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
    (known.legal.allows(choice) && then.is_none_or(is_held)).then(|| moves.collect())
}
