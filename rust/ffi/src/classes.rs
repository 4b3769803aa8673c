//! The class of each Rust value that a Perl object can own.

use crate::death::Death;
use crate::owned::{Accepted, Bot, Freeze, Playback, Prepared, Referee, Refused, Scorekeeper};
use mahjong::{Hand, Meld};
use play::records::Splitter;
use plumbing::Excerpt;
use std::cell::{Ref, RefCell, RefMut};

/// The version of the text that Storable keeps: `VERSION CLASS JSON`.
const FROZEN_FORMAT: &str = "1";

/// A Rust type that a Perl class wraps.
pub trait Class: Sized + 'static {
    const NAME: &'static str;

    fn into_object(self) -> MjObject;
    fn within(owned: &Owned) -> Option<&Self>;
    fn within_mut(owned: &mut Owned) -> Option<&mut Self>;
}

#[derive(Debug, thiserror::Error)]
enum FrozenError {
    #[error("the frozen object is in format {0}, and this release reads format {FROZEN_FORMAT}")]
    Format(Excerpt),
    #[error("the frozen object is damaged: {}", .0.as_str())]
    Damaged(Excerpt),
    #[error("a {0} cannot be frozen")]
    Transient(&'static str),
}

/// What a Perl object owns.
#[derive(Clone)]
pub struct MjObject(RefCell<Owned>);

macro_rules! classes {
    (stored { $($stored:ident($stored_type:ty) = $stored_name:literal,)* } transient { $($transient:tt)* }) => {
        classes!($($stored($stored_type) = $stored_name,)* $($transient)*);

        impl MjObject {
            fn to_json(&self) -> Result<String, Death> {
                match &*self.0.borrow() {
                    $(Owned::$stored(value) => Ok(serde_json::to_string(&value.freeze())?),)*
                    _ => Err(FrozenError::Transient(self.class_name()).into()),
                }
            }

            fn from_json(class: &str, json: &str) -> Result<MjObject, Death> {
                let damaged = |cause: &str| FrozenError::Damaged(Excerpt::of(cause));
                match class {
                    $($stored_name => {
                        let frozen = serde_json::from_str(json).map_err(|error| damaged(&error.to_string()))?;
                        Ok(<$stored_type>::thaw(frozen)?.into_object())
                    })*
                    _ => Err(damaged("it names no class").into()),
                }
            }
        }
    };
    ($($variant:ident($type:ty) = $name:literal,)*) => {
        #[derive(Clone)]
        pub enum Owned {
            $($variant($type),)*
        }

        impl MjObject {
            #[inline]
            pub fn class_name(&self) -> &'static str {
                match &*self.0.borrow() {
                    $(Owned::$variant(_) => $name,)*
                }
            }
        }

        $(impl Class for $type {
            const NAME: &'static str = $name;

            #[inline]
            fn into_object(self) -> MjObject {
                MjObject(RefCell::new(Owned::$variant(self)))
            }

            #[inline]
            fn within(owned: &Owned) -> Option<&Self> {
                if let Owned::$variant(value) = owned { Some(value) } else { None }
            }

            #[inline]
            fn within_mut(owned: &mut Owned) -> Option<&mut Self> {
                if let Owned::$variant(value) = owned { Some(value) } else { None }
            }
        })*
    };
}

classes! {
    stored {
        Hand(Hand) = "Game::Mahjong::Hand",
        Meld(Meld) = "Game::Mahjong::Meld",
        Tally(mahjong::score::Tally) = "Game::Mahjong::Tally",
        Fan(mahjong::score::Fan) = "Game::Mahjong::Fan",
        Wall(play::game::Wall) = "Game::Mahjong::Wall",
        Context(Box<Prepared>) = "Game::Mahjong::Context",
        Sheet(Scorekeeper) = "Game::Mahjong::Sheet",
        Rules(Box<Referee>) = "Game::Mahjong::Rules",
        Accepted(Accepted) = "Game::Mahjong::Accepted",
        Refused(Refused) = "Game::Mahjong::Error",
        Bot(Bot) = "Game::Mahjong::Bot",
        Splitter(Splitter) = "Game::Mahjong::Replay::Splitter",
        Match(Box<Playback>) = "Game::Mahjong::Match",
        Identifier(pin::Identifier) = "Game::PIN::Identifier",
        Turn(cube::Turn) = "Game::Cube::Turn",
        Algorithm(cube::Algorithm) = "Game::Cube::Algorithm",
        CubeError(cube::ParseError) = "Game::Cube::Error",
        CubeState(cube::State) = "Game::Cube::State",
    }
    transient {
        Contest(Box<play::contest::Contest>) = "Game::Mahjong::Contest::Engine",
        Session(Box<command::terminal::Terminal>) = "Game::Mahjong::Terminal::Session",
        Batch(Box<command::Batch>) = "Game::Mahjong::Command::Batch",
        Logs(Box<command::Logs>) = "Game::Mahjong::Command::Logs",
        BotStream(Box<command::BotStream>) = "Game::Mahjong::Command::Bot",
                Drill(Box<command::Posed>) = "Game::Mahjong::Command::Drill",
        Sheets(Box<command::sheet::Sheets>) = "Game::Mahjong::Command::Sheets",
    }
}

impl MjObject {
    #[inline]
    pub fn borrow<T: Class>(&self) -> Option<Ref<'_, T>> {
        Ref::filter_map(self.0.borrow(), T::within).ok()
    }

    #[inline]
    pub fn borrow_mut<T: Class>(&self) -> Option<RefMut<'_, T>> {
        RefMut::filter_map(self.0.borrow_mut(), T::within_mut).ok()
    }

    pub fn freeze(&self) -> Result<String, Death> {
        Ok(format!("{FROZEN_FORMAT} {} {}", self.class_name(), self.to_json()?))
    }

    pub fn thaw(text: &str) -> Result<MjObject, Death> {
        let mut parts = text.splitn(3, ' ');
        let [format, class, json] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        if format != FROZEN_FORMAT {
            return Err(FrozenError::Format(Excerpt::of(format)).into());
        }
        MjObject::from_json(class, json)
    }
}
