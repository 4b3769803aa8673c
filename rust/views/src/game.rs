//! A person's game, as it is shown between two of their moves.

use crate::closing::{Closing, Placing};
use crate::counsel::Counsel;
use crate::scene::{Naming, Scene, Viewer, bots_around};
use crate::stand::{Stand, Throw};
use play::advice::{Advice, Brief, Effort};
use play::game::{Deed, Move};
use play::seat::{Heard, Knowledge};
use serde::Serialize;
use speech::game::{self, Said};
use speech::{Lang, Message};
use study::review::{Decision, Reviewer, Scrutiny};
use study::session::Session;

/// One event, and the table after it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Happening {
    words: Message,
    /// The place of the seat that acted.
    actor: usize,
    /// What it called out, if it made a meld.
    cry: Option<Message>,
    scene: Scene,
}

/// A move that is no discard, with its button's words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Call {
    choice: Move,
    words: Message,
}

/// The person's move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Turn {
    throws: Vec<Throw>,
    calls: Vec<Call>,
    stand: Stand,
}

/// All that the screen shows of a game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct GameView {
    /// What has happened in this hand since the person's last move, in order, beginning with that move.
    happenings: Vec<Happening>,
    /// The table after all that.
    scene: Scene,
    /// That the hand is complete, or was, and has too few points.
    short: Option<Message>,
    /// Unless the hand is over, or a bot is still to move.
    turn: Option<Turn>,
    closing: Option<Closing>,
    /// The places, once the game is over.
    result: Option<Vec<Placing>>,
    can_undo: bool,
    /// How many hands came before this one.
    hands_before: usize,
    level: u8,
}

fn happening((heard, known): &(Heard, Knowledge), viewer: Viewer) -> Option<Happening> {
    let (lang, words) = (viewer.lang, game::news(viewer.lang, heard, |seat| viewer.name(known, seat))?);
    let (actor, cry) = match heard.deed {
        Deed::Claimed { seat, meld, .. } => (seat, Some(lang.word(meld))),
        Deed::Kong { .. } => (heard.actor?, Some(say!(lang, Kong))),
        Deed::Flower { seat, .. } => (seat, None),
        _ => (heard.actor?, None),
    };
    Some(Happening {
        words,
        actor: actor.turns_after(known.seat),
        cry: cry.map(Message::capitalised),
        scene: viewer.scene(known),
    })
}

/// What to say if the seat's hand is complete with the tile just drawn or on offer, and cannot win.
pub fn short(known: &Knowledge, has_gone_by: bool, lang: Lang) -> Option<Message> {
    let minimum = known.board.terms.minimum;
    let tally = known.tally().filter(|tally| tally.basic() < minimum && tally.inputs().1.is_some())?;
    let how = match known.board.offered {
        None => Said::DrawnShort,
        Some(_) if has_gone_by => Said::WentByShort,
        Some(_) => Said::OfferedShort,
    };
    Some(game::short(lang, how, &tally, minimum))
}

/// The same for a tile that another seat has thrown since the person's last move, if not for the present one.
pub fn latest_short(known: Option<&Knowledge>, go_round: &[(Heard, Knowledge)], lang: Lang) -> Option<Message> {
    let mut thrown = go_round.iter().rev().filter(|(heard, _)| matches!(heard.deed, Deed::Moved(Move::Discard { .. })));
    known.and_then(|known| short(known, false, lang)).or_else(|| thrown.find_map(|(_, known)| short(known, true, lang)))
}

impl Turn {
    fn of(session: &Session, lang: Lang) -> Turn {
        let known = session.known();
        let throws = Throw::all(&known, lang);
        let call = |choice| Call { choice, words: lang.word(choice).capitalised() };
        Turn { stand: Stand::of(&known, &throws, lang), throws, calls: session.calls().into_iter().map(call).collect() }
    }
}

impl GameView {
    /// Shows the first hand whose end the person has not seen. They have seen the ends of so many.
    pub fn of(session: &Session, hands_seen: usize, lang: Lang) -> GameView {
        let bots = bots_around(session.seat(), lang);
        let (viewer, known) = (Viewer { lang, naming: Naming::BySide(&bots), numbers_hands: true }, session.known());
        let played = session.game().history().len();
        let hands_before = hands_seen.min(played - usize::from(session.is_over() && played > 0));
        let (go_round, closing) =
            (session.go_round(hands_before), session.close(hands_before).map(|close| Closing::of(&close, viewer)));
        let is_asked = closing.is_none() && session.bot_to_move().is_none();
        let is_last = session.is_over() && hands_before + 1 >= played;
        GameView {
            happenings: go_round.iter().filter_map(|moment| happening(moment, viewer)).collect(),
            scene: closing.as_ref().map_or_else(|| viewer.scene(&known), |closing| closing.scene.clone()),
            short: latest_short(is_asked.then_some(&known), &go_round, lang),
            turn: is_asked.then(|| Turn::of(session, lang)),
            closing,
            result: is_last
                .then(|| Placing::all(known.board.totals, known.seat, true, |seat| viewer.who(&known, seat))),
            can_undo: session.can_undo(),
            hands_before,
            level: session.level().into(),
        }
    }
}

/// Advice for the person's move.
pub fn hint(session: &Session, effort: Effort, lang: Lang) -> Option<Counsel> {
    let known = session.known();
    Some(Counsel::of(
        &Advice::toward(&known, &Brief { effort, cores: session.cores, ..session.brief() }).ok()?,
        &known,
        lang,
    ))
}

/// What a coach says of a move that has been taken back, or else of the person's last move in the hand that they are
/// shown. It says nothing unless the second look confirms that it is a mistake.
pub fn remark(session: &Session, hands_seen: usize, taken_back: Option<Move>, lang: Lang) -> Option<Message> {
    let (known, choice) =
        taken_back.map(|choice| (session.known().into_owned(), choice)).or_else(|| session.last_decision())?;
    let is_of_earlier_hand = usize::from(known.board.hand_no - session.game().setup().hand_no) < hands_seen;
    let decision = (!is_of_earlier_hand)
        .then(|| Decision::judged_by(Reviewer { scrutiny: Scrutiny::Deep, cores: session.cores }, &known, choice))??;
    decision.mistake.then(|| speech::review::remark(lang, &decision))
}
