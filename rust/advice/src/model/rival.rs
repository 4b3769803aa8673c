//! What a rival's discards and melds say of it, and of each tile: whether it would win on it, hold it, or throw it.

use super::flag;
use super::patterns::Patterns;
use mahjong::tiles::{Flag, KINDS};
use mahjong::{Bag, Group, Hand, Kind, KindSet, Meld, Seat};
use table::game::Thrown;
use table::seat::Knowledge;

/// How much less each earlier discard says than the next.
const FADING: f32 = 0.7;
/// The points of a win without its flowers, roughly. The network scales this.
pub const USUAL_POINTS: f32 = 12.0;

features! {
    /// A rival as a whole.
    struct OfRival {
        turns,
        early_turns,
        has_one_meld,
        has_two_melds,
        has_three_melds,
        has_four_melds,
        has_hidden_kong,
        /// The share of its discards that a typed table leaves out.
        unlisted,
        /// The share of simples among its last three discards, and among its first seven.
        late_simples,
        early_simples,
        honours_thrown,
        /// How often it threw a kind that it had thrown before.
        repeats,
        /// How likely it is to be building a fan of three chows, and whether its melds hold one.
        any_pattern,
        has_pattern,
        /// At the end of the wall any complete hand has 8 points.
        is_last_of_wall,
    }
}

features! {
    /// One tile, as that rival sees it.
    struct OfTile {
        is_honour,
        /// Whether a pung of it would score 2 points.
        is_valued,
        is_dragon,
        is_terminal,
        is_two_or_eight,
        is_three_or_seven,
        is_five,
        one_unseen,
        two_unseen,
        three_unseen,
        visible,
        is_last_tile,
        was_thrown,
        /// How recently it threw one, and how recently it let anybody's go by.
        threw_lately,
        passed_lately,
        /// How many of the kinds that are one, two and three ranks away it has thrown.
        threw_one_away,
        threw_two_away,
        threw_three_away,
        lately_one_away,
        lately_two_away,
        passed_three_away,
        /// The share of its discards, and of its early ones, that are of this suit.
        suit_thrown,
        suit_thrown_early,
        /// The ways in which the unseen tiles could wait on it: from both sides, and from one.
        closed_shapes,
        most_side_shapes,
        least_side_shapes,
        pattern_needs,
        pattern_finishes,
        is_in_its_melds,
        melds_of_suit,
        /// How strongly the melds point to a hand of this sort, if the tile fits it.
        for_flush,
        for_all_types,
        for_high_or_low,
        for_pungs,
        for_outside,
        honour_melds,
        valued_melds,
        /// Whether it is the dragon that two pungs lack, or the wind that three do.
        is_missing_honour,
    }
}

features! {
    /// What else says how near a rival is to a win, and how big it will be.
    struct OfProgress {
        /// The logarithm of the chance that it would win on a tile picked at random.
        threat,
        all_of_one_suit,
        all_of_suit_and_honours,
        all_pungs,
        honour_pungs,
        /// The share of its discards that are of the suit that it has thrown least.
        kept_suit,
    }
}

pub(super) fn interest_names() -> Vec<&'static str> {
    [OfRival::NAMES, OfTile::NAMES].concat()
}

pub(super) fn progress_names() -> Vec<&'static str> {
    [OfRival::NAMES, OfProgress::NAMES].concat()
}

/// One rival, as a seat sees it.
pub struct Rival {
    own: [f32; OfRival::NAMES.len()],
    exposed: Vec<Meld>,
    melds: usize,
    unseen: Bag,
    visible: Bag,
    /// The honours that would score for it.
    valued: KindSet,
    thrown: KindSet,
    /// By kind: how recently it threw one, and how recently it let anybody's go by; 1 is just now.
    threw: [f32; KINDS],
    passed: [f32; KINDS],
    /// By group: the share of its discards, and of its early ones.
    shares: [f32; 4],
    early_shares: [f32; 4],
    patterns: Patterns,
}

impl Rival {
    /// Reads the board for this seat.
    pub fn of(known: &Knowledge, seat: Seat) -> Rival {
        let (board, unseen) = (&known.board, known.unseen());
        let discards: Vec<Kind> = board.discards_of(seat).map(|thrown| thrown.tile).collect();
        let (exposed, melds) = (board.exposed_of(seat).collect::<Vec<_>>(), board.melds[seat].len());
        let thrown: KindSet = discards.iter().copied().collect();
        let patterns = Patterns::of(&exposed, melds, thrown, unseen);

        let (mut threw, mut passed, mut recency) = ([0.0_f32; KINDS], [0.0_f32; KINDS], 1.0);
        for Thrown { seat: thrower, tile, .. } in board.discards.iter().rev() {
            passed[tile.index()] = passed[tile.index()].max(recency);
            if *thrower == seat {
                threw[tile.index()] = threw[tile.index()].max(recency);
                recency *= FADING;
            }
        }

        let share = |tiles: &[Kind], kinds: KindSet| {
            tiles.iter().filter(|tile| kinds.contains(**tile)).count() as f32 / (tiles.len() + 1) as f32
        };
        let (early, late) = (&discards[..discards.len().min(7)], &discards[discards.len().saturating_sub(3)..]);
        let turns = board.turns_of(seat) as f32;
        let own = OfRival {
            turns: turns / 12.0,
            early_turns: turns.min(8.0) / 8.0,
            has_one_meld: flag(melds >= 1),
            has_two_melds: flag(melds >= 2),
            has_three_melds: flag(melds >= 3),
            has_four_melds: flag(melds >= 4),
            has_hidden_kong: flag(exposed.len() < melds),
            unlisted: f32::from(board.unlisted[seat]) / turns.max(1.0),
            late_simples: share(late, Flag::Simple.kinds()),
            early_simples: share(early, Flag::Simple.kinds()),
            honours_thrown: share(&discards, KindSet::HONOURS),
            repeats: (discards.len() - thrown.len()) as f32 / 4.0,
            any_pattern: patterns.any,
            has_pattern: flag(patterns.is_made),
            is_last_of_wall: 2.0 * flag(board.is_last_of_wall() && board.turn == known.seat),
        };
        let winds = [board.prevailing, board.wind_of(seat)].into_iter().map(|wind| wind.kind());
        let (own, visible, valued) = (own.values(), board.visible, Flag::Dragon.kinds() | winds.collect());
        let [shares, early_shares] =
            [&discards[..], early].map(|tiles| Group::ALL.map(|group| share(tiles, group.kinds())));
        Rival { own, exposed, melds, unseen, visible, valued, thrown, threw, passed, shares, early_shares, patterns }
    }

    /// How many tiles it hides between turns.
    pub fn concealed(&self) -> usize {
        Hand::FULL - 3 * self.melds
    }

    /// The inputs that come first in both of its networks.
    pub fn whole(&self) -> &[f32] {
        &self.own
    }

    /// The ways in which two unseen tiles, so many ranks away, could wait on this one: from 0 to 1.
    fn shapes(&self, tile: Kind, first: i8, second: i8) -> f32 {
        let copies = |away| tile.shifted(away).map_or(0, |kind| self.unseen.count(kind));
        (copies(first) * copies(second)) as f32 / 16.0
    }

    /// Whether the tile could finish a set or a pair of its.
    pub fn could_use(&self, tile: Kind) -> bool {
        let in_chow = || self.shapes(tile, -2, -1) + self.shapes(tile, -1, 1) + self.shapes(tile, 1, 2) > 0.0;
        self.unseen.kinds().contains(tile) || self.melds < 4 && in_chow()
    }

    /// Whether it could hold the tile alone, in a knitted hand or among thirteen orphans.
    pub fn could_use_alone(&self, tile: Kind) -> bool {
        self.melds == 0 || self.melds == 1 && tile.is(Flag::Suit)
    }

    fn melds_that(&self, holds: impl Fn(&Meld) -> bool) -> usize {
        self.exposed.iter().filter(|meld| holds(meld)).count()
    }

    /// How strongly the melds point to a hand of only such sets: 0 unless each is one, and the tile fits too.
    fn theme(&self, fits: bool, is_such: impl Fn(&Meld) -> bool) -> f32 {
        flag(fits && self.exposed.iter().all(is_such)) * self.exposed.len() as f32 / 3.0
    }

    /// The further inputs of the network that gives the log-odds that it would win on this tile, and the logs of how
    /// much likelier than any unseen tile this one is to be in its hand, and to be its next discard.
    pub fn interest(&self, tile: Kind) -> [f32; OfTile::NAMES.len()] {
        let (group, unseen, is_suit) = (Group::of(tile), self.unseen.count(tile), tile.is(Flag::Suit));
        let from_middle = if is_suit { tile.rank().abs_diff(5) } else { 5 };
        let around = |ranks: i8| [tile.shifted(-ranks), tile.shifted(ranks)].into_iter().flatten();
        let threw_near = |ranks| around(ranks).filter(|kind| self.thrown.contains(*kind)).count() as f32;
        let lately = |recency: &[f32; KINDS], ranks| around(ranks).map(|kind| recency[kind.index()]).sum::<f32>();
        let end =
            if tile.rank() > 5 { const { KindSet::of_ranks("6789") } } else { const { KindSet::of_ranks("1234") } };
        let of_suit = |kind: Kind| self.melds_that(|meld| meld.tile().suit() == kind.suit());
        let is_lone_type = |meld: &Meld| of_suit(meld.tile()) == 1 && meld.tile().suit() != tile.suit();
        let flush_suit =
            self.exposed.iter().map(|meld| meld.tile()).chain([tile]).find(|kind| kind.is(Flag::Suit)).map(Group::of);
        let is_flush = |kind: Kind| !kind.is(Flag::Suit) || Some(Group::of(kind)) == flush_suit;
        let is_melded = self.exposed.iter().any(|meld| meld.kinds().contains(tile));
        let (below, above) = (self.shapes(tile, -2, -1), self.shapes(tile, 1, 2));

        let features = OfTile {
            is_honour: flag(!is_suit),
            is_valued: flag(self.valued.contains(tile)),
            is_dragon: flag(tile.is(Flag::Dragon)),
            is_terminal: flag(from_middle == 4),
            is_two_or_eight: flag(from_middle == 3),
            is_three_or_seven: flag(from_middle == 2),
            is_five: flag(from_middle == 0),
            one_unseen: flag(unseen >= 1),
            two_unseen: flag(unseen >= 2),
            three_unseen: flag(unseen >= 3),
            visible: self.visible.count(tile) as f32 / 3.0,
            is_last_tile: flag(self.visible.count(tile) == 3),
            was_thrown: flag(self.thrown.contains(tile)),
            threw_lately: self.threw[tile.index()],
            passed_lately: self.passed[tile.index()],
            threw_one_away: threw_near(1),
            threw_two_away: threw_near(2),
            threw_three_away: threw_near(3),
            lately_one_away: lately(&self.threw, 1),
            lately_two_away: lately(&self.threw, 2),
            passed_three_away: lately(&self.passed, 3),
            suit_thrown: self.shares[group],
            suit_thrown_early: self.early_shares[group],
            closed_shapes: self.shapes(tile, -1, 1),
            most_side_shapes: below.max(above),
            least_side_shapes: below.min(above),
            pattern_needs: self.patterns.needs[tile.index()],
            pattern_finishes: self.patterns.finishes[tile.index()],
            is_in_its_melds: flag(is_melded),
            melds_of_suit: of_suit(tile) as f32 / 2.0,
            for_flush: self.theme(is_flush(tile), |meld| is_flush(meld.tile())),
            for_all_types: self.theme(true, is_lone_type),
            for_high_or_low: self.theme(end.contains(tile), |meld| meld.kinds().is_within(end)),
            for_pungs: self.theme(true, |meld| meld.is_pung()),
            for_outside: self.theme(from_middle >= 2, |meld| meld.is_outside()),
            honour_melds: self.melds_that(|meld| meld.tile().is(Flag::Honour)) as f32 / 2.0,
            valued_melds: self.melds_that(|meld| meld.kinds().meets(self.valued)) as f32 / 2.0,
            is_missing_honour: 3.0 * flag(!is_suit && !is_melded && of_suit(tile) + 1 == tile.suit().kinds().len()),
        };
        features.values()
    }

    /// The further inputs of the network that gives the log-odds that it is ready, and the log of its win's size.
    pub fn progress(&self, threat: f32) -> [f32; OfProgress::NAMES.len()] {
        let within = |kinds: KindSet| self.theme(true, |meld| meld.kinds().is_within(kinds));
        let of_best_suit =
            |more: KindSet| Group::SUITS.map(|suit| within(suit.kinds() | more)).into_iter().fold(0.0, f32::max);
        let features = OfProgress {
            threat: libm::logf(threat + 1e-4) / 2.0 + 2.5,
            all_of_one_suit: of_best_suit(KindSet::EMPTY),
            all_of_suit_and_honours: of_best_suit(KindSet::HONOURS),
            all_pungs: self.theme(true, |meld| meld.is_pung()),
            honour_pungs: self.melds_that(|meld| meld.tile().is(Flag::Honour)) as f32 / 2.0,
            kept_suit: 4.0 * Group::SUITS.map(|suit| self.shares[suit]).into_iter().fold(1.0, f32::min),
        };
        features.values()
    }
}
