//! The settings of a question, as they were given.

use super::{Key, SettingError, SituationError, Value};
use crate::game::Terms;
use crate::seat::{Laid, Side};
use mahjong::notation::{Dialect, Fault, Spelling, parse_tile, plain_form, print_meld, print_tiles};
use mahjong::score::result::TOTAL_LIMIT;
use mahjong::score::{By, Context, Replacement, RuleSet};
use mahjong::tiles::{BONUS, TILES};
use mahjong::{Kind, KindSet, Meld, Named, Wind};
use plumbing::{Excerpt, NumberOrWord};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::collections::BTreeMap;

/// The highest minimum that may be asked for.
const HIGHEST_MINIMUM: u16 = 1000;
const MOST_TARGETS: u32 = 100_000;

/// What is known of a hand beyond its tiles. Whatever was not given is `None`.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "each field is the setting of that name")]
pub struct Settings {
    pub by: Option<By>,
    pub prevailing: Option<Wind>,
    pub seat: Option<Wind>,
    pub rules: Option<RuleSet>,
    pub last_tile: bool,
    pub last_of_wall: Option<bool>,
    pub replacement: Option<Replacement>,
    pub flowers: Option<u8>,
    pub win: Option<Kind>,
    pub waits: Option<KindSet>,
    pub dialect: Option<Dialect>,
    pub minimum: Option<u16>,
    pub targets: Option<u32>,
    /// Most questions say nothing of these, and are quicker for it.
    pub surroundings: Option<Box<Surroundings>>,
    /// Tiles whose text waits for the hand, which may say how it is spelt.
    unread: Vec<(Key, String)>,
}

/// The settings that describe the rest of the table, and what advice there is for.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "each field is the setting of that name")]
pub struct Surroundings {
    pub seen: Option<Laid>,
    pub offer: Option<Kind>,
    pub from: Option<Giver>,
    /// `left`, `across` and `right`, in the order of [`Side`].
    pub rivals: [Option<Laid>; 3],
    pub mine: Option<Vec<Kind>>,
    pub turn: Option<u8>,
    pub wall: Option<u8>,
    pub totals: Option<[i32; 4]>,
    /// What is asked of the position, as text for whoever answers: `why`, `aim` and `effort`.
    pub asks: BTreeMap<Key, String>,
}

impl Surroundings {
    /// The tiles of all the lists.
    pub fn tiles_in_sight(&self) -> impl Iterator<Item = Kind> {
        let laid = self.rivals.iter().chain([&self.seen]).flatten().flat_map(Laid::tiles);
        laid.chain(self.mine.iter().flatten().copied())
    }
}

/// Whose tile is on offer.
#[derive(Clone, Debug)]
pub enum Giver {
    /// The seat on that side.
    Side(Side),
    /// Anything else. Programs for Game::Mahjong 0.04 give the scorer a seat's number, so only advice refuses this.
    Other(String),
}

#[cold]
fn wrong(key: Key, wanted: impl ToString, value: &(impl Value + ?Sized)) -> SettingError {
    SettingError::Value { key, wanted: wanted.to_string(), found: value.quoted() }
}

#[inline]
fn named<T: Named>(key: Key, value: &(impl Value + ?Sized)) -> Result<T, SettingError> {
    if let Some(exact) = value.raw().and_then(T::with_name) {
        return Ok(exact);
    }
    let word = value.word().ok_or_else(|| wrong(key, "a string", value))?;
    T::from_name(&word).map_err(|error| SettingError::Name { key, error })
}

#[inline]
fn wind(key: Key, value: &(impl Value + ?Sized)) -> Result<Wind, SettingError> {
    value.raw().and_then(Wind::with_name).map_or_else(|| wind_in_any_form(key, value), Ok)
}

#[inline(never)]
fn wind_in_any_form(key: Key, value: &(impl Value + ?Sized)) -> Result<Wind, SettingError> {
    let by_word = || {
        let text = value.word()?;
        let without_noun = || text.split_once(' ').filter(|(_, noun)| noun.eq_ignore_ascii_case("wind"));
        Wind::with_name(text.as_bytes()).or_else(|| Wind::parse(without_noun().map_or(&text, |(word, _)| word)).ok())
    };
    let by_number = || Wind::from_number(value.id()?.try_into().ok()?);
    let wanted = if value.is_typed() { "E, S, W or N" } else { "0 to 3, or E, S, W or N" };
    by_word().or_else(by_number).ok_or_else(|| SettingError::Wind { key, wanted, found: value.quoted() })
}

#[inline]
fn switch(key: Key, value: &(impl Value + ?Sized)) -> Result<bool, SettingError> {
    value.truth().ok_or_else(|| wrong(key, "true or false", value))
}

#[inline]
fn up_to<T>(most: T, key: Key, value: &(impl Value + ?Sized)) -> Result<T, SettingError>
where
    T: TryFrom<i64> + PartialOrd + std::fmt::Display,
{
    let number = value.number().and_then(|number| T::try_from(number).ok()).filter(|number| *number <= most);
    number.ok_or_else(|| wrong(key, format_args!("a whole number from 0 to {most}"), value))
}

/// One tile, as a kind, a code or notation.
fn tile(key: Key, value: &(impl Value + ?Sized)) -> Result<Kind, SettingError> {
    let kind = match value.id() {
        Some(id) => u8::try_from(id).ok().and_then(Kind::new),
        None => value.word().and_then(|word| Spelling::default().tile(&word)),
    };
    kind.ok_or_else(|| SettingError::NoTile { key, found: value.quoted() })
}

/// The tile that the text is the code of, unless it is one tile in the hand's own spelling.
pub fn coded_tile(text: &str, spelling: Spelling) -> Option<Kind> {
    parse_tile(text, Dialect::Codes).filter(|_| spelling.tile(text).is_none())
}

/// Four scores, as a list or as text.
fn totals(value: &(impl Value + ?Sized)) -> Result<[i32; 4], SettingError> {
    let in_text = |text: &str| {
        let text: String = text.chars().map(|c| if "−–－".contains(c) { '-' } else { plain_form(c) }).collect();
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
    };
    let numbers: Option<Vec<i64>> = match value.items() {
        Some(items) => items.into_iter().map(Value::number).collect(),
        None => value.word().and_then(|text| in_text(&text)),
    };
    let within = |total: i64| i32::try_from(total).ok().filter(|total| (-TOTAL_LIMIT..=TOTAL_LIMIT).contains(total));
    let totals =
        numbers.and_then(|numbers| numbers.into_iter().map(within).collect::<Option<Vec<_>>>()?.try_into().ok());
    totals.ok_or_else(|| {
        wrong(Key::Totals, format!("four whole numbers within {TOTAL_LIMIT} of zero: ME,RIGHT,ACROSS,LEFT"), value)
    })
}

/// A value as it would be typed.
fn as_text(key: Key, value: &(impl Value + ?Sized)) -> Result<String, SettingError> {
    let spelt = |tile: Kind| tile.code().to_owned();
    match (value.listed_move(), value.id(), value.items().as_deref()) {
        (Some(choice), ..) if key == Key::Why => Ok(choice.discard().map_or_else(|| choice.to_string(), spelt)),
        (_, Some(_), _) if key == Key::Why => tile(key, value).map(spelt),
        (.., Some([only])) if key == Key::Why => tile(key, *only).map(spelt),
        _ => value.word().map(String::from).ok_or_else(|| wrong(key, "a string", value)),
    }
}

fn giver(value: &(impl Value + ?Sized)) -> Result<Giver, SettingError> {
    match named(Key::From, value) {
        Ok(side) => Ok(Giver::Side(side)),
        Err(error) if value.is_typed() => Err(error),
        Err(_) => Ok(Giver::Other(value.word().unwrap_or_default().into())),
    }
}

impl Settings {
    /// Gives a setting its value. Tiles in notation are read later, by [`Self::read_tiles`].
    #[inline]
    pub fn set(&mut self, key: Key, value: &(impl Value + ?Sized)) -> Result<(), SettingError> {
        match key {
            Key::By => self.by = Some(named(key, value)?),
            Key::Prevailing => self.prevailing = Some(wind(key, value)?),
            Key::Seat => self.seat = Some(wind(key, value)?),
            Key::Rules => self.rules = Some(named(key, value)?),
            Key::LastTile => self.last_tile = switch(key, value)?,
            Key::LastOfWall => self.last_of_wall = Some(switch(key, value)?),
            Key::Replacement => self.replacement = Some(named(key, value)?),
            Key::Flowers => self.flowers = Some(up_to(BONUS as u8, key, value)?),
            Key::Dialect => self.dialect = Some(named(key, value)?),
            Key::Minimum => self.minimum = Some(up_to(HIGHEST_MINIMUM, key, value)?),
            Key::Targets => self.targets = Some(up_to(MOST_TARGETS, key, value)?),
            Key::From => self.surround().from = Some(giver(value)?),
            Key::Turn => self.surround().turn = Some(up_to(TILES as u8, key, value)?),
            Key::Wall => self.surround().wall = Some(up_to(TILES as u8, key, value)?),
            Key::Totals => self.surround().totals = Some(totals(value)?),
            Key::Why | Key::Aim | Key::Effort => drop(self.surround().asks.insert(key, as_text(key, value)?)),
            Key::Win | Key::Waits | Key::Seen | Key::Offer | Key::Left | Key::Across | Key::Right | Key::Mine => {
                self.set_tiles(key, value)?;
            }
        }
        Ok(())
    }

    fn surround(&mut self) -> &mut Surroundings {
        self.surroundings.get_or_insert_default()
    }

    #[inline(never)]
    fn set_tiles(&mut self, key: Key, value: &(impl Value + ?Sized)) -> Result<(), SettingError> {
        self.unread.retain(|(earlier, _)| *earlier != key);
        let tiles = match (value.items(), value.id(), value.word()) {
            (Some(items), ..) => items.into_iter().map(|item| tile(key, item)).collect::<Result<_, _>>()?,
            (None, Some(_), _) => vec![tile(key, value)?],
            (None, None, Some(text)) => {
                self.unread.push((key, text.into()));
                return Ok(());
            }
            (None, None, None) => return Err(wrong(key, "an array reference of kinds, or notation", value)),
        };
        self.keep_tiles(key, tiles, Vec::new(), || value.quoted())
    }

    fn keep_tiles(
        &mut self,
        key: Key,
        loose: Vec<Kind>,
        melds: Vec<Meld>,
        quoted: impl Fn() -> String,
    ) -> Result<(), SettingError> {
        if !melds.is_empty() && !matches!(key, Key::Seen | Key::Left | Key::Across | Key::Right) {
            return Err(SettingError::Meld { key });
        }
        let only_tile = || match loose[..] {
            [tile] => Ok(Some(tile)),
            _ => Err(SettingError::Value { key, wanted: "one tile".into(), found: quoted() }),
        };
        match key {
            Key::Win => self.win = only_tile()?,
            Key::Offer => self.surround().offer = only_tile()?,
            Key::Waits => self.waits = Some(loose.into_iter().collect()),
            Key::Mine => self.surround().mine = Some(loose),
            Key::Left => self.surround().rivals[Side::Left as usize] = Some(Laid::new(loose, melds)),
            Key::Across => self.surround().rivals[Side::Across as usize] = Some(Laid::new(loose, melds)),
            Key::Right => self.surround().rivals[Side::Right as usize] = Some(Laid::new(loose, melds)),
            _ => self.surround().seen = Some(Laid::new(loose, melds)),
        }
        Ok(())
    }

    fn read_one(&mut self, key: Key, text: &str, spelling: Spelling) -> Result<(), SettingError> {
        // Where one tile is wanted, `WE` can only be the code of the east wind, and not two winds.
        if let Some(tile) = (key == Key::Win).then(|| coded_tile(text, spelling)).flatten() {
            return self.keep_tiles(key, vec![tile], Vec::new(), String::new);
        }
        let written = spelling.read(text).map_err(|error| SettingError::Tiles { key, error })?;
        self.keep_tiles(key, written.loose, written.hand.melds().to_vec(), || Excerpt::of(text).to_string())
    }

    /// Reads the tiles that were given as text, in the spelling of their hand.
    #[inline]
    pub fn read_tiles(&mut self, spelling: Spelling) -> Result<(), SettingError> {
        if self.unread.is_empty() {
            return Ok(());
        }
        std::mem::take(&mut self.unread).into_iter().try_for_each(|(key, text)| self.read_one(key, &text, spelling))
    }

    /// The same before there is a hand, as for a command's options. Text that only a hand can settle is left for it.
    pub fn read_tiles_early(&mut self) -> Result<(), SettingError> {
        for (key, text) in std::mem::take(&mut self.unread) {
            match self.read_one(key, &text, self.dialect.unwrap_or_default().into()) {
                Err(SettingError::Tiles { error, .. }) if matches!(error.fault, Fault::OnlyB(_)) => {
                    self.unread.push((key, text));
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }

    /// Whether [`Self::context`] says all that a score needs, so that the hand has no bearing on it.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.surroundings.is_none() && self.unread.is_empty() && self.win.is_none()
    }

    /// What game is being played.
    pub fn terms(&self) -> Terms {
        let usual = Terms::USUAL;
        Terms { rules: self.rules.unwrap_or(usual.rules), minimum: self.minimum.unwrap_or(usual.minimum), ..usual }
    }

    /// The scores so far: the seat's own, and then its rivals' in order of play.
    pub fn totals(&self) -> Option<[i32; 4]> {
        self.surroundings.as_ref()?.totals
    }

    /// The tile on offer.
    #[inline]
    pub fn offer(&self) -> Option<Kind> {
        self.surroundings.as_ref()?.offer
    }

    /// How many tiles are left, if that is given or follows from `last_of_wall`.
    #[inline]
    pub fn wall(&self) -> Option<u8> {
        let given = self.surroundings.as_ref().and_then(|table| table.wall);
        given.or((self.last_of_wall == Some(true)).then_some(0))
    }

    /// The circumstances of a win, but for what follows from the tiles in sight.
    #[inline]
    pub fn context(&self) -> Context {
        let Settings { prevailing, seat, last_tile, replacement, flowers, waits, .. } = *self;
        let (by, rules) = (self.by.or(self.offer().map(|_| By::Discard)), self.rules.unwrap_or_default());
        let last_of_wall = self.wall() == Some(0);
        Context { by, prevailing, seat, last_of_wall, last_tile, replacement, flowers, waits, rules }
    }

    /// The text of a setting that asks something of the position.
    #[inline]
    pub fn asked(&self, key: Key) -> Option<&str> {
        self.surroundings.as_ref()?.asks.get(&key).map(String::as_str)
    }

    /// Refuses two settings that cannot both be true, whatever the hand.
    #[inline]
    pub fn check(&self) -> Result<(), SituationError> {
        let Some(table) = &self.surroundings else { return Ok(()) };
        let refuse = |first, second, because| Err(SituationError::Contradiction { first, second, because });
        if self.last_of_wall.zip(table.wall).is_some_and(|(is_last, wall)| is_last != (wall == 0)) {
            return refuse(Key::LastOfWall, Key::Wall, "a tile is the last of the wall when 0 are left");
        }
        let Some(offer) = table.offer else { return Ok(()) };
        if self.win.is_some_and(|win| win != offer) {
            return refuse(Key::Offer, Key::Win, "they name different tiles");
        }
        if self.by == Some(By::SelfDraw) {
            return refuse(Key::Offer, Key::By, "a tile on offer is not self-drawn");
        }
        if self.replacement == Some(Replacement::Kong) {
            return refuse(Key::Offer, Key::Replacement, "a tile on offer does not come from the wall");
        }
        Ok(())
    }

    /// The text of a setting that holds tiles.
    fn tiles_of(&self, key: Key) -> Option<String> {
        if let Some((_, text)) = self.unread.iter().find(|(unread, _)| *unread == key) {
            return Some(text.clone());
        }
        let table = self.surroundings.as_deref();
        let laid = match key {
            Key::Win => Laid::new(vec![self.win?], Vec::new()),
            Key::Offer => Laid::new(vec![table?.offer?], Vec::new()),
            Key::Mine => Laid::new(table?.mine.clone()?, Vec::new()),
            Key::Left => table?.rivals[Side::Left as usize].clone()?,
            Key::Across => table?.rivals[Side::Across as usize].clone()?,
            Key::Right => table?.rivals[Side::Right as usize].clone()?,
            _ => table?.seen.clone()?,
        };
        let dialect = self.dialect.unwrap_or_default();
        let tiles = laid.discards.into_iter().chain(laid.flowers).map(|tile| print_tiles([tile], dialect));
        Some(tiles.chain(laid.melds.into_iter().map(|meld| print_meld(meld, dialect))).collect::<Vec<_>>().join(" "))
    }
}

/// Every key, each with a value that [`Settings::set`] takes back, or with none.
impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut map, table) = (serializer.serialize_map(None)?, self.surroundings.as_deref());
        let side = table.and_then(|table| table.from.as_ref()).map(|giver| match giver {
            Giver::Side(side) => side.name(),
            Giver::Other(word) => word,
        });
        for key in Key::ALL {
            match key {
                Key::By => map.serialize_entry(key, &self.by),
                Key::Prevailing => map.serialize_entry(key, &self.prevailing),
                Key::Seat => map.serialize_entry(key, &self.seat),
                Key::Rules => map.serialize_entry(key, &self.rules),
                Key::LastTile => map.serialize_entry(key, &self.last_tile),
                Key::LastOfWall => map.serialize_entry(key, &self.context().last_of_wall),
                Key::Replacement => map.serialize_entry(key, &self.replacement),
                Key::Flowers => map.serialize_entry(key, &self.flowers),
                Key::Waits if self.waits.is_some() => map.serialize_entry(key, &self.waits),
                Key::Waits => map
                    .serialize_entry(key, &self.unread.iter().find(|(unread, _)| unread == key).map(|(_, text)| text)),
                Key::Dialect => map.serialize_entry(key, &self.dialect),
                Key::Minimum => map.serialize_entry(key, &self.minimum),
                Key::Targets => map.serialize_entry(key, &self.targets),
                Key::Why | Key::Aim | Key::Effort => map.serialize_entry(key, &self.asked(*key)),
                Key::From => map.serialize_entry(key, &side),
                Key::Turn => map.serialize_entry(key, &table.and_then(|table| table.turn)),
                Key::Wall => map.serialize_entry(key, &table.and_then(|table| table.wall)),
                Key::Totals => map.serialize_entry(key, &table.and_then(|table| table.totals)),
                Key::Win | Key::Seen | Key::Offer | Key::Left | Key::Across | Key::Right | Key::Mine => {
                    map.serialize_entry(key, &self.tiles_of(*key))
                }
            }?;
        }
        map.end()
    }
}
