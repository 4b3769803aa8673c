//! Advice in a player's words, for the command, the terminal game and the review.

use crate::page::{Format, Page, counted, distance_words, readiness};
use mahjong::plan::Target;
use mahjong::{Hand, Kind};
use play::advice::{Advice, Choice};
use play::game::Move;
use play::seat::Knowledge;

/// How much likelier a win must be with another option for the reason to mention that option.
const NOTABLY_LIKELIER: f64 = 0.02;

/// A chance, which is never rounded to a certainty that it lacks.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", 100.0 * chance),
        ..0.01 => "<1%".into(),
        _ => format!("{:.0}%", (100.0 * chance).min(99.0)),
    }
}

pub(crate) fn capitalised(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}

/// The tile that an option throws.
pub(crate) fn thrown(option: &Choice) -> Option<Kind> {
    if let Some(Move::Discard { tile }) = option.choice { Some(tile) } else { option.then }
}

/// The 13 tiles that an option leaves.
pub(crate) fn hand_left(known: &Knowledge, option: &Choice) -> Option<Hand> {
    let hand = option.choice.and_then(|choice| known.hand_after(choice)).unwrap_or(known.hand);
    thrown(option).map_or(Some(hand), |tile| hand.without(tile).ok()).filter(|hand| hand.total() == Hand::FULL)
}

/// How far an option leaves the hand from a legal win.
pub(crate) fn standing(option: &Choice) -> String {
    match (option.choice, option.distance, option.self_distance) {
        (Some(Move::Win), ..) => "wins".into(),
        (_, None | Some(1..), Some(0)) => "ready, but only self-drawn".into(),
        (_, None, Some(distance)) => format!("{}, self-drawn", readiness(distance as i8)),
        (_, distance, _) => distance_words(distance),
    }
}

/// The chance, value and danger of an option.
pub(crate) fn figures(option: &Choice) -> [String; 3] {
    let has_risk = thrown(option).is_some() || option.danger > 0.0;
    [percent(option.win), format!("{:+.1}", option.value), if has_risk { percent(option.danger) } else { "-".into() }]
}

impl Format {
    pub(crate) fn move_words(self, choice: Option<Move>) -> String {
        match choice {
            None => "wait".into(),
            Some(Move::Discard { tile }) => format!("throw {}", self.tile(tile)),
            Some(Move::Kong { tile: Some(tile) }) => format!("kong {}", self.tile(tile)),
            Some(Move::Chow { tiles }) => format!("chow with {}", self.tiles(tiles)),
            Some(other) => other.word().into(),
        }
    }

    pub(crate) fn option_words(self, option: &Choice) -> String {
        let then = option.then.map(|tile| format!(", then throw {}", self.tile(tile)));
        self.move_words(option.choice) + &then.unwrap_or_default()
    }

    fn aim(self, target: &Target) -> String {
        let Some(&leading) = target.fans.first() else { return String::new() };
        let others = if 2 * leading.points() <= target.points { " and other fans" } else { "" };
        format!("{}{others} ({})", self.fan(leading), counted(target.points, "point"))
    }

    /// Where an option leads.
    fn prospect(self, known: &Knowledge, option: &Choice, minimum: u16) -> String {
        let safest = if thrown(option).is_some() { ", and this is the safest tile" } else { "" };
        let minimum = counted(minimum, "point");
        match (option.distance, option.self_distance, option.targets.first()) {
            _ if option.win == 0.0 && known.board.is_last_of_wall() => format!("the wall is empty{safest}"),
            (Some(0), _, Some(target)) => {
                format!("you are ready for {}, waiting on {}", self.aim(target), self.tiles(option.useful))
            }
            (_, Some(0), _) => "you are ready, but only self-drawn".into(),
            (Some(distance), _, Some(target)) => {
                format!("you are {} for {minimum}, heading for {}", readiness(distance as i8), self.aim(target))
            }
            (Some(_), ..) | (_, Some(_), _) => format!("you are {}", standing(option)),
            _ if option.win > 0.0 => format!("only a further claim or a last tile can bring this hand to {minimum}"),
            _ => format!("no hand within reach has {minimum}{safest}"),
        }
    }

    /// Why the first option is not the one that wins most often, if it is not.
    fn trade_off(self, options: &[Choice]) -> Option<String> {
        let (best, likeliest) = (&options[0], options.iter().max_by(|a, b| a.win.total_cmp(&b.win))?);
        let cost = if likeliest.danger > best.danger + 0.01 { "is more dangerous" } else { "pays less" };
        let other = self.move_words(likeliest.choice);
        (likeliest.win > best.win + NOTABLY_LIKELIER).then(|| format!(" To {other} wins more often, but {cost}."))
    }

    /// One line with the first option and its reason.
    pub(crate) fn recommendation(self, known: &Knowledge, advice: &Advice) -> String {
        let Advice { options, minimum, tally, .. } = advice;
        let Some(best) = options.first() else { return "There is no move to make.".into() };
        let reason = match tally.filter(|_| best.choice == Some(Move::Win)) {
            Some(tally) => {
                let how = if known.board.offered.is_some() { "" } else { " self-drawn" };
                format!(
                    "the hand wins{how} for {}, with {}",
                    counted(tally.points(), "point"),
                    self.fan(tally.keys()[0])
                )
            }
            None => self.prospect(known, best, *minimum),
        };
        format!("{}: {reason}.{}", capitalised(&self.option_words(best)), self.trade_off(options).unwrap_or_default())
    }
}

impl Page<'_> {
    /// A table of the first few options. Passing is always among them.
    pub fn options(&mut self, options: &[Choice], most: usize) {
        let is_shown = |(place, option): &(usize, &Choice)| *place < most || option.choice == Some(Move::Pass);
        let format = self.format;
        let row = |(_, option): (usize, &Choice)| {
            let [win, value, danger] = figures(option);
            let leaves = standing(option).replace("ready, but only", "ready if");
            [format.option_words(option), win, value, danger, leaves, option.left.to_string()]
        };
        let rows = options.iter().enumerate().filter(is_shown).map(row);
        self.table(["Move", ">Win", ">Value", ">Danger", "Leaves", ">Useful"], rows, 1);
    }
}
