//! The settings of a line, which are also the command's options.

use mahjong::notation::{Dialect, NotationError, parse_hand, parse_tile, parse_tiles};
use mahjong::score::{By, Context, MINIMUM, Replacement, RuleSet};
use mahjong::tiles::{BONUS, Flag, TILES};
use mahjong::{Bag, Kind, Named, UnknownName, Wind};
use play::seat::{Side, Sketch};
use tinyvec::ArrayVec;
use words::Excerpt;

named_enum! {
    #[derive(Default)]
    pub(super) enum Key as "setting" {
        #[default]
        Dialect = "dialect",
        Seen = "seen",
        Win = "win",
        By = "by",
        Prevailing = "prevailing",
        Round = "round",
        Seat = "seat",
        Rules = "rules",
        LastTile = "last_tile",
        LastOfWall = "last_of_wall",
        Replacement = "replacement",
        Flowers = "flowers",
        Minimum = "minimum",
        Offer = "offer",
        From = "from",
        Left = "left",
        Across = "across",
        Right = "right",
        Mine = "mine",
        Turn = "turn",
        Wall = "wall",
    }
}

impl Key {
    pub fn of(name: &str) -> Result<Key, UnknownName> {
        let key = Key::with_name(name.as_bytes()).map_or_else(|| Key::from_name(&name.replace('-', "_")), Ok)?;
        Ok(if key == Key::Round { Key::Prevailing } else { key })
    }

    const fn is_switch(self) -> bool {
        matches!(self, Key::LastTile | Key::LastOfWall)
    }

    pub const fn may_have_spaces(self) -> bool {
        use Key::*;
        matches!(self, Seen | Win | Offer | Left | Across | Right | Mine | Prevailing | Seat)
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
    #[error("in {key}, {}{}", .error.fault, .error.advice())]
    Tiles { key: &'static str, error: NotationError },
    #[error("{key} must be {wanted}, not {found}")]
    Value { key: &'static str, wanted: &'static str, found: Excerpt },
}

/// What is known of a hand beyond its tiles.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) dialect: Dialect,
    pub(crate) win: Option<Kind>,
    pub(crate) context: Context,
    pub(crate) minimum: u16,
    pub(crate) seen: Bag,
    /// What else is given of the table. Most lines give nothing, and are quicker for it.
    pub(crate) table: Option<Box<Sketch>>,
}

impl Default for Settings {
    fn default() -> Self {
        let east = Some(Wind::East);
        let context = Context { by: Some(By::Discard), prevailing: east, seat: east, ..Context::default() };
        Settings { dialect: Dialect::Native, win: None, context, minimum: MINIMUM, seen: Bag::EMPTY, table: None }
    }
}

fn wrong(key: &'static str, wanted: &'static str, found: &str) -> SettingError {
    SettingError::Value { key, wanted, found: Excerpt::of(found) }
}

/// What was typed for one setting.
struct Value<'a> {
    key: Key,
    text: Option<&'a str>,
    dialect: Dialect,
}

impl Value<'_> {
    fn text(&self) -> Result<&str, SettingError> {
        self.text.ok_or(SettingError::NoValue(self.key.name()))
    }

    fn wrong(&self, wanted: &'static str) -> SettingError {
        wrong(self.key.name(), wanted, self.text.unwrap_or_default())
    }

    fn named<T: Named>(&self) -> Result<T, SettingError> {
        Ok(T::from_name(self.text()?)?)
    }

    fn wind(&self) -> Result<Wind, SettingError> {
        let text = self.text()?;
        if let Some(wind) = Wind::with_name(text.as_bytes()) {
            return Ok(wind);
        }
        let first_word = text.split_once(' ').filter(|(_, rest)| rest.eq_ignore_ascii_case("wind"));
        Ok(Wind::parse(first_word.map_or(text, |(word, _)| word))?)
    }

    fn switch(&self) -> Result<bool, SettingError> {
        match self.text.map(str::to_ascii_lowercase).as_deref() {
            None | Some("1" | "true" | "yes" | "on") => Ok(true),
            Some("0" | "false" | "no" | "off") => Ok(false),
            Some(_) => Err(self.wrong("1 or 0")),
        }
    }

    fn up_to<T: std::str::FromStr + Ord>(&self, most: T, wanted: &'static str) -> Result<T, SettingError> {
        self.text()?.parse().ok().filter(|number| *number <= most).ok_or_else(|| self.wrong(wanted))
    }

    /// Codes are what the JSON output gives, so they read under any dialect that does not claim them.
    fn read<T>(&self, parse: fn(&str, Dialect) -> Result<T, NotationError>) -> Result<T, SettingError> {
        let (text, key) = (self.text()?, self.key.name());
        parse(text, self.dialect)
            .or_else(|error| parse(text, Dialect::Codes).map_err(|_| SettingError::Tiles { key, error }))
    }

    fn tiles(&self) -> Result<Vec<Kind>, SettingError> {
        self.read(parse_tiles)
    }

    fn tile(&self) -> Result<Kind, SettingError> {
        if let Some(tile) = parse_tile(self.text()?, self.dialect) {
            return Ok(tile);
        }
        match self.tiles()?[..] {
            [tile] => Ok(tile),
            _ => Kind::from_code(&self.text()?.to_lowercase()).map_err(|_| self.wrong("one tile")),
        }
    }
}

impl Settings {
    /// The name of each setting, and whether it is a switch, which takes no value.
    pub fn names() -> impl Iterator<Item = (&'static str, bool)> {
        Key::ALL.iter().map(|key| (key.name(), key.is_switch()))
    }

    /// The whole table, but for the tile just drawn.
    pub(super) fn sketch(&self) -> Sketch {
        let Context { prevailing, seat, rules, .. } = self.context;
        let (prevailing, seat) = (prevailing.unwrap_or_default(), seat.unwrap_or_default());
        Sketch { prevailing, seat, rules, seen: self.seen, ..self.table.as_deref().cloned().unwrap_or_default() }
    }

    fn table(&mut self) -> &mut Sketch {
        self.table.get_or_insert_default()
    }

    /// Applies settings, each with its value if it has one. A fault comes with the index of its setting.
    pub fn apply(&mut self, settings: &[(&str, Option<&str>)]) -> Result<(), (usize, SettingError)> {
        let mut keyed = ArrayVec::<[(Key, usize); Key::ALL.len()]>::new();
        for (index, (name, _)) in settings.iter().enumerate() {
            let key = Key::of(name).map_err(|error| (index, error.into()))?;
            if keyed.iter().any(|(earlier, _)| *earlier == key) {
                return Err((index, SettingError::Twice(key.name())));
            }
            keyed.push((key, index));
        }
        // The dialect sorts first, and decides how the tiles of the others read.
        keyed.sort_unstable();
        keyed.iter().try_for_each(|&(key, index)| self.set(key, settings[index].1).map_err(|error| (index, error)))
    }

    fn set(&mut self, key: Key, value: Option<&str>) -> Result<(), SettingError> {
        let context = &mut self.context;
        let value = Value { key, text: value, dialect: self.dialect };
        match key {
            Key::Dialect => self.dialect = value.named()?,
            Key::Win => self.win = Some(value.tile()?),
            Key::Minimum => self.minimum = value.up_to(1000, "0 to 1000")?,

            Key::By => context.by = Some(value.named()?),
            Key::Prevailing | Key::Round => context.prevailing = Some(value.wind()?),
            Key::Seat => context.seat = Some(value.wind()?),
            Key::Rules => context.rules = value.named::<RuleSet>()?,
            Key::LastTile => context.last_tile = value.switch()?,
            Key::LastOfWall => context.last_of_wall = value.switch()?,
            Key::Replacement => context.replacement = Some(value.named()?),
            Key::Flowers => context.flowers = Some(value.up_to(BONUS as u8, "0 to 8")?),

            Key::Seen => self.seen = Bag::from_tiles(value.tiles()?).expect("the reader has counted the copies"),
            Key::Offer => self.table().offer = Some(value.tile()?),
            Key::From => self.table().from = Some(value.named()?),
            Key::Left => self.table().rivals[Side::Left as usize] = Some(value.read(parse_hand)?.into()),
            Key::Across => self.table().rivals[Side::Across as usize] = Some(value.read(parse_hand)?.into()),
            Key::Right => self.table().rivals[Side::Right as usize] = Some(value.read(parse_hand)?.into()),
            Key::Mine => self.table().mine = Some(value.tiles()?),
            Key::Turn => self.table().turn = Some(value.up_to(TILES as u8, "a number of discards")?),
            Key::Wall => self.table().wall = Some(value.up_to(TILES as u8, "a number of tiles")?),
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
        let count = flowers
            .parse()
            .ok()
            .filter(|count| usize::from(*count) <= BONUS)
            .or_else(|| lettered().map(|tiles| tiles.len() as u8));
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
