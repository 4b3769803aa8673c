//! What the network is told of one rival. It looks at each kind in turn, with the same weights.
//!
//! It sees the kind's neighbours from the nearer end of the suit inward, and the other suits only in sums. So no suit
//! is told from another, and what it learns of one kind serves for the rest.

use super::chows::{Chows, SUITED};
use super::rival::Rival;
use super::themes::{Themes, feared, knitted};
use super::tiles::{Threw, Tile, Tiles};
use crate::lanes::log2;
use crate::net::{Put, flag, into, joined, of_minimum};
use mahjong::score::{self, hidden::Endings};
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Group, Kind, KindSet, Meld, Seat};
use table::seat::Knowledge;

/// How many inputs the network has.
pub const SIGNS: usize = OF_KIND + OF_RIVAL;
const OF_KIND: usize = 83;
const OF_RIVAL: usize = 44;
const RANKS: usize = 9;

/// By kind, the indices of those from three ranks further out to three further in. [`KINDS`] stands for none.
const AROUND: [[usize; 7]; KINDS] = {
    let (mut around, mut at) = ([[KINDS; 7]; KINDS], 0);
    while at < SUITED * 7 {
        let (kind, place) = (at / 7, at % 7);
        let rank = (kind % RANKS + if kind % RANKS < 5 { place } else { 6 - place }).wrapping_sub(3);
        if rank < RANKS {
            around[kind][place] = kind - kind % RANKS + rank;
        }
        at += 1;
    }
    around
};

struct Reader<'a> {
    rival: Rival<'a>,
    tiles: Tiles,
    chows: Chows,
    /// Its discards by group, and by rank with a blank at either end.
    of_groups: [Threw; 4],
    of_ranks: [Threw; RANKS + 2],
    pungs_of_ranks: [f32; RANKS + 2],
    knitted: [f32; KINDS + 1],
    themes: Themes,
    /// The ways in which it could be waiting, if they have been listed.
    endings: f32,
}

impl<'a> Reader<'a> {
    fn new(known: &'a Knowledge, seat: Seat) -> Reader<'a> {
        let (rival, melds) = (Rival::new(known, seat), known.board.melds[seat].len());
        let tiles = Tiles::of(&rival);
        let (mut of_groups, mut of_ranks, mut pungs_of_ranks) =
            ([Threw::default(); 4], [Threw::default(); RANKS + 2], [0.0; RANKS + 2]);
        for (at, tile) in tiles.each[..KINDS].iter().enumerate() {
            of_groups[at / RANKS] = of_groups[at / RANKS].plus(0.4, tile.threw);
            if at < SUITED {
                of_ranks[at % RANKS + 1] = of_ranks[at % RANKS + 1].plus(1.0, tile.threw);
                pungs_of_ranks[at % RANKS + 1] += tile.pung;
            }
        }
        let ways = |(own, tile): (&Endings, &Tile)| own.ways * 4.0 * (1.0 - tile.gone);
        Reader {
            chows: Chows::of(&rival.exposed, melds, &tiles.fits),
            knitted: knitted(&tiles, melds),
            themes: Themes::of(&rival.exposed),
            endings: rival.endings.iter().flatten().zip(&tiles.each).map(ways).sum(),
            rival,
            tiles,
            of_groups,
            of_ranks,
            pungs_of_ranks,
        }
    }

    #[inline(always)]
    fn describe_itself(&self, kind: Kind, put: &mut impl Put) {
        let (own, visible) = (&self.tiles.each[kind.index()], self.rival.known.board.visible.count(kind));
        let from_end =
            if kind.index() < SUITED { 4 - kind.rank().abs_diff(5) } else { 5 + u8::from(kind.is(Flag::Dragon)) };
        (0..7).for_each(|place| put("place", flag(from_end == place)));
        put("is_valued", flag(self.rival.valued.contains(kind)));
        put("pung", own.pung);
        put("melded", own.melded);
        describe(own.threw, put);
        put("threw_last", flag(own.threw.lately == 1.0));
        put("threw_since_claim", own.threw_since_claim);
        put("gone", own.gone);
        put("one_unseen", flag(own.gone >= 0.75));
        put("none_unseen", flag(own.gone >= 1.0));
        put("visible", visible as f32 / 2.0);
        put("is_last_tile", flag(visible >= 3));
        put("passed", own.passed);
        put("just_passed", flag(own.passed == 1.0));
        put("passed_for_chow", own.passed_for_chow);
        put("claimed", own.claimed);
    }

    #[inline(always)]
    fn describe_neighbours(&self, kind: Kind, put: &mut impl Put) {
        let (around, Tiles { each, fits, .. }) = (AROUND[kind.index()], &self.tiles);
        for place in [0, 1, 2, 4, 5, 6] {
            let other = &each[around[place]];
            describe(other.threw, put);
            put("melded_beside", other.melded);
            put("gone_or_passed_beside", if place % 6 == 0 { other.passed } else { other.gone });
        }
        for (first, second) in [(1, 2), (2, 4), (4, 5)] {
            let (first, second) = (around[first], around[second]);
            // No chow begins at the end of a suit.
            let low = if first.max(second) < KINDS { first.min(second).min(kind.index()) } else { SUITED - 1 };
            let fit = fits[first] * fits[second];
            put("chow_fits", fit);
            put("chow_needed", 2.0 * self.chows.needed[low].sqrt());
            put("chow_finishing", self.chows.finishing[low]);
        }
    }

    #[inline(always)]
    fn describe_company(&self, kind: Kind, feared: [f32; 2], put: &mut impl Put) {
        let (at, melded, strength) =
            (kind.index(), self.rival.shown.melded().kinds(), self.rival.exposed.len() as f32 / 2.0);
        describe(self.of_groups[at / RANKS], put);
        put("melded_of_group", (melded & Group::of(kind).kinds()).len() as f32 / 3.0);
        let (own, rank, is_suited) = (&self.tiles.each[at], at % RANKS + 1, flag(at < SUITED));
        let [below, level, above] = [0, 1, 2].map(|step| self.of_ranks[rank + step - 1]);
        put("threw_of_rank", is_suited * (level.ever - own.threw.ever));
        put("threw_near_rank", is_suited * 0.3 * (below.ever + above.ever));
        put("threw_early_near_rank", is_suited * 0.6 * (below.early + level.early + above.early));
        put("pungs_of_rank", is_suited * self.pungs_of_ranks[rank]);
        put("pungs_near_rank", is_suited * (self.pungs_of_ranks[rank - 1] + self.pungs_of_ranks[rank + 1]));
        self.themes.growing().iter().for_each(|kinds| put("for_theme", flag(kinds.contains(kind)) * strength));
        put("is_last_honour", 2.0 * flag(self.themes.last_honour.contains(kind)));
        put("knitted", 3.0 * self.knitted[at]);
        feared.into_iter().for_each(|share| put("feared", share));
        let listed = self.rival.endings.as_ref().map(|endings| endings[at]).filter(|own| own.ways > 0.0);
        put(
            "share_of_endings",
            listed.map_or(0.0, |own| 0.3 * log2(1.0 + 1000.0 * own.ways / (self.endings + own.ways))),
        );
        put(
            "endings_over_least",
            listed.map_or(0.0, |own| 0.5 * log2(1.0 + (own.points / own.ways - f32::from(own.least)).max(0.0))),
        );
    }

    #[inline(always)]
    fn describe_kind(&self, kind: Kind, feared: [f32; 2], put: &mut impl Put) {
        self.describe_itself(kind, put);
        self.describe_neighbours(kind, put);
        self.describe_company(kind, feared, put);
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

        describe(self.of_groups[Group::Honours as usize], put);
        describe(self.of_ranks[3..8].iter().fold(Threw::default(), |sum, own| sum.plus(0.4, *own)), put);
        put("kept_suit", self.of_groups[..3].iter().fold(4.0, |least, own| own.ever.min(least)));
        put("repeats", self.tiles.each.iter().filter(|tile| tile.threw.ever > 1.0).count() as f32 / 2.0);
        let others = Seat::ALL.into_iter().filter(|other| *other != seat);
        put("melds_of_others", others.map(|other| board.melds[other].len().pow(2)).sum::<usize>() as f32 / 8.0);

        (1..=4).for_each(|count| put("melds", flag(board.melds[seat].len() >= count)));
        put("has_hidden_kong", flag(exposed.len() < board.melds[seat].len()));
        put("claimed_lately", self.tiles.claimed_lately);
        put(
            "melded_points",
            if exposed.is_empty() { 0.0 } else { log2(1.0 + f32::from(score::floor(shown, context))) / 2.0 },
        );
        self.themes.growing().iter().for_each(|kinds| put("has_theme", flag(!kinds.is_empty()) * strength));
        put("for_pungs", flag(exposed.iter().copied().all(Meld::is_pung)) * strength);
        put("valued_melds", (melded & valued).len() as f32);
        put("honour_melds", (melded & KindSet::HONOURS).len() as f32);
        put("many_honour_melds", 2.0 * flag(!self.themes.last_honour.is_empty()));
        put("any_knitted", 2.0 * self.knitted[KINDS]);
        put("any_chows", self.chows.any);
        put("has_chows", flag(self.chows.is_made));
        put("chows_most", self.chows.needed.iter().fold(0.0, |most, share| share.max(most)));
        put("chows_finishing", self.chows.finishing.iter().sum());
        put("has_endings", flag(self.rival.endings.is_some()));
        put("endings", log2(1.0 + self.endings) / 12.0);
    }
}

#[inline(always)]
fn describe(Threw { ever, lately, early }: Threw, put: &mut impl Put) {
    put("threw", ever);
    put("threw_lately", lately);
    put("threw_early", early);
}

/// The inputs for one rival.
pub struct Signs {
    /// Those of each kind.
    pub(super) kinds: Vec<[f32; OF_KIND]>,
    /// Those of the rival as a whole.
    pub(super) shared: [f32; OF_RIVAL],
    /// By kind, the fewest points that it could win with, flowers aside; `None` if it could not.
    pub least: [Option<u16>; KINDS],
    /// By kind, its wins, if they have been listed.
    pub endings: Option<[Endings; KINDS]>,
}

impl Signs {
    /// Of each rival, in order of play.
    pub fn of_rivals(known: &Knowledge) -> [(Seat, Signs); 3] {
        let feared = feared(known);
        known.rivals().map(|seat| (seat, Signs::of(&Reader::new(known, seat), &feared)))
    }

    fn of(reader: &Reader, feared: &[[f32; 2]; KINDS]) -> Signs {
        let (least, endings) = (reader.rival.least_points(), reader.rival.endings);
        let mut signs = Signs { kinds: vec![[0.0; OF_KIND]; KINDS], shared: [0.0; OF_RIVAL], least, endings };
        reader.describe_rival(&mut into(&mut signs.shared));
        for (kind, places) in KindSet::PLAYING.into_iter().zip(&mut signs.kinds) {
            reader.describe_kind(kind, feared[kind.index()], &mut into(places));
        }
        signs
    }

    /// All the inputs for one kind.
    pub fn of_kind(&self, kind: Kind) -> [f32; SIGNS] {
        joined(&self.kinds[kind.index()], &self.shared)
    }

    /// What each is called, which is the same at any table.
    pub(crate) fn names(known: &Knowledge) -> Vec<&'static str> {
        let (reader, mut names) = (Reader::new(known, known.seat.next()), Vec::new());
        reader.describe_kind(KindSet::PLAYING.first().expect("there are kinds"), [0.0; 2], &mut |name, _| {
            names.push(name)
        });
        assert_eq!(names.len(), OF_KIND);
        reader.describe_rival(&mut |name, _| names.push(name));
        names
    }
}
