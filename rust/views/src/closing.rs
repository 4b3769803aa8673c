//! The end of a hand, and of a game.

use crate::scene::{MeldView, Scene, Viewer};
use crate::score::Counted;
use mahjong::Seat;
use mahjong::score::{By, result};
use play::game::FanCount;
use serde::Serialize;
use speech::{Message, game, score};
use study::review::Close;

/// How a hand ended.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Closing {
    /// Who won, and on what.
    pub title: Message,
    /// With how many points, if anybody did.
    pub points: Option<u16>,
    /// Highest first.
    pub fans: Vec<Counted>,
    /// Why the win costs more than its points.
    pub payment: Option<Message>,
    /// The table with every hand shown, and the winning tile set apart.
    pub scene: Scene,
    /// What each place gained.
    pub changes: [i32; 4],
}

impl Closing {
    /// The close, as its seat sees it.
    pub fn of(Close { end, hands, known }: &Close, viewer: Viewer) -> Closing {
        let (lang, mut scene) = (viewer.lang, viewer.scene(known));
        for (place, seat) in scene.places.iter_mut().zip(known.seat.around()) {
            let (hand, winning) = end
                .winning_hand
                .filter(|_| end.winner == Some(seat))
                .map_or((hands[seat], None), |hand| (hand, end.tile));
            let tiles = hand.concealed().without(winning.into_iter().collect());
            let melds = hand
                .melds()
                .iter()
                .map(|meld| MeldView { is_concealed: false, ..MeldView::of((*meld).into(), Some(seat)) });
            (place.tiles, place.held, place.drawn) = (Some(tiles), tiles.len(), winning);
            (place.melds, place.total) = (melds.collect(), end.totals[seat]);
            if end.from == Some(seat) && end.by == Some(By::Discard) {
                place.claimed.extend(place.discards.len().checked_sub(1));
            }
        }
        (scene.offer, scene.has_thrown) = (None, false);
        scene.mover = end.winner.map_or(scene.mover, |winner| winner.turns_after(known.seat));
        scene.has_won = end.winner.is_some();
        let counted = |&FanCount { key, points, times }: &FanCount| Counted {
            words: score::counted(lang, key, times),
            total: points * times,
            sets: Vec::new(),
        };
        Closing {
            title: game::ending(lang, end, |seat| viewer.name(known, seat)),
            points: end.winner.map(|_| end.points),
            fans: end.fans.iter().map(counted).collect(),
            payment: game::payment(lang, end),
            scene,
            changes: known.seat.around().map(|seat| end.deltas[seat]),
        }
    }
}

/// One line of a game's result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Placing {
    /// The player.
    pub who: String,
    /// From 1.
    pub place: u8,
    /// Their score.
    pub total: i32,
    /// Only a whole game awards them.
    pub table_points: Option<f64>,
    /// Whether this is the viewer.
    pub is_own: bool,
}

impl Placing {
    /// The places that these totals give, first place first.
    pub fn all(totals: [i32; 4], own: Seat, is_whole_game: bool, name_of: impl Fn(Seat) -> String) -> Vec<Placing> {
        let (places, table_points) = (result::places(totals), result::table_points(totals));
        let placing = |seat: Seat| Placing {
            who: name_of(seat),
            place: places[seat],
            total: totals[seat],
            table_points: is_whole_game.then_some(table_points[seat]),
            is_own: seat == own,
        };
        let mut result = Vec::from(Seat::ALL.map(placing));
        result.sort_by_key(|placing| placing.place);
        result
    }
}
