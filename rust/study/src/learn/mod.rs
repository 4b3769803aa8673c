//! What a learner is given: drills, lessons, their progress, and how common each fan is.

mod course;
mod drill;
mod lesson;
mod mistake;
mod near;
mod posing;
mod progress;
mod theme;
mod usage;

pub use course::{Course, Form};
pub use drill::{Answer, Drill, DrillError, Exhibit, Order, Topic};
pub use lesson::{Lesson, Slip, Step, Task, Words};
pub use mistake::Return;
pub use near::{can_aim_at, practice_hand};
pub use progress::{Example, GameLoss, Interval, MainFan, Progress};
pub use theme::Theme;
pub use usage::{FanUsage, Usage};
