//! Reads a context, which is Perl's way to give the settings of a question.

use crate::boundary::{Call, Death, MjValue, View, odd_pairs, unknown_key};
use crate::owned::Prepared;
use mahjong::Named;
use mahjong::notation::{Written, parse_hand};
use play::asked::Asked;
use play::line::{Key, Settings, Situation, Value};
use std::borrow::Cow;

/// A key that programs for Game::Mahjong 0.04 give, and that means nothing here.
const IGNORED: &[u8] = b"winning";

impl Value for MjValue {
    #[inline]
    fn word(&self) -> Option<Cow<'_, str>> {
        self.text_within("", mahjong::notation::TEXT_LIMIT).ok()
    }

    #[inline]
    fn raw(&self) -> Option<&[u8]> {
        self.stored()
    }

    #[inline]
    fn number(&self) -> Option<i64> {
        self.as_whole()
    }

    #[inline]
    fn truth(&self) -> Option<bool> {
        self.as_flag()
    }

    fn items(&self) -> Option<Vec<&MjValue>> {
        if let View::List(items) = self.view() { Some(items.iter().collect()) } else { None }
    }

    fn listed_move(&self) -> Option<play::game::Move> {
        if let View::Map(_) = self.view() { self.as_move() } else { None }
    }

    fn quoted(&self) -> String {
        self.to_string()
    }
}

/// Gives one setting its value, unless that is undef. The message for an unknown key also lists the `others`.
#[inline]
pub fn set_pair(
    settings: &mut Settings,
    name: &MjValue,
    value: &MjValue,
    what: &str,
    others: &[&str],
) -> Result<(), Death> {
    let stored = name.stored().unwrap_or_default();
    match Key::exactly(stored).or_else(|| Key::with_hyphens(stored)) {
        Some(key) => Ok(value.defined().map_or(Ok(()), |value| settings.set(key, value))?),
        None if stored == IGNORED && others.is_empty() => Ok(()),
        None => {
            let known = Key::ALL
                .iter()
                .filter(|key| !key.is_seldom_typed())
                .map(|key| key.name())
                .chain(others.iter().copied());
            Err(unknown_key(what, name, &Vec::from_iter(known)))
        }
    }
}

/// The settings that keys and values in turn give.
#[inline]
pub fn from_pairs(pairs: &[MjValue], what: &str) -> Result<Settings, Death> {
    let mut settings = Settings::default();
    for pair in pairs.chunks(2) {
        let [name, value] = pair else { return Err(odd_pairs(what)) };
        set_pair(&mut settings, name, value, what, &[])?;
    }
    Ok(settings)
}

impl MjValue {
    /// A hash or a Game::Mahjong::Context. Undef is an empty one.
    #[inline]
    pub fn settings(&self) -> Result<Settings, Death> {
        match (self.view(), self.as_object::<Box<Prepared>>()) {
            (View::Map(pairs), _) => from_pairs(pairs, "the context"),
            (View::Undef, _) => Ok(Settings::default()),
            (_, Some(prepared)) => Ok(prepared.settings.clone()),
            _ => Err(self.wrong("the context", "a hash reference")),
        }
    }

    /// A hand, as an object or in notation, under these settings.
    pub fn situated(&self, settings: Settings) -> Result<Situation, Death> {
        let dialect = settings.dialect.unwrap_or_default();
        let written = match self.stored() {
            Some(_) => parse_hand(&self.notation()?, dialect)?,
            None => Written { spelling: dialect.into(), ..self.hand()?.into() },
        };
        Asked::of(&settings, written.spelling)?;
        Ok(Situation::new(written, settings)?)
    }
}

impl Call<'_> {
    /// The first argument as a hand, and this one as its context.
    pub fn situation(&self, context: usize) -> Result<Situation, Death> {
        self.arg(0).situated(self.arg(context).settings()?)
    }
}
