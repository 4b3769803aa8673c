//! The settings of a question, as they were given.

use super::{Giver, Key, Laid, SettingError, SituationError, Surroundings, Value};
use crate::game::{OWN_WALL, TableRules, Terms, round_of};
use crate::seat::Side;
use mahjong::notation::{Dialect, Fault, Spelling, parse_tile, plain_form};
use mahjong::score::result::{HANDS, TOTAL_LIMIT};
use mahjong::score::{By, Context, Replacement, RuleSet};
use mahjong::tiles::{BONUS, TILES};
use mahjong::{Kind, KindSet, Named, Wind};
use plumbing::{Excerpt, NumberOrWord};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::fmt::Arguments;
use std::ops::RangeInclusive;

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

/// A number for each seat, as a list or as text.
fn four<T>(
    key: Key,
    range: RangeInclusive<T>,
    wanted: Arguments,
    value: &(impl Value + ?Sized),
) -> Result<[T; 4], SettingError>
where
    T: TryFrom<i64> + PartialOrd,
{
    let in_text = |text: &str| {
        let text: String = text.chars().map(|c| if "−–－".contains(c) { '-' } else { plain_form(c) }).collect();
        text.split([' ', ',']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
    };
    let numbers: Option<Vec<i64>> = match value.items() {
        Some(items) => items.into_iter().map(Value::number).collect(),
        None => value.word().and_then(|text| in_text(&text)),
    };
    let within = |number: i64| T::try_from(number).ok().filter(|number| range.contains(number));
    let four = numbers.and_then(|numbers| numbers.into_iter().map(within).collect::<Option<Vec<_>>>()?.try_into().ok());
    four.ok_or_else(|| wrong(key, format_args!("four whole numbers {wanted}: ME,RIGHT,ACROSS,LEFT"), value))
}

/// `3`, or `3/4` for the third hand of a game of four.
fn hand_no(value: &(impl Value + ?Sized)) -> Result<(u8, u8), SettingError> {
    let read = |text: &str| match text.split_once('/') {
        Some((hand, last)) => Some((hand.parse().ok()?, last.parse().ok()?)),
        None => Some((text.parse().ok()?, HANDS)),
    };
    let numbers = value.word().and_then(|text| read(&text));
    let wanted = format!("from 1 to {HANDS}, or like 3/4 for the third hand of four");
    numbers
        .filter(|(hand, last)| (1..=*last).contains(hand) && *last <= HANDS)
        .ok_or_else(|| wrong(Key::HandNo, wanted, value))
}

fn order(value: &(impl Value + ?Sized)) -> Result<Vec<Wind>, SettingError> {
    let wind = |letter: u8| Wind::with_name(&[letter.to_ascii_uppercase()]);
    let winds = value.word().and_then(|text| text.bytes().map(wind).collect());
    winds.ok_or_else(|| wrong(Key::Order, "the wind of each discard's seat, as in ESWSWN", value))
}

fn sides(value: &(impl Value + ?Sized)) -> Result<Vec<Side>, SettingError> {
    let text = value.word().ok_or_else(|| wrong(Key::Barred, "a string", value))?;
    text.split([' ', ',']).filter(|word| !word.is_empty()).map(|word| named(Key::Barred, word)).collect()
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
            Key::Win | Key::Waits | Key::Seen | Key::Offer | Key::Left | Key::Across | Key::Right | Key::Mine => {
                self.set_tiles(key, value)?;
            }
            _ => self.set_around(key, value)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn set_around(&mut self, key: Key, value: &(impl Value + ?Sized)) -> Result<(), SettingError> {
        let counts = |most: usize| four(key, 0..=most as u8, format_args!("from 0 to {most}"), value);
        let table = self.surround();
        match key {
            Key::From => table.from = Some(giver(value)?),
            Key::Turn => table.turn = Some(up_to(TILES as u8, key, value)?),
            Key::Turns => table.turns = Some(counts(TILES / 3)?),
            Key::Wall => table.wall = Some(up_to(TILES as u8, key, value)?),
            Key::Walls => table.walls = Some(counts(OWN_WALL)?),
            Key::Totals => {
                table.totals =
                    Some(four(key, -TOTAL_LIMIT..=TOTAL_LIMIT, format_args!("within {TOTAL_LIMIT} of zero"), value)?);
            }
            Key::HandNo => table.hand_no = Some(hand_no(value)?),
            Key::Came => table.came = Some(named(key, value)?),
            Key::Order => table.order = Some(order(value)?),
            Key::Barred => table.barred = sides(value)?,
            _ => drop(table.asks.insert(key, as_text(key, value)?)),
        }
        Ok(())
    }

    fn surround(&mut self) -> &mut Surroundings {
        self.surroundings.get_or_insert_default()
    }

    #[inline(never)]
    fn set_tiles(&mut self, key: Key, value: &(impl Value + ?Sized)) -> Result<(), SettingError> {
        self.unread.retain(|(earlier, _)| *earlier != key);
        let tiles: Vec<_> = match (value.items(), value.id(), value.word()) {
            (Some(items), ..) => items.into_iter().map(|item| tile(key, item)).collect::<Result<_, _>>()?,
            (None, Some(_), _) => vec![tile(key, value)?],
            (None, None, Some(text)) => {
                self.unread.push((key, text.into()));
                return Ok(());
            }
            (None, None, None) => return Err(wrong(key, "an array reference of kinds, or notation", value)),
        };
        self.keep_tiles(key, Laid::of(tiles), || value.quoted())
    }

    fn keep_tiles(&mut self, key: Key, laid: Laid, quoted: impl Fn() -> String) -> Result<(), SettingError> {
        let side = Key::RIVALS.iter().position(|rival| *rival == key);
        if side.is_none() && (laid.face_down > 0 || key != Key::Seen && !laid.melds.is_empty()) {
            return Err(SettingError::Meld { key });
        }
        let only_tile = || match Vec::from_iter(laid.tiles())[..] {
            [tile] => Ok(Some(tile)),
            _ => Err(SettingError::Value { key, wanted: "one tile".into(), found: quoted() }),
        };
        match (key, side) {
            (Key::Win, _) => self.win = only_tile()?,
            (Key::Offer, _) => self.surround().offer = only_tile()?,
            (Key::Waits, _) => self.waits = Some(laid.tiles().collect()),
            (Key::Mine, _) => self.surround().mine = Some(laid),
            (_, Some(side)) => self.surround().rivals[side] = Some(laid),
            _ => self.surround().seen = Some(laid),
        }
        Ok(())
    }

    fn read_one(&mut self, key: Key, text: &str, spelling: Spelling) -> Result<(), SettingError> {
        // Where one tile is wanted, `WE` can only be the code of the east wind, and not two winds.
        if let Some(tile) = (key == Key::Win).then(|| coded_tile(text, spelling)).flatten() {
            return self.keep_tiles(key, Laid::of([tile]), String::new);
        }
        let laid = Laid::read(text, spelling).map_err(|error| SettingError::Tiles { key, error })?;
        self.keep_tiles(key, laid, || Excerpt::of(text).to_string())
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
        let (usual, around) = (Terms::USUAL, self.surroundings.as_deref());
        Terms {
            rules: self.rules.unwrap_or(usual.rules),
            minimum: self.minimum.unwrap_or(usual.minimum),
            table: around.and_then(|table| table.walls).map_or(usual.table, |_| TableRules::Duplicate),
            last_hand: around.and_then(|table| table.hand_no).map_or(usual.last_hand, |(_, last)| last),
        }
    }

    /// The round's wind, if that is given or follows from `hand_no`.
    #[inline]
    pub fn round(&self) -> Option<Wind> {
        self.prevailing.or_else(|| Some(round_of(self.surroundings.as_ref()?.hand_no?.0)))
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
        let of_walls = |table: &Surroundings| Some(table.walls?.into_iter().sum());
        let given = self.surroundings.as_ref().and_then(|table| table.wall.or_else(|| of_walls(table)));
        given.or((self.last_of_wall == Some(true)).then_some(0))
    }

    /// The circumstances of a win, but for what follows from the tiles in sight.
    #[inline]
    pub fn context(&self) -> Context {
        let Settings { seat, last_tile, replacement, flowers, waits, .. } = *self;
        let (by, rules) = (self.by.or(self.offer().map(|_| By::Discard)), self.rules.unwrap_or_default());
        let last_of_wall =
            self.wall() == Some(0) || self.surroundings.as_ref().is_some_and(|table| table.is_next_wall_empty());
        Context { by, prevailing: self.round(), seat, last_of_wall, last_tile, replacement, flowers, waits, rules }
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
        if table.wall.is_some() && table.walls.is_some() {
            return refuse(Key::Wall, Key::Walls, "a table has one wall, or one for each seat");
        }
        if table.turn.zip(table.turns).is_some_and(|(turn, turns)| turn != turns[0]) {
            return refuse(Key::Turn, Key::Turns, "the first of the turns is your own");
        }
        let Some(offer) = table.offer else { return Ok(()) };
        if self.win.is_some_and(|win| win != offer) {
            return refuse(Key::Offer, Key::Win, "they name different tiles");
        }
        if table.came.is_some() {
            return refuse(Key::Offer, Key::Came, "a hand has 13 tiles while another is on offer");
        }
        if self.by == Some(By::SelfDraw) {
            return refuse(Key::Offer, Key::By, "a tile on offer is not self-drawn");
        }
        if self.replacement == Some(Replacement::Kong) {
            return refuse(Key::Offer, Key::Replacement, "a tile on offer does not come from the wall");
        }
        Ok(())
    }

    /// A setting's value as it is typed, if it has been given.
    pub fn typed(&self, key: Key) -> Option<String> {
        fn text(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        fn list(values: impl IntoIterator<Item: ToString>, between: &str) -> String {
            Vec::from_iter(values.into_iter().map(|value| value.to_string())).join(between)
        }
        if let Some((_, text)) = self.unread.iter().find(|(unread, _)| *unread == key) {
            return Some(text.clone());
        }
        let (table, dialect) = (self.surroundings.as_deref(), self.dialect.unwrap_or_default());
        match key {
            Key::By => text(self.by),
            Key::Prevailing => text(self.prevailing.map(Wind::name)),
            Key::Seat => text(self.seat.map(Wind::name)),
            Key::Rules => text(self.rules),
            Key::LastTile => text(self.last_tile.then_some(1)),
            Key::LastOfWall => text(self.last_of_wall?.then_some(1)),
            Key::Replacement => text(self.replacement),
            Key::Flowers => text(self.flowers),
            Key::Dialect => text(self.dialect),
            Key::Minimum => text(self.minimum),
            Key::Targets => text(self.targets),
            Key::Win => Some(Laid::of([self.win?]).print(dialect)),
            Key::Waits => Some(Laid::of(self.waits?).print(dialect)),
            Key::Offer => Some(Laid::of([table?.offer?]).print(dialect)),
            Key::Seen | Key::Mine | Key::Left | Key::Across | Key::Right => {
                table?.lists().find(|(listed, _)| *listed == key).map(|(_, laid)| laid.print(dialect))
            }
            Key::From => match table?.from.as_ref()? {
                Giver::Side(side) => Some(side.to_string()),
                Giver::Other(word) => Some(word.clone()),
            },
            Key::Turn => text(table?.turn),
            Key::Wall => text(table?.wall),
            Key::Turns => Some(list(table?.turns?, ",")),
            Key::Walls => Some(list(table?.walls?, ",")),
            Key::Totals => Some(list(table?.totals?, ",")),
            Key::HandNo => {
                table?.hand_no.map(|(hand, last)| list([hand].into_iter().chain((last < HANDS).then_some(last)), "/"))
            }
            Key::Came => text(table?.came),
            Key::Order => Some(list(table?.order.as_ref()?.iter().map(|wind| wind.name()), "")),
            Key::Barred => Some(list(&table?.barred, ",")).filter(|sides| !sides.is_empty()),
            Key::Why | Key::Aim | Key::Effort => text(self.asked(key)),
        }
    }
}

/// Each key with a value that [`Settings::set`] takes back, or with none. The rarest are left out unless they are given.
impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut map, table) = (serializer.serialize_map(None)?, self.surroundings.as_deref());
        for key in Key::ALL {
            match key {
                Key::Prevailing => map.serialize_entry(key, &self.prevailing),
                Key::Seat => map.serialize_entry(key, &self.seat),

                Key::LastTile => map.serialize_entry(key, &self.last_tile),
                Key::LastOfWall => map.serialize_entry(key, &self.context().last_of_wall),

                Key::Flowers => map.serialize_entry(key, &self.flowers),
                Key::Waits if self.waits.is_some() => map.serialize_entry(key, &self.waits),
                Key::Minimum => map.serialize_entry(key, &self.minimum),
                Key::Targets => map.serialize_entry(key, &self.targets),
                Key::Turn => map.serialize_entry(key, &table.and_then(|table| table.turn)),
                Key::Wall => map.serialize_entry(key, &table.and_then(|table| table.wall)),
                Key::Totals => map.serialize_entry(key, &table.and_then(|table| table.totals)),
                Key::HandNo | Key::Came | Key::Walls | Key::Turns | Key::Order | Key::Barred => {
                    self.typed(*key).map_or(Ok(()), |text| map.serialize_entry(key, &text))
                }
                _ => map.serialize_entry(key, &self.typed(*key)),
            }?;
        }
        map.end()
    }
}
