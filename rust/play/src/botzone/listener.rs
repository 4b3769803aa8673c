//! A bot's side of the protocol: requests become a seat's knowledge, and moves become answers.

use super::{Act, ProtocolError, Request, Response};
use crate::players::Player;
use mahjong::{Bag, Hand, Kind, KindSet, MeldKind, Seat, Wind};
use plumbing::Excerpt;
use records::middle_of_chow;
use table::game::{Board, Deed, End, KongSort, Left, Move, OWN_WALL, Phase, Terms};
use table::seat::{Heard, Impossible, Knowledge, Private};

/// One seat of one match.
#[derive(Clone, Debug, Default)]
pub struct Listener {
    seated: Option<(Seat, Wind)>,
    known: Option<Knowledge<'static>>,
    /// The tile of the concealed kong that the latest answer asked for, which the judge does not repeat.
    kong: Option<Kind>,
}

fn events_of(board: &Board, seat: Seat, act: Act, own_kong: Option<Kind>) -> Result<Vec<Heard>, Impossible> {
    let discard = |tile| Heard::public(Some(seat), Deed::Moved(Move::Discard { tile }));
    let kong = |tile, how| Heard::public(Some(seat), Deed::Kong { tile, how });
    let offered = board.offered.ok_or(Impossible::OutOfTurn);
    let claimed =
        |meld, tiles| Ok(Heard::public(None, Deed::Claimed { seat, meld, tiles, tile: offered?, from: board.turn }));
    let alike = |meld: MeldKind| claimed(meld, Bag::copies(KindSet::of(offered?), meld.size()));
    Ok(match act {
        Act::Draw => vec![Heard::public(None, draw(board, seat))],
        Act::Discard(tile) => vec![discard(tile)],
        Act::Pung { then } => vec![alike(MeldKind::Pung)?, discard(then)],
        Act::Chow { middle, then } => {
            let kinds: KindSet = (-1..=1).filter_map(|ranks| middle.shifted(ranks)).collect();
            vec![claimed(MeldKind::Chow, kinds.into())?, discard(then)]
        }
        Act::Kong(_) if board.phase == Phase::Discard => vec![kong(own_kong, KongSort::Concealed)],
        Act::Kong(_) => vec![alike(MeldKind::Kong)?],
        Act::Promote(tile) => vec![kong(Some(tile), KongSort::Promoted)],
    })
}

fn draw(board: &Board, seat: Seat) -> Deed {
    Deed::Drew { seat, from: if board.replacement.is_some() { End::Back } else { End::Front } }
}

impl Listener {
    /// What the seat knows, once it has been dealt its tiles.
    pub fn knowledge(&self) -> Option<&Knowledge<'static>> {
        self.known.as_ref()
    }

    /// Takes in a request. The one that gives the seat begins a new match.
    pub fn hear(&mut self, request: Request) -> Result<(), ProtocolError> {
        self.follow(request)
            .map_err(|cause| ProtocolError::Impossible { line: Excerpt::of(&request.to_string()), cause })
    }

    fn follow(&mut self, request: Request) -> Result<(), Impossible> {
        match (request, &mut self.known) {
            (Request::Seated(seat, wind), _) => *self = Listener { seated: Some((seat, wind)), ..Listener::default() },
            (Request::Dealt(tiles), None) => {
                let (seat, prevailing) = self.seated.ok_or(Impossible::OutOfTurn)?;
                let left = Left::Separate([OWN_WALL as u8; 4]);
                let board = Board { terms: Terms::BOTZONE, hand_no: 1, prevailing, left, ..Board::default() };
                self.known = Some(Knowledge::at(board, seat, Hand::from_bag(tiles), None));
            }
            (_, None) => return Err(Impossible::NoDeal),
            (Request::Dealt(_), Some(_)) => return Err(Impossible::OutOfTurn),
            (Request::Did(seat, Act::Draw), Some(known)) if seat == known.seat => return Err(Impossible::OutOfTurn),
            (Request::Drew(tile), Some(known)) => {
                known.hear(&Heard {
                    actor: None,
                    deed: draw(&known.board, known.seat),
                    private: Private::Drawn(tile),
                })?;
            }
            (Request::Did(seat, act), Some(known)) => {
                let own_kong = self.kong.filter(|_| seat == known.seat);
                events_of(&known.board, seat, act, own_kong)?.iter().try_for_each(|heard| known.hear(heard))?;
            }
        }
        Ok(())
    }

    /// Takes in the answer that the seat gave.
    pub fn answered(&mut self, response: Response) {
        self.kong = if let Response::Do(Act::Kong(tile)) = response { tile } else { None };
    }

    /// The player's answer to the latest request.
    pub fn answer(&mut self, player: &mut impl Player) -> Response {
        let known = self.known.as_ref().filter(|known| known.legal.moves().next().is_some());
        let response = known.and_then(|known| response_of(known, player)).unwrap_or(Response::Pass);
        self.answered(response);
        response
    }
}

fn response_of(known: &Knowledge, player: &mut impl Player) -> Option<Response> {
    let choice = player.choose(known)?;
    let mut then = || player.choose(&known.after_melding(choice)?)?.discard();
    Some(Response::Do(match choice {
        Move::Pass => return Some(Response::Pass),
        Move::Win => return Some(Response::Win),
        Move::Discard { tile } => Act::Discard(tile),
        Move::Kong { tile: Some(tile) } if known.hand.exposed_pung_of(tile).is_some() => Act::Promote(tile),
        Move::Kong { tile } => Act::Kong(tile),
        Move::Pung => Act::Pung { then: then()? },
        Move::Chow { tiles } => Act::Chow { middle: middle_of_chow(tiles, known.board.offered?), then: then()? },
    }))
}
