//! What Storable keeps of each value. Changing any of these needs a new format.

use super::{Accepted, Bot, Playback, Prepared, Referee, Refused, Scorekeeper};
use crate::death::Death;
use mahjong::hand::HandParts;
use mahjong::score::{self, Context, Tally};
use mahjong::{Hand, Kind};
use play::asked::Asked;
use play::game::Saved;
use play::line::{Key, Settings};
use play::records::{Splitter, Unread};
use serde_json::{Map, Value};

/// How a class is stored. Thawing checks the value as its constructor would.
pub trait Freeze: Sized {
    type Frozen: serde::Serialize + serde::de::DeserializeOwned;

    fn freeze(&self) -> Self::Frozen;
    fn thaw(frozen: Self::Frozen) -> Result<Self, Death>;
}

/// Freezes a class whose own `Serialize` and `Deserialize` keep and check everything.
macro_rules! freeze_with_serde {
    ($($type:ty),*) => {$(
        impl Freeze for $type {
            type Frozen = Self;

            fn freeze(&self) -> Self {
                self.clone()
            }

            fn thaw(frozen: Self) -> Result<Self, Death> {
                Ok(frozen)
            }
        }
    )*};
}

freeze_with_serde!(Accepted, Refused, Bot, Scorekeeper, Splitter, play::game::Wall, mahjong::Meld, score::Fan);
freeze_with_serde!(pin::Identifier, cube::Turn, cube::Algorithm, cube::ParseError, cube::State);

impl Freeze for Hand {
    type Frozen = HandParts;

    fn freeze(&self) -> HandParts {
        self.into()
    }

    fn thaw(parts: HandParts) -> Result<Hand, Death> {
        Ok(parts.try_into()?)
    }
}

/// A tally is stored as what was scored.
impl Freeze for Tally {
    type Frozen = (HandParts, Option<Kind>, Context);

    fn freeze(&self) -> Self::Frozen {
        let (hand, winning, context) = self.inputs();
        (hand.into(), winning, *context)
    }

    fn thaw((hand, winning, context): Self::Frozen) -> Result<Tally, Death> {
        let tally = score::score(&hand.try_into()?, winning, &context)?;
        tally.ok_or(Death("the frozen tally is of an incomplete hand".into()))
    }
}

/// A context is stored as it was given.
impl Freeze for Box<Prepared> {
    type Frozen = Map<String, Value>;

    fn freeze(&self) -> Self::Frozen {
        serde_json::to_value(&self.settings).and_then(serde_json::from_value).expect("settings are a map")
    }

    /// A switch that is stored as false may only have been left out.
    fn thaw(given: Self::Frozen) -> Result<Self, Death> {
        let mut settings = Settings::default();
        for (name, value) in &given {
            if name != "winning" && !matches!(value, Value::Null | Value::Bool(false)) {
                settings.set(Key::typed(name)?, value)?;
            }
        }
        Asked::check_early(&mut settings)?;
        Ok(Prepared::new(settings))
    }
}

/// The saved game, and how many of its events have not been taken.
impl Freeze for Box<Referee> {
    type Frozen = (String, usize);

    fn freeze(&self) -> Self::Frozen {
        (self.game().to_json(None), self.waiting().count())
    }

    fn thaw((json, waiting): Self::Frozen) -> Result<Self, Death> {
        Referee::from_saved(&Saved::read(&json)?, waiting)
    }
}

/// The text of a match, and which of its matches is meant if it is a record of several.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Source {
    #[serde(flatten)]
    text: Unread,
    #[serde(default)]
    part: usize,
}

/// The log, and how many steps have been made.
impl Freeze for Box<Playback> {
    type Frozen = (Source, usize);

    fn freeze(&self) -> Self::Frozen {
        (Source { text: Unread::clone(&self.source), part: self.part }, self.steps)
    }

    fn thaw((Source { text, part }, steps): Self::Frozen) -> Result<Self, Death> {
        let mut playback =
            Playback::each(text).nth(part).ok_or(Death("the frozen match is not in its record".into()))?();
        (0..steps).try_for_each(|_| playback.advance()).ok_or(Death("the frozen match has too many steps".into()))?;
        Ok(playback)
    }
}
