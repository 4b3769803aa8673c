//! What a line asks of its position: `why`, `aim` and `effort`.

use advice::{Advice, AdviceError, Aim, Brief, Effort, Sort, Why};
use mahjong::Named;
use mahjong::notation::{Fault, Spelling};
use plumbing::Excerpt;
use plumbing::parallel::Cores;
use table::game::Move;
use table::line::{Key, Seated, SettingError, Settings, Situation, SituationError, coded_tile};
use table::seat::Knowledge;

/// Those three settings, once they have been read.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs, reason = "each field is the setting of that name")]
pub struct Asked {
    pub why: Option<Why>,
    pub aim: Aim,
    pub effort: Effort,
}

fn named<T: Named + Default>(settings: &Settings, key: Key) -> Result<T, SettingError> {
    settings.asked(key).map_or(Ok(T::default()), T::from_name).map_err(|error| SettingError::Name { key, error })
}

/// A call by its name, a tile to throw, or a chow or kong with its tiles, as [`Move`] prints it.
fn why(text: &str, spelling: Spelling) -> Result<Why, SettingError> {
    if let Some(why) = Sort::from_name(text).ok().map(Why::Call).or_else(|| coded_tile(text, spelling).map(Why::throw))
    {
        return Ok(why);
    }
    let (call, tiles) = ["chow with ", "kong "]
        .into_iter()
        .find_map(|call| Some((call, text.strip_prefix(call)?)))
        .unwrap_or(("", text));
    let wrong = |wanted: &str| SettingError::Value {
        key: Key::Why,
        wanted: wanted.into(),
        found: Excerpt::of(text).to_string(),
    };
    let written = spelling.read(tiles).map_err(|error| match error.fault {
        Fault::OnlyB(_) => SettingError::Tiles { key: Key::Why, error },
        _ => wrong("a tile, or pass, chow, pung, kong or win"),
    })?;
    match (call, &written.loose[..]) {
        _ if !written.hand.melds().is_empty() => Err(SettingError::Meld { key: Key::Why }),
        ("", &[tile]) => Ok(Why::throw(tile)),
        ("kong ", &[tile]) => Ok(Why::Move(Move::Kong { tile: Some(tile) })),
        ("chow with ", &[low, high]) => Ok(Why::Move(Move::Chow { tiles: [low, high] })),
        _ => Err(wrong("one tile")),
    }
}

impl Asked {
    /// Reads them, with any tile in this spelling.
    #[inline]
    pub fn of(settings: &Settings, spelling: Spelling) -> Result<Asked, SettingError> {
        let (aim, effort) = (named(settings, Key::Aim)?, named(settings, Key::Effort)?);
        Ok(Asked { why: settings.asked(Key::Why).map(|text| why(text, spelling)).transpose()?, aim, effort })
    }

    /// Reads all that can be read of some settings before there is a hand, as of a command's options.
    pub fn check_early(settings: &mut Settings) -> Result<(), SettingError> {
        settings.read_tiles_early()?;
        match Asked::of(settings, settings.dialect.unwrap_or_default().into()) {
            Err(SettingError::Tiles { .. }) => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    /// What advice is asked for, by these and by the other settings.
    pub fn brief(self, settings: &Settings, cores: Cores) -> Brief {
        let (Asked { why, aim, effort }, usual) = (self, Brief::default());
        let targets = settings.targets.map_or(usual.targets, |count| count as usize);
        let is_early =
            settings.surroundings.as_ref().and_then(|table| table.hand_no).is_some_and(|(hand, last)| hand < last);
        let lists_needs = aim == Aim::Place || settings.totals().is_some() && !is_early;
        Brief { why, aim, effort, cores, targets, lists_needs, ..usual }
    }
}

/// The position that a line describes, and the advice that it asks for.
pub fn advise(line: &Situation, cores: Cores) -> Result<(Seated, Advice), SituationError> {
    answer(line, cores, Advice::toward)
}

/// The same, with whatever this makes of the position and the brief.
pub fn answer<T>(
    line: &Situation,
    cores: Cores,
    advise: impl FnOnce(&Knowledge, &Brief) -> Result<T, AdviceError>,
) -> Result<(Seated, T), SituationError> {
    let (seated, brief) = (line.seated()?, Asked::of(&line.settings, line.spelling)?.brief(&line.settings, cores));
    if brief.aim == Aim::Place && line.settings.totals().is_none() {
        return Err(SituationError::NoTotals);
    }
    let advice = advise(&seated.known, &Brief { win: seated.win, ..brief }).map_err(|error| {
        let key = matches!(error, AdviceError::Why { .. }).then_some(Key::Why);
        SituationError::Unanswerable { key, cause: error.to_string() }
    })?;
    Ok((seated, advice))
}
