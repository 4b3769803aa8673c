//! Who teaches in each round, and how much is learnt from whom.

/// A shadow is only as good as the network that plays it, so until this round release 0.40 gives all the lessons.
pub const FIRST_SHADOWS: usize = 20;
/// From this round on, a few deals have a seat with many melds that stays short of ready.
pub const FIRST_WANDERS: usize = 140;
/// A look sees only one turn, so it comes once the shadows have taught what lies further off.
pub const FIRST_LOOKS: usize = 300;
/// The looks have found most of what they can by then.
pub const ROUNDS: usize = 390;

/// How much is done in a round.
#[derive(Clone, Copy)]
pub struct Size {
    pub hands: usize,
    /// The batches that each network learns.
    pub steps: usize,
    /// The deals of a duel.
    pub duel: usize,
}

impl Size {
    /// A round then takes 25 to 50 seconds, on two cores.
    pub const USUAL: Size = Size { hands: 2000, steps: 150, duel: 4000 };
}

/// Of one sort of example: how many are in a batch, and for how many rounds they are kept.
#[derive(Clone, Copy, Default)]
pub struct Portion {
    pub batch: usize,
    pub rounds: usize,
}

/// One round.
pub struct Schedule {
    pub size: Size,
    pub rate: f32,
    /// The steps that the average of the weights remembers.
    pub memory: f32,
    pub sightings: Portion,
    pub outcomes: Portion,
    pub lessons: Portion,
    pub looks: Portion,
    pub typed: Portion,
}

impl Schedule {
    /// As the rounds go by, the rate falls, and the average of the weights remembers more.
    pub fn of(round: usize, size: Size) -> Schedule {
        round.checked_sub(FIRST_LOOKS).map_or(Schedule::before_looks(round, size), |age| Schedule::of_looks(age, size))
    }

    /// The first rounds are short, since there is much to learn from few hands. What they played is soon out of date.
    fn before_looks(round: usize, size: Size) -> Schedule {
        let portion = |batch| Portion { batch, rounds: (2 + round / 8).min(5) };
        Schedule {
            size: Size { hands: (size.hands * (round + 2)).div_ceil(20).min(size.hands), ..size },
            rate: 6e-3 / (1.0 + round as f32 / 15.0),
            memory: 20.0 + 4.0 * round as f32,
            sightings: portion(3000),
            outcomes: portion(1000),
            lessons: portion(1400),
            looks: Portion::default(),
            typed: Portion::default(),
        }
    }

    /// Looks are dear and have no luck, so all are kept. They take the rivals' network as it is.
    fn of_looks(age: usize, size: Size) -> Schedule {
        Schedule {
            size: Size { hands: (3 * size.hands).div_ceil(10), steps: 2 * size.steps, ..size },
            rate: 1.5e-3 / (1.0 + age as f32 / 60.0),
            memory: 300.0 + 4.0 * age as f32,
            sightings: Portion::default(),
            outcomes: Portion { batch: 500, rounds: 30 },
            lessons: Portion { batch: 150, rounds: 60 },
            looks: Portion { batch: 1400, rounds: usize::MAX },
            typed: Portion { batch: 450, rounds: 60 },
        }
    }
}
