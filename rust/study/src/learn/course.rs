//! A run of drills, which grow harder as the player gets them right.

/// So many right answers lead to the next grade.
const STEPS_A_GRADE: u8 = 3;
const HARDEST: u8 = 3;
/// How many steps a wrong answer takes back.
const SETBACK: u8 = 2;

/// A seed without its grade, and the grade. A seed that ends in `/2` or `/3` asks for those, and any other for 1.
pub(super) fn graded(seed: &str) -> (&str, u8) {
    let harder = (2..=HARDEST).find_map(|grade| Some((seed.strip_suffix(&format!("/{grade}"))?, grade)));
    harder.unwrap_or((seed, 1))
}

/// Where a player is in a run of drills.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    stem: String,
    number: u32,
    /// How far the player has climbed.
    pub steps: u8,
}

impl Course {
    /// A run that starts with the drill of this seed, and with this many steps toward the next grade.
    pub fn new(seed: &str, steps_in_grade: u8) -> Course {
        let (seed, grade) = graded(seed);
        let numbered = seed.rsplit_once(':').and_then(|(stem, number)| {
            Some((stem, number.parse::<u32>().ok().filter(|parsed| *parsed > 1 && parsed.to_string() == number)?))
        });
        let (stem, number) = numbered.unwrap_or((seed, 1));
        Course { stem: stem.into(), number, steps: (grade - 1) * STEPS_A_GRADE + steps_in_grade % STEPS_A_GRADE }
    }

    /// The seed of the present drill.
    pub fn seed(&self) -> String {
        let number = if self.number > 1 { format!(":{}", self.number) } else { String::new() };
        match 1 + self.steps / STEPS_A_GRADE {
            1 => format!("{}{number}", self.stem),
            grade => format!("{}{number}/{grade}", self.stem),
        }
    }

    /// The run after one more answer.
    pub fn after(&self, is_right: bool) -> Course {
        let climbed = (self.steps + 1).min(HARDEST * STEPS_A_GRADE - 1);
        let steps = if is_right { climbed } else { self.steps.saturating_sub(SETBACK) };
        Course { stem: self.stem.clone(), number: self.number.wrapping_add(1), steps }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_answers_climb_and_a_seed_resumes_its_run() {
        let after = |answers: &[bool]| answers.iter().fold(Course::new("s", 0), |course, right| course.after(*right));
        assert_eq!([0, 2, 3, 20].map(|count| after(&vec![true; count]).seed()), ["s", "s:3", "s:4/2", "s:21/3"]);
        assert_eq!(after(&[true, true, true, false]).seed(), "s:5");
        assert_eq!(Course::new("s:5/2", 1), after(&[true; 4]));
        for seed in ["", "a:1", "a:02", "a:+2", "/2", "a/4", "a:7/3"] {
            assert_eq!(Course::new(seed, 0).seed(), seed);
        }
    }
}
