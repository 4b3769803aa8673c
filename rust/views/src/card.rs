//! The answer about one hand: whichever of a score and advice it calls for.

use crate::counsel::Counsel;
use crate::score::ScoreView;
use mahjong::Hand;
use mahjong::score::By;
use play::line::{Came, Situation, SituationError};
use plumbing::parallel::Cores;
use serde::Serialize;
use speech::Lang;

/// What there is to say of a hand. One of under 13 tiles has none of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[derive(Default)]
pub struct Card {
    score: Option<ScoreView>,
    advice: Option<Counsel>,
}

impl Card {
    /// A complete hand is won on a discard unless its settings say otherwise, for its score and its advice alike.
    pub fn of(situation: &Situation, lang: Lang, cores: Cores) -> Result<Card, SituationError> {
        if !situation.is_whole() {
            return Ok(Card::default());
        }
        let (by, minimum) = (situation.settings.context().by.unwrap_or(By::Discard), situation.minimum());
        let has_claimed = situation.settings.surroundings.as_ref().is_some_and(|table| table.came == Some(Came::Claim));
        let has_fourteen = situation.with_named_tile()?.total() > Hand::FULL && !has_claimed;
        let tally_by = |by| situation.win_by(Some(by), situation.named.or(situation.last_written)).map(|win| win.tally);
        let mut score = has_fourteen
            .then(|| tally_by(by))
            .transpose()?
            .flatten()
            .map(|tally| ScoreView::of(&tally, minimum, false, lang));

        let mut seated = situation.clone();
        if let Some(score) = &mut score {
            seated.settings.by = Some(by);
            // The hand holds another seat's tile, so there is no move to advise.
            let is_taken = by != By::SelfDraw && situation.settings.offer().is_none();
            let if_drawn =
                tally_by(By::SelfDraw).ok().flatten().filter(|tally| !score.can_win && tally.basic() >= minimum);
            score.outcome.extend(if_drawn.map(|tally| say!(lang, IfSelfDrawn, tally.points())));
            if (score.can_win || is_taken) && situation.settings.totals().is_none() {
                return Ok(Card { score: Some(score.clone()), advice: None });
            }
        }
        let (seated, advice) = play::asked::advise(&seated, cores)?;
        Ok(Card { score, advice: Some(Counsel::of(&advice, &seated.known, lang)) })
    }
}
