//! A run of drills, which grow harder as the player gets them right.

/// So many right answers lead to the next grade.
const STEPS_A_GRADE: u8 = 3;
const HARDEST: u8 = 3;
/// How many steps a wrong answer takes back.
const SETBACK: u8 = 2;

/// How many drills give a result.
const RUN: u32 = 10;
/// The rating at which half the drills of each grade are got right, and the most that one answer moves a rating.
const RATINGS: [f64; HARDEST as usize] = [800.0, 1200.0, 1600.0];
const GREATEST_STEP: f64 = 40.0;

/// How a player has done in one kind of drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default)]
pub struct Form {
    /// How many they have answered in all.
    pub answered: u32,
    /// How many of the latest run they have answered, and got right.
    pub of_run: u32,
    /// See `of_run`.
    pub right: u32,
    /// Whether that run is over.
    pub has_result: bool,
    /// By Elo's method, with each grade as an opponent.
    pub rating: u16,
}

impl Default for Form {
    fn default() -> Form {
        Form { answered: 0, of_run: 0, right: 0, has_result: false, rating: RATINGS[0] as u16 }
    }
}

impl Form {
    /// After one more answer, to a drill of this grade.
    pub fn after(self, grade: u8, is_right: bool) -> Form {
        let (rating, of_drill) = (f64::from(self.rating), RATINGS[usize::from(grade.clamp(1, HARDEST)) - 1]);
        let expected = 1.0 / (1.0 + 10_f64.powf((of_drill - rating) / 400.0));
        let (of_run, right) = if self.of_run >= RUN { (0, 0) } else { (self.of_run, self.right.min(self.of_run)) };
        Form {
            answered: self.answered.saturating_add(1),
            of_run: of_run + 1,
            right: right + u32::from(is_right),
            has_result: of_run + 1 == RUN,
            rating: (rating + GREATEST_STEP * (f64::from(is_right) - expected)).round() as u16,
        }
    }
}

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
    fn ten_answers_give_a_result_and_a_harder_drill_is_worth_more() {
        let after = |count| (0..count).fold(Form::default(), |record, number| record.after(1, number % 5 != 4));
        let results = [9, 10, 11].map(after).map(|record| (record.right, record.of_run, record.has_result));
        assert_eq!(results, [(8, 9, false), (8, 10, true), (1, 1, false)]);
        let rating = |grade, is_right| Form::default().after(grade, is_right).rating;
        assert_eq!([rating(1, true), rating(3, true), rating(1, false), rating(3, false)], [820, 840, 780, 800]);
    }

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
