//! The shanten tables. `src/shanten/tables.rs` explains what they mean.

use crate::Numbering;

/// Tiles lacking for 0 to 4 sets without a pair, then for 0 to 4 sets with one.
type Distances = [u8; 10];
/// For each of those ten goals, the ranks whose draw brings it nearer.
type Helpful = [u16; 10];

const FAR: u8 = 100;
const CLASSES: usize = 256;
const LANE: usize = 12;
const ROW: usize = 125;

/// A suit, or the honours. A holding of it is keyed by its counts, read as a number in base 5.
#[derive(Clone, Copy)]
struct Group {
    ranks: u32,
    has_chows: bool,
}

impl Group {
    fn places(self) -> impl Iterator<Item = usize> {
        (0..self.ranks).map(|rank| 5_usize.pow(rank))
    }

    /// Gives distance 0 to every holding that is `key` plus further sets from `sets`, and perhaps a pair.
    fn mark_goals(self, table: &mut [Distances], sets: &[Vec<usize>], key: usize, made: usize) {
        let add = |tiles: &[usize]| tiles.iter().try_fold(key, |key, place| (key / place % 5 < 4).then(|| key + place));
        table[key][made] = 0;
        for paired in self.places().filter_map(|place| add(&[place, place])) {
            table[paired][5 + made] = 0;
        }
        for (index, set) in sets.iter().enumerate().filter(|_| made < 4) {
            if let Some(key) = add(set) {
                self.mark_goals(table, &sets[index..], key, made + 1);
            }
        }
    }

    fn distances(self) -> Vec<Distances> {
        let mut sets: Vec<_> = self.places().map(|place| vec![place; 3]).collect();
        if self.has_chows {
            sets.extend(self.places().take(7).map(|place| vec![place, place * 5, place * 25]));
        }
        let mut table = vec![[FAR; 10]; 5_usize.pow(self.ranks)];
        self.mark_goals(&mut table, &sets, 0, 0);
        // Ranks are independent: along each, a spare tile costs nothing and a missing tile costs one.
        for place in self.places() {
            for none in (0..table.len()).step_by(place * 5).flat_map(|block| block..block + place) {
                let upward = (0..4).map(|count| (count + 1, count, 0));
                for (to, from, cost) in upward.chain((0..4).rev().map(|count| (count, count + 1, 1))) {
                    let neighbour = table[none + from * place];
                    for (distance, other) in table[none + to * place].iter_mut().zip(neighbour) {
                        *distance = (*distance).min(other + cost);
                    }
                }
            }
        }
        table
    }

    /// Each holding's class, and the number of its helpful ranks within that class. Over 14 tiles, both are 0.
    fn profiles(self, classes: &mut Numbering<Distances>, variants: &mut [Numbering<Helpful>]) -> Vec<(u8, u16)> {
        let table = self.distances();
        let mut profile_of = |key: usize| {
            let mut helpful = [0; 10];
            for (rank, place) in self.places().enumerate().filter(|(_, place)| key / place % 5 < 4) {
                for (goal, ranks) in helpful.iter_mut().enumerate() {
                    *ranks |= u16::from(table[key + place][goal] < table[key][goal]) << rank;
                }
            }
            let class = classes.number(table[key]);
            (class as u8, u16::try_from(variants[class].number(helpful)).expect("a class's variants fit 16 bits"))
        };
        let size = |key| std::iter::successors(Some(key), |key| (*key >= 5).then(|| key / 5)).map(|key| key % 5);
        (0..table.len()).map(|key| if size(key).sum::<usize>() <= 14 { profile_of(key) } else { (0, 0) }).collect()
    }
}

/// The ways to share a goal between two holdings.
fn shares(goal: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..=goal).filter(move |own| own % 5 <= goal % 5).map(move |own| (own, goal - own))
}

fn merge(a: Distances, b: Distances) -> Distances {
    std::array::from_fn(|goal| shares(goal).map(|(own, other)| a[own] + b[other]).min().unwrap_or(FAR))
}

pub fn write_tables() {
    let mut classes = Numbering::new();
    let mut variants: Vec<_> = (0..CLASSES).map(|_| Numbering::new()).collect();
    let mut profiles = Group { ranks: 9, has_chows: true }.profiles(&mut classes, &mut variants);
    profiles.extend(Group { ranks: 7, has_chows: false }.profiles(&mut classes, &mut variants));
    write_classes(&profiles.iter().map(|(class, _)| *class).collect::<Vec<_>>());
    crate::write(
        "variant_of_key.bin",
        profiles.iter().flat_map(|(_, variant)| variant.to_le_bytes()).collect::<Vec<_>>(),
    );
    write_helpful(&variants);

    let mut merged = vec![0_u8; CLASSES * CLASSES];
    let mut best_shares = vec![0_u16; 5 * CLASSES * CLASSES];
    let mut newest = 0;
    while newest < classes.values.len() {
        for (a, b) in (0..=newest).flat_map(|older| [(older, newest), (newest, older)]) {
            let (ours, theirs) = (classes.values[a], classes.values[b]);
            let both = merge(ours, theirs);
            merged[a * CLASSES + b] = u8::try_from(classes.number(both)).expect("classes fit a byte");
            for melds in 0..5 {
                let best = shares(9 - melds).filter(|&(own, other)| ours[own] + theirs[other] == both[9 - melds]);
                best_shares[(melds * CLASSES + a) * CLASSES + b] = best.map(|(own, _)| 1 << own).sum();
            }
        }
        newest += 1;
    }
    crate::write("merged.bin", merged);
    crate::write("best_shares.bin", best_shares.iter().flat_map(|goals| goals.to_le_bytes()).collect::<Vec<_>>());

    classes.values.resize(CLASSES, [0; 10]);
    crate::write("distances.rs", format!("{:?}", classes.values));
}

/// Writes each key's class twice: in full, and as rows of which only the different ones are kept.
fn write_classes(classes: &[u8]) {
    let mut rows = Numbering::new();
    let number = |row| u16::try_from(rows.number(row)).expect("the rows fit 16 bits").to_le_bytes();
    crate::write("row_of_keys.bin", classes.chunks(ROW).flat_map(number).collect::<Vec<_>>());
    crate::write("class_rows.bin", rows.values.concat());
    crate::write("class_of_key.bin", classes);
}

fn write_helpful(variants: &[Numbering<Helpful>]) {
    let starts = variants.iter().scan(0, |next, class| Some(std::mem::replace(next, *next + class.values.len())));
    crate::write("first_variant.rs", format!("{:?}", starts.collect::<Vec<_>>()));
    let lanes = |goals: &[u16]| goals.iter().rev().fold(0_u64, |word, &ranks| word << LANE | u64::from(ranks));
    let words = variants.iter().flat_map(|class| &class.values).flat_map(|helpful| helpful.chunks(5).map(lanes));
    crate::write("helpful.bin", words.flat_map(u64::to_le_bytes).collect::<Vec<_>>());
}
