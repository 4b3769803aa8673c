//! A person's game, as the app shows it between two of their moves.

use crate::counsel::Counsel;
use crate::scene::{Closing, Placing, Scene, Viewer};
use mahjong::{Kind, KindSet, MeldKind};
use play::advice::Advice;
use play::game::{Deed, Move};
use play::review::Decision;
use play::seat::Heard;
use play::session::Session;
use serde::Serialize;
use speech::{Format, capitalised};

/// A move that is no discard, with its button's words.
#[derive(Serialize)]
struct Call {
    #[serde(rename = "move")]
    choice: Move,
    words: String,
}

/// All that the screen shows of a game.
#[derive(Serialize)]
pub struct Standing {
    scene: Scene,
    /// What the others have done since the person's last move, in this hand.
    news: Vec<String>,
    discards: KindSet,
    calls: Vec<Call>,
    can_undo: bool,
    /// How many hands have ended, and how the latest did.
    hands_played: usize,
    closing: Option<Closing>,
    /// The places, once the game is over.
    result: Option<Vec<Placing>>,
}

fn news(heard: &Heard, session: &Session, viewer: Viewer) -> Option<String> {
    let format = viewer.format;
    let who = |seat| Some(seat).filter(|seat| *seat != session.seat()).map(|seat| viewer.who(session.seat(), seat));
    let kong = |tile: Kind| format.tiles([tile; 4]);
    Some(match heard.deed {
        Deed::Moved(Move::Discard { tile }) => say!(format, NewsThrew, who(heard.actor?)?, format.tile(tile)),
        Deed::Flower { seat, tile } => say!(format, NewsFlower, viewer.who(session.seat(), seat), format.tile(tile)),
        Deed::Kong { tile: Some(tile), .. } => say!(format, NewsKong, who(heard.actor?)?, kong(tile)),
        Deed::Kong { tile: None, .. } => say!(format, NewsHiddenKong, who(heard.actor?)?),
        Deed::Claimed { seat, meld: MeldKind::Chow, tiles, .. } => {
            say!(format, NewsChow, who(seat)?, format.tiles(tiles.tiles()))
        }
        Deed::Claimed { seat, meld: MeldKind::Pung, tiles, .. } => {
            say!(format, NewsPung, who(seat)?, format.tiles(tiles.tiles()))
        }
        Deed::Claimed { seat, tile, .. } => say!(format, NewsKong, who(seat)?, kong(tile)),
        _ => return None,
    })
}

impl Standing {
    /// Takes the session's news, and shows its table.
    pub fn of(session: &mut Session, format: Format) -> Standing {
        let (heard, session) = (session.take_news(), &*session);
        let (viewer, known) = (Viewer { format, players: &[], numbers_hands: true }, session.known());
        let of_this_hand = heard.rsplit(|heard| matches!(heard.deed, Deed::HandEnd(_))).next().unwrap_or_default();
        let call = |choice| Call { choice, words: capitalised(&format.move_words(Some(choice))) };
        Standing {
            scene: viewer.scene(&known),
            news: of_this_hand.iter().filter_map(|heard| news(heard, session, viewer)).collect(),
            discards: known.legal.discards.when(!session.is_over()),
            calls: session.calls().into_iter().map(call).collect(),
            can_undo: session.can_undo(),
            hands_played: session.game().history().len(),
            closing: session.last_close().map(|close| viewer.closing(&close)),
            result: session.is_over().then(|| viewer.result(session.seat(), known.board.totals, true)),
        }
    }
}

/// Advice for the person's move.
pub fn hint(session: &Session, format: Format) -> Option<Counsel> {
    let known = session.known();
    Some(Counsel::new(&Advice::toward(&known, &session.brief()).ok()?, &known, format))
}

/// What a coach says of a move that the person is about to make; nothing unless it is a mistake.
pub fn remark(session: &Session, choice: Move, format: Format) -> Option<String> {
    let Decision { lost, advice, known, .. } =
        Decision::of(&session.known(), choice).filter(|decision| decision.mistake)?;
    let verdict = say!(format, LostVerdict, format.move_words(Some(choice)), format!("{lost:.1}"));
    let mut clauses = format.clauses(&known, &advice);
    clauses[0] = say!(format, BetterWas, clauses[0]);
    Some(format.sentences([verdict].into_iter().chain(clauses)))
}
