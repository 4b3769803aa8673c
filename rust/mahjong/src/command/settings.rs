//! The settings of a line, which are also the command's options.

use crate::notation::{Dialect, NotationError, parse_tiles};
use crate::{Bag, Named, UnknownName};

named_enum! {
    enum Key as "setting" {
        Dialect = "dialect",
        Seen = "seen",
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
    #[error("in {key}, {}", .error.fault)]
    Tiles { key: &'static str, error: NotationError },
}

/// What is known of a hand beyond its tiles.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub(super) dialect: Dialect,
    pub(super) seen: Bag,
}

impl Settings {
    /// Applies settings, each with its value if it has one. A fault comes with the index of its setting.
    pub fn apply(&mut self, settings: &[(&str, Option<&str>)]) -> Result<(), (usize, SettingError)> {
        // The dialect decides how the tiles of the other settings read, so it goes first.
        let mut ordered: Vec<_> = settings.iter().enumerate().collect();
        ordered.sort_by_key(|(_, (key, _))| !key.eq_ignore_ascii_case(Key::Dialect.name()));
        ordered.into_iter().try_for_each(|(index, (key, value))| self.set(key, *value).map_err(|error| (index, error)))
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), SettingError> {
        let key = Key::from_name(&key.replace('-', "_"))?;
        let text = value.ok_or(SettingError::NoValue(key.name()));
        match key {
            Key::Dialect => self.dialect = Dialect::from_name(text?)?,
            Key::Seen => {
                let tiles =
                    parse_tiles(text?, self.dialect).map_err(|error| SettingError::Tiles { key: key.name(), error })?;
                self.seen = Bag::from_tiles(tiles).expect("the reader has counted the copies");
            }
        }
        Ok(())
    }
}
