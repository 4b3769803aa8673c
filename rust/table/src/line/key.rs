//! The one list of the settings.

use mahjong::{Named, UnknownName};

named_enum! {
    /// The name of a setting. `perldoc Game::Mahjong::Context` says what each means.
    #[derive(Default)]
    pub enum Key as "setting" {
        #[default]
        By = "by",
        Prevailing = "prevailing",
        Seat = "seat",
        Rules = "rules",
        LastTile = "last_tile",
        LastOfWall = "last_of_wall",
        Replacement = "replacement",
        Flowers = "flowers",
        Win = "win",
        Waits = "waits",
        Seen = "seen",
        Dialect = "dialect",
        Minimum = "minimum",
        Targets = "targets",
        Offer = "offer",
        From = "from",
        Left = "left",
        Across = "across",
        Right = "right",
        Mine = "mine",
        Turn = "turn",
        Wall = "wall",
        Why = "why",
        Totals = "totals",
        Aim = "aim",
        Effort = "effort",
        HandNo = "hand_no",
        Came = "came",
        Walls = "walls",
        Turns = "turns",
        Order = "order",
        Barred = "barred",
    }
}

impl Key {
    /// The lists of the rivals' tiles, in the order of [`crate::seat::Side`].
    pub const RIVALS: [Key; 3] = [Key::Left, Key::Across, Key::Right];

    /// Further names for some keys.
    pub const ALIASES: [(&str, Key); 1] = [("round", Key::Prevailing)];

    /// The key with exactly this name, or this further name.
    #[inline]
    pub fn exactly(name: &[u8]) -> Option<Key> {
        let by_alias = || Key::ALIASES.iter().find(|(alias, _)| alias.as_bytes() == name).map(|(_, key)| *key);
        Key::with_name(name).or_else(by_alias)
    }

    /// The same, for a name with hyphens, as the command's options have them.
    #[cold]
    pub fn with_hyphens(name: &[u8]) -> Option<Key> {
        Key::exactly(&Vec::from_iter(name.iter().take(64).map(|byte| if *byte == b'-' { b'_' } else { *byte })))
    }

    /// The same, for a name as a person types it, in either case.
    pub fn typed(name: &str) -> Result<Key, UnknownName> {
        let tidied = || Key::with_hyphens(name.to_ascii_lowercase().as_bytes());
        Key::exactly(name.as_bytes()).or_else(tidied).ok_or_else(|| Key::unknown(name))
    }

    /// Whether it is true when it is named with no value.
    pub const fn is_switch(self) -> bool {
        matches!(self, Key::LastTile | Key::LastOfWall)
    }

    /// Whether it is one of those that a printed position needs, and a person seldom does.
    pub const fn is_seldom_typed(self) -> bool {
        matches!(self, Key::Came | Key::Walls | Key::Turns | Key::Order | Key::Barred)
    }

    /// Whether its value is tiles.
    pub const fn holds_tiles(self) -> bool {
        matches!(
            self,
            Key::Win
                | Key::Waits
                | Key::Seen
                | Key::Offer
                | Key::Left
                | Key::Across
                | Key::Right
                | Key::Mine
                | Key::Why
        )
    }
}
