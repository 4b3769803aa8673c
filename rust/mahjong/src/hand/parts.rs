//! A hand as plain data, for storing.

use super::{Hand, HandError, Meld};
use crate::{Bag, Kind};
use serde::{Deserialize, Serialize};

/// Everything about a hand, not yet checked. Unlike notation, it keeps where each meld came from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandParts {
    /// The concealed tiles, and the bonus tiles.
    pub tiles: Vec<Kind>,
    /// The melds, in the order made.
    pub melds: Vec<Meld>,
}

impl From<&Hand> for HandParts {
    fn from(hand: &Hand) -> HandParts {
        HandParts { tiles: hand.concealed().tiles().chain(hand.flowers()).collect(), melds: hand.melds().to_vec() }
    }
}

impl TryFrom<HandParts> for Hand {
    type Error = HandError;

    fn try_from(parts: HandParts) -> Result<Hand, HandError> {
        let mut hand = Hand::from_bag(Bag::from_tiles(parts.tiles).map_err(|surplus| HandError::FifthTile(surplus.0))?);
        for meld in parts.melds {
            hand.add_meld(meld)?;
        }
        Ok(hand)
    }
}
