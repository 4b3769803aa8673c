//! What the network is told of one rival. It looks at each suit in turn, and at the honours as if they were one.
//!
//! Beside the suit's own tiles it sees an outline of the other two. Those are sorted by what the rival has done in
//! them, so no suit is told from another. Ranks are mirrored and honours sorted, which leaves it less to learn.

use super::rival::Rival;
use super::tiles::Tiles;
use crate::lanes::log2;
use crate::net::{Put, flag, into, of_minimum};
use mahjong::score::{self, hidden::Endings};
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Group, KindSet, Meld, Seat};
use std::cmp::Ordering;
use table::seat::Knowledge;

/// The kinds of a suit.
pub const RANKS: usize = 9;
/// How many inputs the network has.
pub const SIGNS: usize = OF_GROUP + OF_RIVAL;
const OF_GROUP: usize = RANKS * (20 + 2 * 6) + 12;
const OF_RIVAL: usize = 36;
const HONOURS: usize = Group::Honours as usize;
const WINDS: usize = 4;

/// One suit, or the honours.
#[derive(Clone, Copy)]
struct Part {
    group: Group,
    /// The indices of its kinds, in the order that the network sees.
    kinds: [usize; RANKS],
    melds: f32,
    /// Its shares of the rival's discards, of the early ones, and of the latest.
    thrown: [f32; 3],
}

struct Reader<'a> {
    rival: Rival<'a>,
    tiles: Tiles,
    parts: [Part; 4],
    /// The suits, from that which the rival seems to want most.
    suits: [usize; 3],
}

fn parts(tiles: &Tiles) -> [Part; 4] {
    let outline = |at: usize| tiles.each[at].outline;
    let from_middle = |at: usize| (at % RANKS) as f32 - 4.0;
    let sum = |value: &dyn Fn(usize) -> f32| (0..HONOURS * RANKS).map(|at| value(at) * from_middle(at)).sum::<f32>();
    let is_mirrored = sum(&|at| 4.0 * (outline(at).pung + outline(at).chows) - flag(outline(at).threw > 0.0)) < 0.0;
    Group::ALL.map(|group| {
        let mut kinds: [usize; RANKS] = std::array::from_fn(|rank| (RANKS * group as usize + rank).min(KINDS));
        if group == Group::Honours {
            let order = |a: &usize, b: &usize| tiles.each[*b].partial_cmp(&tiles.each[*a]).unwrap_or(Ordering::Equal);
            kinds[..WINDS].sort_by(order);
            kinds[WINDS..KINDS % RANKS].sort_by(order);
        } else if is_mirrored {
            kinds.reverse();
        }
        let mut part = Part { group, kinds, melds: 0.0, thrown: [0.0; 3] };
        for own in kinds.map(outline) {
            let [all, early, late] = part.thrown;
            part.melds += own.pung + own.chows;
            part.thrown = [all + own.threw / 4.0, early + own.threw_early / 2.0, late + own.threw_lately / 2.0];
        }
        part
    })
}

impl<'a> Reader<'a> {
    fn new(known: &'a Knowledge, seat: Seat) -> Reader<'a> {
        let rival = Rival::new(known, seat);
        let (tiles, mut suits) = (Tiles::of(&rival), [0, 1, 2]);
        let parts = parts(&tiles);
        let outlines = |suit: usize| parts[suit].kinds.iter().map(|at| tiles.each[*at].outline);
        suits.sort_by(|a, b| {
            let by_use = (parts[*b].melds, parts[*a].thrown).partial_cmp(&(parts[*a].melds, parts[*b].thrown));
            by_use
                .filter(|order| order.is_ne())
                .or_else(|| outlines(*a).partial_cmp(outlines(*b)))
                .unwrap_or(Ordering::Equal)
        });
        Reader { rival, tiles, parts, suits }
    }

    /// Whether its melds are each of another of the five types.
    fn suits_all_types(&self) -> bool {
        let melded = self.rival.shown.melded().kinds();
        let types = Group::SUITS.map(Group::kinds).into_iter().chain([Flag::Wind.kinds(), Flag::Dragon.kinds()]);
        types.filter(|kinds| kinds.meets(melded)).count() == self.rival.exposed.len()
    }

    #[inline(always)]
    fn describe_group(&self, group: usize, put: &mut impl Put) {
        let (own, melded) = (&self.parts[group], self.rival.shown.melded().kinds());
        own.kinds.iter().for_each(|at| self.tiles.each[*at].describe(put));
        for other in self.suits.iter().filter(|suit| **suit != group).take(2).map(|suit| &self.parts[*suit]) {
            other.kinds.iter().for_each(|at| self.tiles.each[*at].outline.describe(put));
            other.thrown.into_iter().for_each(|share| put("suit_thrown", share));
        }
        own.thrown.into_iter().for_each(|share| put("group_thrown", share));
        let strength = self.rival.exposed.len() as f32 / 2.0;
        put("is_honours", flag(group == HONOURS));
        put("for_flush", flag(melded.is_within(own.group.kinds() | KindSet::HONOURS)) * strength);
        put("is_unmelded", flag(own.melds == 0.0) * strength);
    }

    #[inline(always)]
    fn describe_rival(&self, put: &mut impl Put) {
        let Rival { known, seat, ref exposed, ref shown, ref context, valued, .. } = self.rival;
        let (board, melded, strength) = (&known.board, shown.melded().kinds(), exposed.len() as f32 / 2.0);
        let (turns, unlisted) = (board.turns_of(seat) as f32, f32::from(board.unlisted[seat]));
        put("is_right", flag(seat == known.seat.next()));
        put("is_left", flag(seat.next() == known.seat));
        put("turns", turns / 12.0);
        put("early_turns", turns.min(6.0) / 6.0);
        put("unlisted_share", unlisted / turns.max(1.0));
        put("any_unlisted", unlisted.min(3.0) / 3.0);
        put("few_tiles_left", (1.0 - board.left.total() as f32 / 20.0).max(0.0));
        put("is_last_of_wall", 2.0 * flag(board.is_last_of_wall()));
        of_minimum(board.terms.minimum).into_iter().for_each(|value| put("minimum", value));
        self.parts[HONOURS].thrown.into_iter().for_each(|share| put("honours_thrown", share));

        (1..=4).for_each(|count| put("melds", flag(board.melds[seat].len() >= count)));
        put("has_hidden_kong", flag(exposed.len() < board.melds[seat].len()));
        put("claimed_lately", self.tiles.claimed_lately);
        put(
            "melded_points",
            if exposed.is_empty() { 0.0 } else { log2(1.0 + f32::from(score::floor(shown, context))) / 2.0 },
        );
        let is_one_suit = Group::SUITS.iter().any(|suit| melded.is_within(suit.kinds() | KindSet::HONOURS));
        put("for_any_flush", flag(is_one_suit) * strength);
        put("for_all_types", flag(self.suits_all_types()) * strength);
        put("for_pungs", flag(exposed.iter().copied().all(Meld::is_pung)) * strength);
        put("for_outside", flag(exposed.iter().copied().all(Meld::is_outside)) * strength);
        put("valued_melds", (melded & valued).len() as f32);
        for (honours, many) in [(Flag::Wind.kinds(), 3), (Flag::Dragon.kinds(), 2)] {
            put("honour_melds", (melded & honours).len() as f32);
            put("many_honour_melds", 2.0 * flag((melded & honours).len() >= many));
        }
        put("any_chows", self.tiles.chows.any);
        put("has_chows", flag(self.tiles.chows.is_made));
        put("chows_most", self.tiles.chows.finishing.iter().fold(0.0, |most, share| share.max(most)));
        put("has_endings", flag(self.rival.endings.is_some()));
        put("endings", log2(1.0 + self.tiles.endings) / 12.0);
    }
}

/// The inputs for one rival.
pub struct Signs {
    /// Those of each suit, and of the honours.
    pub groups: [[f32; SIGNS]; 4],
    kinds: [[usize; RANKS]; 4],
    /// By kind, the fewest points that it could win with, flowers aside; `None` if it could not.
    pub least: [Option<u16>; KINDS],
    /// By kind, its wins, if they have been listed.
    pub endings: Option<[Endings; KINDS]>,
}

impl Signs {
    /// Of the rival in this seat.
    pub fn of(known: &Knowledge, seat: Seat) -> Signs {
        let (reader, mut shared) = (Reader::new(known, seat), [0.0; SIGNS]);
        reader.describe_rival(&mut into(&mut shared[OF_GROUP..]));
        let (kinds, least) = (reader.parts.map(|part| part.kinds), reader.rival.least_points());
        let mut signs = Signs { groups: [shared; 4], kinds, least, endings: reader.rival.endings };
        for (group, places) in signs.groups.iter_mut().enumerate() {
            reader.describe_group(group, &mut into(places));
        }
        signs
    }

    /// The indices of a group's kinds, in the order of the network's outputs.
    pub fn kinds(&self, group: usize) -> &[usize] {
        &self.kinds[group][..RANKS.min(KINDS - RANKS * group)]
    }

    /// What each is called, which is the same at any table.
    pub(crate) fn names(known: &Knowledge) -> Vec<&'static str> {
        let (reader, mut names) = (Reader::new(known, known.seat.next()), Vec::new());
        reader.describe_group(0, &mut |name, _| names.push(name));
        assert_eq!(names.len(), OF_GROUP);
        reader.describe_rival(&mut |name, _| names.push(name));
        names
    }
}
