//! Plays hands with our own bots, and writes them as each site would.

use play::players::Level;
use table::game::{Deed, End, Game, KongSort, Layout, Move, Secret, Seed, Setup, Wall};
use table::seat::{Chronicle, Knowledge};

use mahjong::tiles::Suit;
use mahjong::{Bag, Hand, Kind, KindSet, MeldKind};
use serde_json::{Value, json};

/// A hand with its flowers still in the wall, so that the record begins with a discard.
pub fn played(hands: [Hand; 4], wall: Vec<Kind>, mut choose: impl FnMut(&Knowledge) -> Move) -> Chronicle {
    let position = Some(Layout { hands, wall, ..Layout::default() });
    let setup =
        Setup { position, ..Setup::new(Seed::new(b"s").unwrap()) }.under(Some(mahjong::score::RuleSet::Botzone));
    let mut chronicle = Chronicle::new(Game::new(setup).unwrap());
    while let Some(seat) = chronicle.game().next_in_first_hand() {
        chronicle.apply(seat, choose(&Knowledge::of(chronicle.game(), seat))).unwrap();
    }
    chronicle
}

pub fn dealt(number: u32, level: Level) -> Chronicle {
    let tiles = Wall::shuffled(&Seed::new(b"records").unwrap(), number).remaining().to_vec();
    let playing: Vec<Kind> = tiles.iter().copied().filter(|tile| KindSet::PLAYING.contains(*tile)).take(53).collect();
    let hands = [0..14, 14..27, 27..40, 40..53]
        .map(|own| Hand::from_bag(Bag::from_tiles(playing[own].iter().copied()).unwrap()));
    let mut held = Bag::from_tiles(playing).unwrap();
    let is_left = |tile: &Kind| {
        let is_held = held.kinds().contains(*tile);
        held = held.without(KindSet::of(*tile));
        !is_held
    };
    let eager = |known: &Knowledge| known.legal.moves().find(|choice| choice.word() == "kong" && !known.legal.win);
    played(hands, tiles.into_iter().filter(is_left).collect(), |known| eager(known).or(level.choose(known)).unwrap())
}

/// The deal and the wall as a site has them, with each pair that was drawn from the back in the other order.
fn site_tiles(chronicle: &Chronicle) -> ([Vec<Kind>; 4], Vec<Kind>) {
    let Layout { hands, mut wall, .. } = chronicle.game().setup().position.clone().unwrap();
    let events = chronicle.events().iter().take_while(|event| !matches!(event.deed, Deed::HandEnd(_)));
    let ends = Vec::from_iter(
        events.filter_map(|event| if let Deed::Drew { from, .. } = event.deed { Some(from) } else { None }),
    );
    let back = ends.iter().filter(|end| **end == End::Back).count();
    let is_odd_one_met = back % 2 == 1 && ends.len() == wall.len() && ends.last() == Some(&End::Back);
    wall.rchunks_exact_mut(2).take(back.div_ceil(2) - usize::from(is_odd_one_met)).for_each(|stack| stack.swap(0, 1));
    (hands.map(|hand| hand.concealed().tiles().collect()), wall)
}

pub fn salasasa(chronicle: &Chronicle) -> Value {
    let number = |tile: Kind| match tile.suit() {
        Suit::Wind => 40 + tile.rank(),
        Suit::Dragon => [45, 47, 46][usize::from(tile.rank()) - 1],
        Suit::Flower | Suit::Season => 51 + tile.id() - 35,
        suit => 10 * (1 + Suit::NUMBERED.iter().position(|other| *other == suit).unwrap() as u8) + tile.rank(),
    };
    let (mut ticks, mut after_flower) = (Vec::new(), false);
    for event in chronicle.events() {
        ticks.push(match (&event.deed, &event.secret) {
            (Deed::Drew { from: End::Front, .. }, Secret::Drawn(tile)) => json!(["d", number(*tile)]),
            (Deed::Drew { seat, .. }, Secret::Drawn(tile)) => {
                json!([if after_flower { "bd" } else { "gd" }, number(*tile), seat])
            }
            (Deed::Flower { seat, tile }, _) => json!(["bh", number(*tile), seat, "T"]),
            (Deed::Moved(Move::Discard { tile }), _) => json!(["c", number(*tile), "F"]),
            (Deed::Kong { tile, how }, _) => {
                json!([if *how == KongSort::Concealed { "ag" } else { "jg" }, number(tile.unwrap())])
            }
            (Deed::Claimed { seat, meld, tiles, tile, .. }, _) => {
                let chow = || ["cr", "cm", "cl"][tiles.tiles().position(|own| own == *tile).unwrap()];
                json!([
                    if *meld == MeldKind::Chow {
                        chow()
                    } else if *meld == MeldKind::Pung {
                        "p"
                    } else {
                        "g"
                    },
                    number(*tile),
                    seat
                ])
            }
            (Deed::HandEnd(end), _) => {
                ticks.push(
                    end.winner.map_or(json!(["liuju"]), |seat| json!(["hu_first", seat, end.points, [], end.deltas])),
                );
                break;
            }
            _ => continue,
        });
        after_flower = matches!(event.deed, Deed::Flower { .. });
    }
    let (deal, wall) = site_tiles(chronicle);
    let [a, b, c, d] = deal.map(|tiles| Vec::from_iter(tiles.into_iter().map(number)));
    let round = json!({"seats": [0, 1, 2, 3], "p0_tiles": a, "p1_tiles": b, "p2_tiles": c, "p3_tiles": d, "current_round": 1,
        "tiles_list": Vec::from_iter(wall.into_iter().map(number)), "action_ticks": ticks});
    json!({"game_round": {"round_index_1": round}, "game_title": {"rule": "guobiao", "p0_name": "A"}})
}

pub fn tziakcha(chronicle: &Chronicle) -> Value {
    let number = |tile: Kind| match u64::from(tile.id()) - 1 {
        dots @ 9..18 => 4 * (dots + 9),
        bamboo @ 18..27 => 4 * (bamboo - 9),
        flower @ 34.. => flower + 102,
        other => 4 * other,
    };
    let (mut actions, mut flower) = (Vec::new(), None);
    for event in chronicle.events() {
        let (seat, sort, data) = match (&event.deed, &event.secret, flower.take()) {
            (Deed::Drew { seat, .. }, Secret::Drawn(tile), Some(flower)) => {
                (*seat, 1, number(*tile) + ((flower - 136) << 8))
            }
            (Deed::Drew { seat, from, .. }, Secret::Drawn(tile), _) => {
                (*seat, 7, number(*tile) + 256 * u64::from(*from == End::Back))
            }
            (Deed::Moved(Move::Discard { tile }), ..) => (event.actor.unwrap(), 2, number(*tile)),
            (Deed::Kong { tile, how }, ..) => (
                event.actor.unwrap(),
                5,
                number(tile.unwrap()) / 4 + if *how == KongSort::Concealed { 0x200 } else { 0x340 },
            ),
            (Deed::Claimed { seat, meld, tiles, .. }, ..) => {
                let sort =
                    [MeldKind::Chow, MeldKind::Pung, MeldKind::Kong].iter().position(|other| other == meld).unwrap()
                        as u64;
                (*seat, 3 + sort, number(tiles.tiles().nth(1).unwrap()) / 4 + 0x40 + (sort << 8))
            }
            (Deed::Flower { tile, .. }, ..) => {
                flower = Some(number(*tile));
                continue;
            }
            (Deed::HandEnd(end), ..) => {
                actions.extend(end.winner.map(|seat| json!([16 * seat.index() + 6, 2 * end.points])));
                break;
            }
            _ => continue,
        };
        actions.push(json!([16 * seat.index() as u64 + sort, data, 0]));
    }
    let (mut deal, wall) = site_tiles(chronicle);
    let mut tiles: Vec<Kind> =
        (0..53).map(|place| deal[if place < 48 { place / 4 } else { place } % 4].pop().unwrap()).collect();
    tiles.extend(wall);
    // Dice of 1, 4, 1 and 1 break the wall 14 tiles from its start.
    tiles.rotate_right(14);
    let digits = hex::encode(Vec::from_iter(tiles.into_iter().map(|tile| number(tile) as u8)));
    json!({"step": {"i": 0, "w": digits, "d": 0x1141, "a": actions, "s": chronicle.game().history()[0].deltas}})
}
