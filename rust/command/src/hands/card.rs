//! The answer to a line as a screen shows it: whichever of advice, waits and a score the hand calls for.

use super::score::{self, Worded};
use super::waits::{WaitPoints, WaitRow};
use super::{Caps, Line, LineError};
use crate::page::Format;
use mahjong::Hand;
use views::counsel::Counsel;

use play::advice::Advice;
use play::question::Settings;
use serde::Serialize;

/// What there is to say of a line. A hand of under 13 tiles has none of it.
#[derive(Default, Serialize)]
pub struct Card {
    score: Option<Worded>,
    advice: Option<Counsel>,
    /// Of the hand that the advised move leaves.
    waits: Vec<WaitRow>,
}

impl Card {
    /// Answers a line.
    pub fn of(text: &str, format: Format, caps: Caps) -> Result<Card, LineError> {
        let line = Line::read(text, &Settings::default())?;
        caps.check(&line)?;
        if line.hand.total() < Hand::FULL {
            return Ok(Card::default());
        }
        let scoring = (!line.is_waiting()).then(|| score::report(&line, format)).transpose()?;
        let score = scoring.as_ref().and_then(|scoring| scoring.worded(format));
        let (known, brief) = line.seated().map_err(|error| line.placed(error))?;
        if scoring.is_some_and(|scoring| scoring.can_win()) && brief.totals.is_none() {
            return Ok(Card { score, ..Card::default() });
        }

        let advice = Advice::toward(&known, &brief).map_err(|error| line.placed(error.into()))?;
        let waits = advice.options.iter().take(1).flat_map(|best| WaitPoints::all(&best.waiting));
        let waits = waits.map(|wait| wait.row(advice.minimum, format)).collect();
        Ok(Card { score, advice: Some(Counsel::new(&advice, &known, format)), waits })
    }
}
