//! What a teacher found in one hand. This is what training keeps, since it holds for any inputs and any network.

use crate::deals::Deal;
use crate::examples::Lesson;
use anyhow::Result;
use evaluator::{Model, Worth};
use mahjong::Kind;
use serde::{Deserialize, Serialize};
use table::game::{Move, Played};
use table::seat::Knowledge;

/// A move, the discard after it if it is a chow or pung, and what the tiles that it keeps are worth.
pub type Valued = (Move, Option<Kind>, Worth);

/// What a teacher makes of some moves of one decision.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub moves: Vec<Valued>,
    /// The variance of the gaps between them that is due to the teacher's luck.
    pub noise: f32,
}

/// A hand, with each finding after the number of moves that came before it.
#[derive(Serialize, Deserialize)]
pub struct Transcript {
    pub deal: Deal,
    pub played: Vec<Played>,
    pub findings: Vec<(usize, Finding)>,
}

impl Transcript {
    /// Plays it again, for the inputs that this model has.
    pub fn lessons(&self, model: &Model) -> Result<Vec<Lesson>> {
        let (mut game, mut lessons) = (self.deal.game(), Vec::new());
        for (step, finding) in &self.findings {
            for played in &self.played[game.played().len()..*step] {
                game.apply(played.seat, played.choice).map_err(|refusal| anyhow::anyhow!("{refusal}"))?;
            }
            let known = Knowledge::of(&game, self.played[*step].seat);
            lessons.extend(Lesson::of(&crate::examples::rows(model, &known), finding));
        }
        Ok(lessons)
    }
}
