//! What the network is told of one rival: each input for all the kinds of tile at once.

use super::chows::Chows;
use crate::lanes::{Lanes, WIDTH, log2};
use crate::net::{flag, of_minimum};
use mahjong::cpu::fastest;
use mahjong::score::hidden::{Endings, HiddenWin, each_hidden_win, endings};
use mahjong::score::{self, By, Context, Fan};
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Bag, Group, Hand, Kind, KindSet, Meld, Seat};
use std::ops::ControlFlow;
use table::game::Thrown;
use table::seat::Knowledge;
use tinyvec::ArrayVec;

/// How many inputs the network has.
pub const SIGNS: usize = 69;
const CHUNKS: usize = KINDS.div_ceil(WIDTH);
/// How much less each earlier discard says than the next.
const FADING: f32 = 0.7;
/// How much less likely a chow is for each tile of it that the rival has thrown.
const THROWN_TILE: f32 = 0.35;

/// From so many exposed melds on, a rival's wins are listed.
const LISTED_MELDS: usize = 3;

/// A number for each kind, and a few more to fill the lanes.
pub(super) type Row = [f32; CHUNKS * WIDTH];

trait Put: FnMut(&'static str, Row) {}
impl<F: FnMut(&'static str, Row)> Put for F {}

#[inline(always)]
fn row(value: impl Fn(usize) -> f32) -> Row {
    let mut row = [0.0; CHUNKS * WIDTH];
    for (at, slot) in row.iter_mut().enumerate() {
        *slot = value(at);
    }
    row
}

#[inline(always)]
fn all(value: f32) -> Row {
    [value; CHUNKS * WIDTH]
}

/// The value for these kinds, and 0 for the others.
#[inline(always)]
fn only(kinds: KindSet, value: f32) -> Row {
    let (bits, mut row) = (kinds.bits() >> KindSet::PLAYING.bits().trailing_zeros(), all(0.0));
    for (chunk, lanes) in row.chunks_exact_mut(WIDTH).enumerate() {
        let byte = (bits >> (WIDTH * chunk)) as u32;
        for (lane, slot) in lanes.iter_mut().enumerate() {
            *slot = if byte & 1 << lane != 0 { value } else { 0.0 };
        }
    }
    row
}

#[inline(always)]
fn counts(tiles: Bag) -> Row {
    let more = |copies| only(tiles.at_least(copies), 1.0);
    let (a, b, c, d) = (more(1), more(2), more(3), more(4));
    row(|at| a[at] + b[at] + c[at] + d[at])
}

/// For each kind, the value of the kind of its suit that is so many ranks up, or 0 if there is none.
#[inline(always)]
fn up<const RANKS: isize>(values: &Row) -> Row {
    let has_one = const {
        let (mut has_one, mut at) = ([0.0; CHUNKS * WIDTH], 0);
        while at < 27 {
            let rank = at as isize % 9 + RANKS;
            (has_one[at], at) = (if rank >= 0 && rank < 9 { 1.0 } else { 0.0 }, at + 1);
        }
        has_one
    };
    let mut moved = all(0.0);
    let (to, from) = ((-RANKS).max(0) as usize, RANKS.max(0) as usize);
    moved[to..to + 32].copy_from_slice(&values[from..from + 32]);
    times(moved, has_one)
}

#[inline(always)]
fn plus(a: Row, b: Row) -> Row {
    row(|at| a[at] + b[at])
}

#[inline(always)]
fn times(a: Row, b: Row) -> Row {
    row(|at| a[at] * b[at])
}

/// One rival, as a seat sees it.
struct Rival<'a> {
    known: &'a Knowledge<'a>,
    seat: Seat,
    exposed: ArrayVec<[Meld; 4]>,
    discards: Vec<Kind>,
    thrown: KindSet,
    unseen: Bag,
    /// The honours that would score for it.
    valued: KindSet,
    /// Its exposed melds as a hand, and how that is scored.
    shown: Hand,
    context: Context,
    /// By kind, if it shows so many melds that its wins can be listed.
    endings: Option<[Endings; KINDS]>,
}

impl<'a> Rival<'a> {
    fn new(known: &'a Knowledge, seat: Seat) -> Rival<'a> {
        let (board, mut discards) = (&known.board, Vec::with_capacity(32));
        discards.extend(board.discards_of(seat).map(|thrown| thrown.tile));
        let winds: KindSet = [board.prevailing, board.wind_of(seat)].into_iter().map(|wind| wind.kind()).collect();
        let (exposed, mut shown) = (ArrayVec::from_iter(board.exposed_of(seat)), Hand::default());
        // A view that was edited may have melds that no one hand could, and those say nothing.
        exposed.iter().for_each(|meld| _ = shown.add_meld(*meld));
        let context = Context { seat: Some(board.wind_of(seat)), ..known.goal().context() };
        let (unseen, melds) = (known.unseen(), board.melds[seat].len());
        let endings = (melds >= LISTED_MELDS && shown.melds().len() == melds).then(|| {
            let context = Context { last_of_wall: board.is_last_of_wall(), ..context };
            endings(&shown, unseen, board.visible.at_least(3), &context, board.terms.minimum)
        });
        let (thrown, valued) = (discards.iter().copied().collect(), Flag::Dragon.kinds() | winds);
        Rival { known, seat, exposed, discards, thrown, unseen, valued, shown, context, endings }
    }

    /// By kind, the fewest points that it could win with; `None` if no hand of its could use the tile.
    fn least_points(&self) -> [Option<u16>; KINDS] {
        let (board, unseen) = (&self.known.board, self.unseen.kinds());
        // A tile wins by finishing a set or a pair, or else stands alone in a knitted hand or among thirteen orphans.
        let usable = match board.melds[self.seat].len() {
            _ if board.barred[self.seat] => KindSet::EMPTY,
            0 => KindSet::PLAYING,
            1 => unseen | (KindSet::PLAYING - KindSet::HONOURS),
            melds => unseen | unseen.chow_fillers().when(melds < 4),
        };
        let mut least = [None; KINDS];
        for at in usable.into_iter().map(Kind::index) {
            least[at] = match &self.endings {
                Some(endings) => (endings[at].ways > 0.0).then_some(endings[at].least),
                None => Some(board.terms.minimum),
            };
        }
        // Beside two melds, only the third dragon cannot win cheaply. So its wins alone are listed.
        let third = Flag::Dragon.kinds() - self.shown.melded().kinds();
        for tile in (third & usable).when(third.len() == 1 && board.melds[self.seat].len() == 2) {
            let (context, fewest) = (Context { by: Some(By::Discard), ..self.context }, &mut least[tile.index()]);
            *fewest = None;
            let _ = each_hidden_win(
                &self.shown,
                tile,
                self.unseen,
                &context,
                board.terms.minimum,
                &mut |HiddenWin { points, .. }| {
                    *fewest = Some(points.min(fewest.unwrap_or(points)));
                    if points <= Fan::LittleThreeDragons.points() {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                },
            );
        }
        least
    }

    #[inline(always)]
    fn describe_table(&self, put: &mut impl Put) {
        let (board, melds) = (&self.known.board, self.known.board.melds[self.seat].len());
        let unlisted = f32::from(board.unlisted[self.seat]);
        let turns = self.discards.len() as f32 + unlisted;
        put("turns", all(turns / 12.0));
        put("early_turns", all(turns.min(8.0) / 8.0));
        put("unlisted_share", all(unlisted / turns.max(1.0)));
        put("any_unlisted", all(unlisted.min(3.0) / 3.0));
        put("is_last_of_wall", all(2.0 * flag(board.is_last_of_wall())));
        for count in 1..=4 {
            put("melds", all(flag(melds >= count)));
        }
        put("has_hidden_kong", all(flag(self.exposed.len() < melds)));
        for value in of_minimum(board.terms.minimum) {
            put("minimum", all(value));
        }
    }

    #[inline(always)]
    fn describe_tiles(&self, put: &mut impl Put) {
        let visible = self.known.board.visible;
        put("is_honour", only(KindSet::HONOURS, 1.0));
        put("is_valued", only(self.valued, 1.0));
        put("is_dragon", only(Flag::Dragon.kinds(), 1.0));
        for ranks in const {
            [KindSet::of_ranks("19"), KindSet::of_ranks("28"), KindSet::of_ranks("37"), KindSet::of_ranks("5")]
        } {
            put("rank", only(ranks, 1.0));
        }
        for copies in 1..=3 {
            put("unseen", only(self.unseen.at_least(copies), 1.0));
        }
        put("visible", times(counts(visible), all(1.0 / 3.0)));
        put("is_last_tile", only(visible.at_least(3), 1.0));
        let supply = times(counts(self.unseen), all(0.25));
        let (below, above) = (up::<-1>(&supply), up::<1>(&supply));
        let (low_side, high_side) = (times(below, up::<-2>(&supply)), times(above, up::<2>(&supply)));
        put("closed_shapes", times(below, above));
        put("side_shapes", plus(low_side, high_side));
        put("both_side_shapes", times(low_side, high_side));
    }

    #[inline(always)]
    fn describe_discards(&self, put: &mut impl Put) {
        // How recently it threw each kind, and let anybody's go by; 1 is just now.
        let (mut threw, mut passed, mut recency) = (all(0.0), all(0.0), 1.0_f32);
        for Thrown { seat, tile, .. } in self.known.board.discards.iter().rev() {
            passed[tile.index()] = passed[tile.index()].max(recency);
            if *seat == self.seat {
                (threw[tile.index()], recency) = (threw[tile.index()].max(recency), recency * FADING);
            }
        }
        let (discards, thrown) = (&self.discards[..], only(self.thrown, 1.0));
        let (early, late) = (&discards[..discards.len().min(7)], &discards[discards.len().saturating_sub(3)..]);
        let share = |tiles: &[Kind], kinds: KindSet| {
            tiles.iter().filter(|tile| kinds.contains(**tile)).count() as f32 / (tiles.len() + 1) as f32
        };
        put("late_simples", all(share(late, Flag::Simple.kinds())));
        put("early_simples", all(share(early, Flag::Simple.kinds())));
        put("honours_thrown", all(share(discards, KindSet::HONOURS)));
        put("repeats", all((discards.len() - self.thrown.len()) as f32 / 4.0));
        put("was_thrown", thrown);
        put("threw_lately", threw);
        put("passed_lately", passed);
        put("threw_one_away", plus(up::<-1>(&thrown), up::<1>(&thrown)));
        put("threw_two_away", plus(up::<-2>(&thrown), up::<2>(&thrown)));
        put("threw_three_away", plus(up::<-3>(&thrown), up::<3>(&thrown)));
        put("lately_one_away", plus(up::<-1>(&threw), up::<1>(&threw)));
        put("lately_two_away", plus(up::<-2>(&threw), up::<2>(&threw)));
        put("passed_three_away", plus(up::<-3>(&passed), up::<3>(&passed)));
        let (mut by_suit, mut early_by_suit, mut least) = (all(0.0), all(0.0), 1.0_f32);
        for group in Group::ALL {
            let of_all = share(discards, group.kinds());
            by_suit = plus(by_suit, only(group.kinds(), of_all));
            early_by_suit = plus(early_by_suit, only(group.kinds(), share(early, group.kinds())));
            least = if group == Group::Honours { least } else { least.min(of_all) };
        }
        put("suit_thrown", by_suit);
        put("suit_thrown_early", early_by_suit);
        put("least_suit_thrown", all(4.0 * least));
    }

    #[inline(always)]
    fn describe_chows(&self, put: &mut impl Put) {
        let (unseen, thrown) = (counts(self.unseen), only(self.thrown, 1.0 - THROWN_TILE));
        let fits = row(|at| (0.1 + unseen[at] * (0.405 - 0.045 * unseen[at])) * (1.0 - thrown[at]));
        let melds = self.known.board.melds[self.seat].len();
        let chows = Chows::of(&self.exposed, melds, &times(fits, times(up::<1>(&fits), up::<2>(&fits))));
        let (needed, finishing) = (chows.needed, chows.finishing);
        put("any_chows", all(chows.any));
        put("has_chows", all(flag(chows.is_made)));
        put("chows_end", plus(needed, up::<-2>(&needed)));
        put("chows_middle", up::<-1>(&needed));
        let finishes = plus(finishing, plus(up::<-1>(&finishing), up::<-2>(&finishing)));
        put("chows_finish", finishes);
        // Of a chow that it needs, it is likeliest to lack the tile that is scarcest.
        put("chows_lack", row(|at| finishes[at] / (1.0 + unseen[at])));
        put("chows_most", all(finishing.iter().fold(0.0, |most, share| if *share > most { *share } else { most })));
    }

    #[inline(always)]
    fn describe_melds(&self, put: &mut impl Put) {
        let (exposed, hand) = (&self.exposed, &self.shown);
        let (melded, strength) = (hand.melded().kinds(), exposed.len() as f32 / 3.0);
        let floor = if exposed.is_empty() { 0 } else { score::floor(hand, &self.context) };
        put("melded_points", all(log2(1.0 + f32::from(floor)) / 2.0));
        put("is_in_melds", only(melded, 1.0));

        let fitting = |sorts: &[KindSet]| {
            sorts.iter().filter(|kinds| melded.is_within(**kinds)).fold(KindSet::EMPTY, |all, kinds| all | *kinds)
        };
        let suits = Group::SUITS.map(Group::kinds);
        let types = [suits[0], suits[1], suits[2], Flag::Wind.kinds(), Flag::Dragon.kinds()];
        let lacking = types.into_iter().filter(|kinds| !kinds.meets(melded));
        let (count, lacking) = lacking.fold((0, KindSet::EMPTY), |(count, all), kinds| (count + 1, all | kinds));
        let missing = |flag: Flag| Some(flag.kinds() - melded).filter(|rest| rest.len() == 1).unwrap_or_default();
        let are_all = |holds: fn(Meld) -> bool| exposed.iter().all(|meld| holds(*meld));
        put("for_half_flush", only(fitting(&suits.map(|suit| suit | KindSet::HONOURS)), strength));
        put("for_full_flush", only(fitting(&suits), strength));
        put(
            "for_high_or_low",
            only(fitting(&const { [KindSet::of_ranks("1234"), KindSet::of_ranks("6789")] }), strength),
        );
        put("for_all_types", only(lacking.when(count + exposed.len() == types.len()), strength));
        put("for_pungs", all(flag(are_all(Meld::is_pung)) * strength));
        let outside = const { KindSet::of_ranks("123789") } | KindSet::HONOURS;
        put("for_outside", only(outside.when(are_all(Meld::is_outside)), strength));
        put("suit_is_unmelded", only(lacking, strength));
        put("honour_melds", all((melded & KindSet::HONOURS).len() as f32 / 2.0));
        put("valued_melds", all((melded & self.valued).len() as f32 / 2.0));
        put("is_missing_honour", only(missing(Flag::Wind) | missing(Flag::Dragon), 3.0));
        put("dragon_melds", all(flag((melded & Flag::Dragon.kinds()).len() >= 2)));
    }

    #[inline(always)]
    fn describe_endings(&self, put: &mut impl Put) {
        let (mut share, mut over_least, mut total) = (all(0.0), all(0.0), 0.0);
        if let Some(endings) = &self.endings {
            let unseen = counts(self.unseen);
            total = endings.iter().zip(unseen).map(|(own, copies)| own.ways * copies).sum();
            for (at, own) in endings.iter().enumerate().filter(|(_, own)| own.ways > 0.0) {
                share[at] = 0.3 * log2(1.0 + 1000.0 * own.ways / (total + own.ways));
                over_least[at] = 0.5 * log2(1.0 + (own.points / own.ways - f32::from(own.least)).max(0.0));
            }
        }
        put("has_endings", all(flag(self.endings.is_some())));
        put("endings", all(log2(1.0 + total) / 12.0));
        put("share_of_endings", share);
        put("endings_over_least", over_least);
    }

    #[inline(always)]
    fn describe(&self, mut put: impl Put) {
        let put = &mut put;
        self.describe_table(put);
        self.describe_tiles(put);
        self.describe_discards(put);
        self.describe_chows(put);
        self.describe_melds(put);
        self.describe_endings(put);
    }
}

/// The inputs for one rival, with a kind in each lane.
pub struct Signs {
    pub(super) lanes: [[Lanes; SIGNS]; CHUNKS],
    /// By kind, the fewest points that it could win with, flowers aside; `None` if it could not.
    pub least: [Option<u16>; KINDS],
    /// By kind, its wins, if they have been listed.
    pub endings: Option<[Endings; KINDS]>,
}

impl Signs {
    /// Of the rival in this seat.
    #[inline(always)]
    pub fn of(known: &Knowledge, seat: Seat) -> Signs {
        let rival = Rival::new(known, seat);
        let (lanes, mut place) = ([[Lanes::ZERO; SIGNS]; CHUNKS], 0);
        let mut signs = Signs { lanes, least: rival.least_points(), endings: rival.endings };
        fastest(
            #[inline(always)]
            || {
                rival.describe(
                    #[inline(always)]
                    |_, row: Row| {
                        for (chunk, lanes) in signs.lanes.iter_mut().zip(row.chunks_exact(WIDTH)) {
                            chunk[place].0.copy_from_slice(lanes);
                        }
                        place += 1;
                    },
                )
            },
        );
        signs
    }

    /// Those of one kind.
    pub fn row(&self, kind: Kind) -> [f32; SIGNS] {
        std::array::from_fn(|at| self.lanes[kind.index() / WIDTH][at].0[kind.index() % WIDTH])
    }

    /// What each is called, which is the same at any table.
    pub(crate) fn names(known: &Knowledge) -> Vec<&'static str> {
        let mut names = Vec::new();
        Rival::new(known, known.seat.next()).describe(|name, _| names.push(name));
        names
    }
}
