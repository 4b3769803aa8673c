//! The value of a Game::Mahjong::Context.

use mahjong::score::Context;
use mahjong::{Bag, Hand, Kind};
use play::line::{Settings, Situation};

/// Settings that have been read, with what a hot call needs at hand.
#[derive(Clone)]
pub struct Prepared {
    pub settings: Settings,
    /// The circumstances of a win and the tiles in sight, unless the hand could change or contradict them.
    scoring: Option<(Context, Bag)>,
}

impl Prepared {
    pub fn new(settings: Settings) -> Box<Prepared> {
        let counts_turns = settings.surroundings.as_ref().is_some_and(|table| table.turn.or(table.wall).is_some());
        let alone = Situation::new(Hand::default().into(), settings.clone()).ok();
        let alone = alone.filter(|alone| alone.named.is_none() && !counts_turns);
        Box::new(Prepared { scoring: alone.map(|alone| (settings.context(), alone.seen)), settings })
    }

    /// The circumstances of this win, if they are quick to find and nothing is wrong with them.
    #[inline(always)]
    pub fn context_for(&self, hand: &Hand, winning: Option<Kind>) -> Option<Context> {
        let (context, seen) = self.scoring.as_ref()?;
        context.with_seen(hand, winning, *seen).ok()
    }
}
