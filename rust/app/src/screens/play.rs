//! The Play screen. The browser holds a game as its saved text, and each request plays that again.

use super::{Answered, Asker};
use crate::message::Refusal;
use mahjong::score::Fan;
use play::advice::Effort;
use play::game::{Game, Move, SaveError, Saved, Seed, Setup, Sitting, Terms};
use play::players::Level;
use play::seat::Knowledge;
use serde::{Deserialize, Serialize};
use speech::{Message, Refused, say};
use study::session::Session;
use views::complaint::Complaint;
use views::counsel::Counsel;
use views::game::{self, GameView};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "lowercase")]
pub(super) enum Action {
    Start {
        seed: String,
        level: u8,
        hands: u8,
        minimum: u16,
    },
    /// Plays on from the position that has this line. The seed deals the tiles that it does not show.
    Continue {
        seed: String,
        line: String,
        level: u8,
    },
    /// One hand against the gentlest bots, which is dealt near a fan.
    Practise {
        seed: String,
        fan: Fan,
    },
    Look,
    Undo,
    Move {
        choice: Move,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayQuestion {
    game: String,
    /// How many hands the person has seen end.
    hands_seen: usize,
    action: Action,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Played {
    game: String,
    view: GameView,
    /// The move that an undo has removed.
    taken_back: Option<Move>,
    /// The same in words.
    undone: Option<Message>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HintQuestion {
    game: String,
    effort: Effort,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RemarkQuestion {
    game: String,
    hands_seen: usize,
    taken_back: Option<Move>,
}

fn started(seed: &str, level: u8, hands: u8, minimum: u16) -> Result<Session, Box<dyn std::error::Error>> {
    let usual = Terms::USUAL;
    let terms = Terms { minimum: minimum.min(usual.minimum), last_hand: hands.clamp(1, usual.last_hand), ..usual };
    let setup = Setup { terms, ..Setup::new(Seed::new(seed.as_bytes())?) };
    Ok(Session::new(Game::new(setup)?, Sitting { seat: None, level: Some(level) })?)
}

fn continued(seed: &str, line: &str, level: u8) -> Result<Session, Box<dyn std::error::Error>> {
    let known: Knowledge = line.parse()?;
    let game = play::onward::game_from(&known, Seed::new(seed.as_bytes())?)?;
    Ok(Session::new(game, Sitting { seat: Some(known.seat), level: Some(level) })?)
}

fn practised(seed: &str, fan: Fan) -> Result<Session, Box<dyn std::error::Error>> {
    let game =
        study::learn::practice_hand(fan, Seed::new(seed.as_bytes())?).ok_or("no hand can be dealt near that fan")?;
    Ok(Session::new(game, Sitting { seat: None, level: Some(1) })?)
}

fn resumed(text: &str, Asker { lang, cores }: Asker) -> Answered<Session> {
    let damaged = |error: SaveError| Complaint::new(lang, error.words(lang), Some("game"));
    let saved = Saved::read(text).map_err(damaged)?;
    let mut game = saved.opening.clone();
    saved.play(|seat, choice| game.apply(seat, choice)).map_err(damaged)?;
    let mut session = Session::new(game, saved.sitting).map_err(Refusal::impossible)?;
    session.cores = cores;
    Ok(session)
}

/// A game after the person's action and the bots' replies.
pub(super) fn play(PlayQuestion { game, hands_seen, action }: PlayQuestion, asker: Asker) -> Answered<Played> {
    let lang = asker.lang;
    let mut session = match &action {
        Action::Start { seed, level, hands, minimum } => {
            started(seed, *level, *hands, *minimum).map_err(Refusal::impossible)?
        }
        Action::Continue { seed, line, level } => continued(seed, line, *level).map_err(Refusal::impossible)?,
        Action::Practise { seed, fan } => practised(seed, *fan).map_err(Refusal::impossible)?,
        _ => resumed(&game, asker)?,
    };
    session.cores = asker.cores;
    let mut taken_back = None;
    match action {
        Action::Undo => {
            taken_back = session.last_decision().map(|(_, choice)| choice);
            session.undo();
        }
        Action::Move { choice } => session
            .apply(choice)
            .map_err(|refusal| Refusal::shown(409, lang, (refusal, session.game().board().terms).words(lang)))?,
        Action::Start { .. } | Action::Continue { .. } | Action::Practise { .. } | Action::Look => {}
    }
    // A bot that searches makes one move to a request, and the page asks again.
    while session.let_bot_move() && session.level() < Level::Searching {}
    let undone = taken_back.map(|choice| say!(lang, TookBack, session.game().board().hand_no, choice));
    Ok(Played { game: session.to_json(), view: GameView::of(&session, hands_seen, lang), taken_back, undone })
}

pub(super) fn hint(HintQuestion { game, effort }: HintQuestion, asker: Asker) -> Answered<Option<Counsel>> {
    Ok(game::hint(&resumed(&game, asker)?, effort, asker.lang))
}

pub(super) fn remark(question: RemarkQuestion, asker: Asker) -> Answered<Option<Message>> {
    Ok(game::remark(&resumed(&question.game, asker)?, question.hands_seen, question.taken_back, asker.lang))
}
