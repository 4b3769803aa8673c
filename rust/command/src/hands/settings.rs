//! The settings of a line, which are also the command's options.

use mahjong::notation::{Dialect, NotationError, parse_tiles};
use mahjong::plan::Goal;
use mahjong::score::{By, Context, MINIMUM, Replacement, RuleSet};
use mahjong::tiles::{BONUS, Flag};
use mahjong::{Bag, Kind, Named, UnknownName, Wind};
use words::Excerpt;

named_enum! {
    enum Key as "setting" {
        Dialect = "dialect",
        Seen = "seen",
        Win = "win",
        By = "by",
        Prevailing = "prevailing",
        Seat = "seat",
        Rules = "rules",
        LastTile = "last_tile",
        LastOfWall = "last_of_wall",
        Replacement = "replacement",
        Flowers = "flowers",
        Minimum = "minimum",
    }
}

/// Why a setting is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SettingError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("{0} needs a value, as in {0}=...")]
    NoValue(&'static str),
    #[error("{0} is given twice")]
    Twice(&'static str),
    #[error("in {key}, {}", .error.fault)]
    Tiles { key: &'static str, error: NotationError },
    #[error("{key} must be {wanted}, not {found}")]
    Value { key: &'static str, wanted: &'static str, found: Excerpt },
}

/// What is known of a hand beyond its tiles.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) dialect: Dialect,
    pub(crate) seen: Bag,
    pub(crate) win: Option<Kind>,
    pub(crate) context: Context,
    pub(crate) minimum: u16,
}

impl Default for Settings {
    fn default() -> Self {
        let east = Some(Wind::East);
        let context = Context { by: Some(By::Discard), prevailing: east, seat: east, ..Context::default() };
        Settings { dialect: Dialect::Native, seen: Bag::EMPTY, win: None, context, minimum: MINIMUM }
    }
}

fn wrong(key: &'static str, wanted: &'static str, found: &str) -> SettingError {
    SettingError::Value { key, wanted, found: Excerpt::of(found) }
}

fn switch(key: Key, value: Option<&str>) -> Result<bool, SettingError> {
    match value.map(str::to_ascii_lowercase).as_deref() {
        None | Some("1" | "true" | "yes" | "on") => Ok(true),
        Some("0" | "false" | "no" | "off") => Ok(false),
        Some(other) => Err(wrong(key.name(), "1 or 0", other)),
    }
}

fn flower_count(text: &str) -> Option<u8> {
    text.parse().ok().filter(|count| usize::from(*count) <= BONUS)
}

impl Settings {
    pub(crate) fn goal(&self) -> Goal {
        let Context { prevailing, seat, rules, by, .. } = self.context;
        Goal {
            prevailing,
            seat,
            rules,
            is_self_drawn: by == Some(By::SelfDraw),
            minimum: self.minimum,
            seen: self.seen,
            ..Goal::default()
        }
    }

    /// Applies settings, each with its value if it has one. A fault comes with the index of its setting.
    pub fn apply(&mut self, settings: &[(&str, Option<&str>)]) -> Result<(), (usize, SettingError)> {
        let mut keyed: Vec<(Key, usize)> = Vec::new();
        for (index, (name, _)) in settings.iter().enumerate() {
            let key = Key::from_name(&name.replace('-', "_")).map_err(|error| (index, error.into()))?;
            if keyed.iter().any(|(earlier, _)| *earlier == key) {
                return Err((index, SettingError::Twice(key.name())));
            }
            keyed.push((key, index));
        }
        // The dialect sorts first, and decides how the tiles of the others read.
        keyed.sort();
        keyed.into_iter().try_for_each(|(key, index)| self.set(key, settings[index].1).map_err(|error| (index, error)))
    }

    fn set(&mut self, key: Key, value: Option<&str>) -> Result<(), SettingError> {
        let (name, dialect, context) = (key.name(), self.dialect, &mut self.context);
        let text = || value.ok_or(SettingError::NoValue(name));
        // Codes are what the JSON output gives, so they read under any dialect that does not claim them.
        let tiles = |text| {
            let as_codes =
                |error| parse_tiles(text, Dialect::Codes).map_err(|_| SettingError::Tiles { key: name, error });
            parse_tiles(text, dialect).or_else(as_codes)
        };
        match key {
            Key::Dialect => self.dialect = Dialect::from_name(text()?)?,
            Key::Seen => self.seen = Bag::from_tiles(tiles(text()?)?).expect("the reader has counted the copies"),
            Key::Win => {
                let one = |tiles: Vec<Kind>| tiles.first().copied().filter(|_| tiles.len() == 1);
                let (text, wrong) = (text()?, || wrong(name, "one tile", value.unwrap_or_default()));
                self.win = Some(one(tiles(text)?).or(Kind::from_code(&text.to_lowercase()).ok()).ok_or_else(wrong)?);
            }
            Key::By => context.by = Some(By::from_name(text()?)?),
            Key::Prevailing => context.prevailing = Some(Wind::parse(text()?)?),
            Key::Seat => context.seat = Some(Wind::parse(text()?)?),
            Key::Rules => context.rules = RuleSet::from_name(text()?)?,
            Key::LastTile => context.last_tile = switch(key, value)?,
            Key::LastOfWall => context.last_of_wall = switch(key, value)?,
            Key::Replacement => context.replacement = Some(Replacement::from_name(text()?)?),
            Key::Flowers => context.flowers = Some(flower_count(text()?).ok_or(wrong(name, "0 to 8", text()?))?),
            Key::Minimum => {
                self.minimum =
                    text()?.parse().ok().filter(|points| *points <= 1000).ok_or(wrong(name, "0 to 1000", text()?))?
            }
        }
        Ok(())
    }

    /// Applies what follows the first bar in the Chinese calculators' form, as in `EE1000|2`: two winds, four
    /// flags, and perhaps the flowers.
    pub(crate) fn apply_suffix(&mut self, suffix: &str) -> Result<(), SettingError> {
        let (situation, flowers) = suffix.split_once('|').unwrap_or((suffix, ""));
        let malformed = || wrong("the part after '|'", "two winds and four flags, as in EE1000", situation);
        let &[prevailing, seat, ref flags @ ..] = situation.as_bytes() else { return Err(malformed()) };
        let &[drawn, last_tile, last_of_wall, kong] = flags else { return Err(malformed()) };
        if !flags.iter().all(|flag| b"01".contains(flag)) {
            return Err(malformed());
        }
        let wind = |letter: u8| Wind::with_name(&[letter.to_ascii_uppercase()]).ok_or_else(malformed).map(Some);
        let [drawn, last_tile, last_of_wall, kong] = [drawn, last_tile, last_of_wall, kong].map(|flag| flag == b'1');
        let lettered = || {
            parse_tiles(flowers, Dialect::Bracket).ok().filter(|tiles| tiles.iter().all(|tile| tile.is(Flag::Bonus)))
        };
        let count = flower_count(flowers).or_else(|| lettered().map(|tiles| tiles.len() as u8));
        let count = count.ok_or_else(|| wrong("the flowers", "0 to 8, or letters from a to h", flowers))?;
        let taken = if kong { By::Rob } else { By::Discard };
        self.context = Context {
            by: Some(if drawn { By::SelfDraw } else { taken }),
            prevailing: wind(prevailing)?,
            seat: wind(seat)?,
            last_tile,
            last_of_wall,
            replacement: (drawn && kong).then_some(Replacement::Kong),
            flowers: if flowers.is_empty() { self.context.flowers } else { Some(count) },
            ..self.context
        };
        Ok(())
    }
}
