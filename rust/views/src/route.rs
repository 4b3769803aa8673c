//! A route, as a row of tiles.

use mahjong::{Bag, Kind, KindSet};
use play::advice::route::Route;
use serde::Serialize;
use speech::{Lang, Message, route};

/// One tile of the hand that a route leads to.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum RouteTile {
    Held(Kind),
    Missing(Kind),
}

/// One way to a win.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RouteView {
    name: Message,
    share: f64,
    /// How far it is, and the claims that it wants.
    way: Message,
    /// The concealed tiles that make the fan, and the others.
    core: Vec<RouteTile>,
    rest: Vec<RouteTile>,
}

/// These tiles in order. Those that are still held are taken from `held`, and the others are missing.
fn laid_out(tiles: Bag, held: &mut Bag) -> Vec<RouteTile> {
    let lay = |tile: Kind| match held.kinds().contains(tile) {
        true => {
            *held = held.without(KindSet::of(tile));
            RouteTile::Held(tile)
        }
        false => RouteTile::Missing(tile),
    };
    tiles.tiles().map(lay).collect()
}

impl RouteView {
    /// Lays a route out.
    pub fn of(route: &Route, lang: Lang) -> RouteView {
        let concealed = route.target.hand.concealed();
        let melded = route.target.hand.melds().iter().fold(Bag::EMPTY, |tiles, meld| tiles.plus(meld.tiles()));
        let rest = concealed.minus(route.core.minus(melded));
        let mut held = concealed.minus(route.target.needs);
        RouteView {
            name: route::name(lang, route.fan).capitalised(),
            share: route.share,
            way: route::way(lang, route),
            core: laid_out(concealed.minus(rest), &mut held),
            rest: laid_out(rest, &mut held),
        }
    }
}
