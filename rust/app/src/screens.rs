//! What each screen asks. These routes are private to the page, and may change with it.

use crate::message::{Refusal, Response, read};
use crate::public::{CAPS, reviews};
use command::sheet::Kept;
use command::{Card, Draft, Edit, Format, Lang, LineError, ReviewPage};
use mahjong::score::Fan;
use play::game::{Game, Move, Saved, Seed, Setup, Sitting};
use play::parallel::Cores;
use play::session::Session;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use views::game::{self, Standing};

/// Far more than a game of 16 hands has.
const MOST_ENTRIES: usize = 500;

/// Reads a request, and the format of its language.
fn asked<T: DeserializeOwned>(body: &[u8]) -> Result<(T, Format), Refusal> {
    #[derive(Deserialize)]
    struct InLanguage {
        #[serde(default)]
        lang: Lang,
    }
    let InLanguage { lang } = read(body)?;
    Ok((read(body)?, Format { lang, ..Format::default() }.for_page()))
}

/// A line, after any edit, with its answer. A line that has none still has its tiles, so that they can be mended.
pub(crate) fn hand(body: &[u8], _: Cores) -> Result<Response, Refusal> {
    #[derive(Deserialize)]
    struct Asked {
        line: String,
        edit: Option<Edit>,
    }
    let (Asked { line, edit }, format) = asked(body)?;
    let draft = Draft::read(&line).map_err(Refusal::impossible)?;
    let (line, draft) = match edit {
        None => (line, draft),
        Some(edit) => draft.edited(edit).map(|draft| (draft.line(), draft)).map_err(without_column)?,
    };
    let card = Card::of(&line, format, CAPS);
    let (card, problem) = (card.as_ref().ok(), card.as_ref().err().map(LineError::to_string));
    Ok(Response::json(200, &json!({"line": line, "draft": draft, "card": card, "problem": problem})))
}

/// An edit is refused by a line that the person never saw, so a place in it would only puzzle them.
fn without_column(error: LineError) -> Refusal {
    Refusal::impossible(error.to_string().replace(&format!(" (column {})", error.column()), ""))
}

pub(crate) fn fan(body: &[u8], _: Cores) -> Result<Response, Refusal> {
    #[derive(Deserialize)]
    struct Asked {
        key: Fan,
    }
    let (Asked { key }, format) = asked(body)?;
    let example = Draft::read(key.example()).expect("an example is a good line");
    Ok(Response::json(
        200,
        &json!({"name": format.fan(key), "points": key.points(), "meaning": format.meaning(key), "example": example}),
    ))
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Action {
    Start { seed: String, level: u8, hands: u8 },
    Look,
    Hint,
    Undo,
    Move { choice: Move, is_coached: bool },
}

fn session(saved: &str, action: &Action) -> Result<Session, Box<dyn std::error::Error>> {
    if let Action::Start { seed, level, hands } = action {
        let setup = Setup { hands: Some(*hands), ..Setup::new(Seed::new(seed.as_bytes())?) };
        return Ok(Session::new(Game::new(setup)?, Sitting { seat: None, level: Some(*level) })?);
    }
    let saved = Saved::read(saved)?;
    let mut game = saved.opening.clone();
    saved.play(|seat, choice| game.apply(seat, choice))?;
    Ok(Session::new(game, saved.sitting)?)
}

/// A game after the person's action and the bots' replies.
pub(crate) fn play(body: &[u8], _: Cores) -> Result<Response, Refusal> {
    #[derive(Deserialize)]
    struct Asked {
        #[serde(default)]
        game: String,
        action: Action,
    }
    let (Asked { game, action }, format) = asked(body)?;
    let (mut session, mut remark) = (session(&game, &action).map_err(Refusal::impossible)?, None);
    match action {
        Action::Undo => _ = session.undo(),
        Action::Move { choice, is_coached } => {
            remark = is_coached.then(|| game::remark(&session, choice, format)).flatten();
            session.apply(choice).map_err(|refusal| Refusal::new(409, refusal.message()))?;
        }
        Action::Start { .. } | Action::Look | Action::Hint => {}
    }
    while session.let_bot_move() {}
    let hint = matches!(action, Action::Hint).then(|| game::hint(&session, format)).flatten();
    let standing = Standing::of(&mut session, format);
    Ok(Response::json(200, &json!({"game": session.to_json(), "standing": standing, "hint": hint, "remark": remark})))
}

pub(crate) fn review(body: &[u8], cores: Cores) -> Result<Response, Refusal> {
    #[derive(Deserialize)]
    struct File {
        name: String,
        text: String,
    }
    #[derive(Deserialize)]
    struct Asked {
        files: Vec<File>,
    }
    let (Asked { files }, format) = asked(body)?;
    let (reviews, omissions) = reviews(files.iter().map(|file| (&*file.name, file.text.as_bytes())), cores)?;
    let mut page = ReviewPage::new(format);
    reviews.iter().for_each(|review| page.add(review));
    omissions.iter().for_each(|omission| page.omit(omission));
    Ok(Response::json(200, &page))
}

pub(crate) fn sheet(body: &[u8], _: Cores) -> Result<Response, Refusal> {
    let (kept, format): (Kept, _) = asked(body)?;
    if kept.entries() > MOST_ENTRIES {
        return Err(Refusal::too_large(format!("a sheet is limited to {MOST_ENTRIES} rows here")));
    }
    Ok(Response::json(200, &kept.tally(format).map_err(Refusal::impossible)?))
}
