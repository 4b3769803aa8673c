//! Where a person's hand stands, which a game always shows. It is exact, and gives no advice.

use crate::score::WaitView;
use mahjong::plan;
use mahjong::{Hand, Kind};
use play::advice::{Standing, Waiting};
use play::game::Move;
use play::seat::Knowledge;
use serde::Serialize;
use speech::game::{self, Said};
use speech::{Lang, Message};

/// How 13 tiles stand.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Stand {
    words: Message,
    waits: Vec<WaitView>,
}

/// A tile that may be thrown, and what that leaves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Throw {
    /// The kind.
    pub tile: Kind,
    choice: Move,
    /// How far the hand is then from waiting on a legal win.
    pub distance: Option<u8>,
    leaves: Stand,
    #[serde(skip)]
    standing: Standing,
}

fn judged(known: &Knowledge, hand: &Hand, distance: Option<u8>, lang: Lang) -> (Standing, Message, Vec<WaitView>) {
    let waiting = Waiting::of(known, hand, false);
    let standing = Standing::of(&waiting, distance, None);
    (standing, game::stand(lang, standing, &waiting), WaitView::all(&waiting))
}

impl Throw {
    /// Each discard that the seat may make.
    pub fn all(known: &Knowledge, lang: Lang) -> Vec<Throw> {
        let plans = plan::discards(&known.hand, &known.goal()).unwrap_or_default();
        let throw = |plan: plan::Plan| {
            let tile = plan.tile.filter(|tile| known.legal.discards.contains(*tile))?;
            let (standing, words, waits) = judged(known, &known.hand.without(tile).ok()?, plan.distance, lang);
            let leaves = Stand { words: say!(lang, Said::Leaves, tile, words).capitalised(), waits };
            Some(Throw { tile, choice: Move::Discard { tile }, distance: plan.distance, leaves, standing })
        };
        plans.into_iter().filter_map(throw).collect()
    }
}

impl Stand {
    /// Of the seat's 13 tiles, or else of the best that one of its throws leaves.
    pub fn of(known: &Knowledge, throws: &[Throw], lang: Lang) -> Stand {
        if let Some(tally) = known.tally().filter(|_| known.legal.win && !throws.is_empty()) {
            return Stand { words: say!(lang, Said::CanWin, tally.points()).capitalised(), waits: Vec::new() };
        }
        if let Some(best) = throws.iter().map(|throw| throw.standing).min() {
            let words = match best {
                Standing::Nowhere => say!(lang, Said::NoWay, known.board.terms.minimum),
                _ => say!(lang, Said::AtBest, speech::option::standing(lang, best)),
            };
            return Stand { words: words.capitalised(), waits: Vec::new() };
        }
        let distance = plan::plan(&known.hand, &known.goal()).ok().and_then(|plan| plan.distance);
        let (_, words, waits) = judged(known, &known.hand, distance, lang);
        Stand { words: words.capitalised(), waits }
    }
}
