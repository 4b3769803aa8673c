//! The Hand screen.

use super::{Answered, Asker};
use crate::limits::CAPS;
use mahjong::score::Fan;
use play::line::{Key, LineError, Settings, SituationError, TypedError, read_line};
use serde::Deserialize;
use speech::{Lang, Refused};
use std::collections::BTreeMap;
use views::card::Card;
use views::complaint::Complaint;
use views::draft::{Draft, DraftView};
use views::fan::FanView;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LineQuestion {
    line: String,
    /// What the line need not say itself.
    defaults: BTreeMap<Key, String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DraftQuestion {
    draft: Draft,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FanQuestion {
    key: Fan,
}

fn complaint(error: SituationError, lang: Lang) -> Complaint {
    Complaint::new(lang, error.words(lang), error.key().map(Key::as_str))
}

/// A line that was typed, pasted or in the address.
pub(super) fn line(LineQuestion { line, defaults }: LineQuestion, Asker { lang, .. }: Asker) -> Answered<Draft> {
    let mut settings = Settings::default();
    defaults
        .iter()
        .try_for_each(|(key, value)| settings.set(*key, value.as_str()))
        .map_err(|error| complaint(error.into(), lang))?;
    let situation =
        read_line(&line, &settings).map_err(|error| Complaint::new(lang, error.words(lang), Some("line")))?;
    Ok(Draft::of_situation(&situation))
}

pub(super) fn draft(DraftQuestion { draft }: DraftQuestion, Asker { lang, .. }: Asker) -> Answered<DraftView> {
    Ok(draft.view(lang)?)
}

pub(super) fn card(DraftQuestion { draft }: DraftQuestion, Asker { lang, cores }: Asker) -> Answered<Card> {
    draft.view(lang)?;
    let situation = read_line(&draft.line(), &Settings::default()).map_err(|error| match error {
        LineError::Situation { error, .. } => complaint(error, lang),
        LineError::Setting { error: TypedError::Value(error), .. } => complaint(error.into(), lang),
        _ => Complaint::new(lang, error.words(lang), None),
    })?;
    CAPS.check(&situation).map_err(|error: LineError| Complaint::new(lang, error.words(lang), None))?;
    Ok(Card::of(&situation, lang, cores).map_err(|error| complaint(error, lang))?)
}

pub(super) fn fan(FanQuestion { key }: FanQuestion, Asker { lang, .. }: Asker) -> Answered<FanView> {
    Ok(command::fan_view(key, lang))
}
