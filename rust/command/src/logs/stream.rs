//! Answers for each match of a file, as the file streams by.

use super::players::Players;
use super::replay;
use super::review::Commentary;
use super::stats::Stats;
use crate::page::{Format, Report};
use crate::stream::{Backlog, Passage, Stream};
use mahjong::Seat;
use mahjong::score::RuleSet;
use play::records::{Match, Part, Splitter, Unread, shown_name};
use plumbing::parallel::Cores;
use study::review::{Gathered, Gathering, Judged, Omission, Reviewed, Reviewer, Scrutiny, Whose};
use views::drill::lines_of_mistakes;
use views::review::Reviews;

/// A reviewed match holds the advice of every decision, so each thread makes only about so many before they are written.
const REVIEWS_AT_ONCE: usize = 4;

/// What is done with each match.
#[derive(Clone, Debug)]
pub enum Task {
    /// Check it, and list the discards of this seat that lost distance.
    Replay(Option<Seat>),
    /// List its decisions.
    Steps,
    /// Judge these players' decisions.
    Review(Whose, Scrutiny<'static>),
}

/// What becomes of the reviews.
#[derive(Clone, Debug, Default)]
pub enum Outlet {
    /// They are written.
    #[default]
    Text,
    /// They are written, and gathered for a page too.
    Page(Reviews),
    /// They are added up by player.
    Stats(Stats),
    /// The line of each mistake that makes a drill is kept.
    Mistakes(Vec<String>),
}

/// A [`Task`] and its place in some files.
#[derive(Clone, Debug)]
pub struct Logs {
    /// What becomes of any reviews.
    pub outlet: Outlet,
    /// The name of the one match, or game, to answer for.
    pub only: Option<String>,
    /// The rules to score by, in place of those of each format.
    pub rules: Option<RuleSet>,
    /// Whether any match has been answered for.
    pub has_found: bool,
    /// Whether any player has been reviewed.
    pub has_reviewed: bool,
    task: Task,
    format: Format,
    cores: Cores,
    splitter: Splitter,
    backlog: Backlog<Part>,
    gathering: Gathering,
    players: Players,
}

/// What one match comes to.
#[derive(Default)]
struct Answered {
    text: Passage,
    complaint: Option<Passage>,
    judged: Option<Judged>,
}

impl Task {
    fn answer(&self, replayed: Match, format: Format, cores: Cores) -> Answered {
        // Where a fault has no place in the answers themselves, it is a complaint.
        let name = shown_name(replayed.report.id.as_deref());
        let complaint = replay::failure(&replayed).map(|failure| Passage::complaint(format_args!("{name}: {failure}")));
        match self {
            Task::Replay(seat) => {
                let text = Passage {
                    is_failure: !replayed.report.ok,
                    ..Passage::answer(replay::verdict(&replayed, *seat, format))
                };
                Answered { text, ..Answered::default() }
            }
            Task::Steps => {
                Answered { text: Passage::answer(replay::steps(&replayed, format)), complaint, ..Answered::default() }
            }
            &Task::Review(ref whose, scrutiny) => Answered {
                complaint,
                judged: Some(Judged::new(replayed, whose, Reviewer { scrutiny, cores })),
                ..Answered::default()
            },
        }
    }
}

impl Logs {
    /// Starts with standard input.
    pub fn new(task: Task, format: Format, cores: Cores) -> Logs {
        let (outlet, only, rules, has_found, has_reviewed, gathering, players) = Default::default();
        let (splitter, backlog) = (Splitter::new("-"), Backlog::new());
        Logs {
            outlet,
            only,
            rules,
            has_found,
            has_reviewed,
            task,
            format,
            cores,
            splitter,
            backlog,
            gathering,
            players,
        }
    }

    /// Goes on to another file, whose JSON matches take this name.
    pub fn open(&mut self, name: &str) {
        self.splitter = Splitter::new(name);
    }

    /// How many matches have been read and not yet answered for.
    pub fn waiting(&self) -> usize {
        self.backlog.waiting.len()
    }

    /// What is left to say after the last file: the reviews of its last game, and each player's figures.
    pub fn finish(&mut self) -> Vec<Passage> {
        let last = self.gathering.finish();
        let last = self.publish(&last);
        let figures = match &self.outlet {
            Outlet::Stats(stats) => stats.players().flat_map(|player| player.written(self.format)).collect(),
            _ => self.players.table(self.format),
        };
        vec![last, Passage::answer(figures)]
    }

    fn publish(&mut self, reviews: &[Reviewed]) -> Passage {
        self.has_reviewed |= !reviews.is_empty();
        match &mut self.outlet {
            Outlet::Text => return self.write(reviews),
            Outlet::Page(page) => {
                reviews.iter().for_each(|review| page.add(review));
                return self.write(reviews);
            }
            Outlet::Stats(stats) => reviews.iter().for_each(|review| stats.add(review, self.format.lang)),
            Outlet::Mistakes(lines) => {
                lines.extend(reviews.iter().flat_map(|reviewed| lines_of_mistakes(&reviewed.review)));
            }
        }
        Passage::default()
    }

    fn write(&mut self, reviews: &[Reviewed]) -> Passage {
        self.players.add(reviews, self.format);
        Passage::answer(
            self.cores
                .map(reviews, |review| Commentary { reviewed: review, format: self.format }.written(self.format))
                .concat(),
        )
    }
}

fn is_named(replayed: &Match, name: &str) -> bool {
    replayed.report.id.as_deref() == Some(name) || replayed.seated.as_ref().is_some_and(|seated| seated.game == name)
}

impl Stream for Logs {
    fn feed(&mut self, piece: &[u8]) {
        self.backlog.waiting.extend(self.splitter.feed(piece).into_iter().flat_map(Unread::parts));
    }

    fn answers(&mut self) -> Vec<Passage> {
        // The cores share the matches, or else the decisions of the only one.
        let within = if self.backlog.waiting.len() == 1 { self.cores } else { Cores::ONE };
        let most =
            if matches!(self.task, Task::Review(..)) { REVIEWS_AT_ONCE * self.cores.count() } else { usize::MAX };
        let answers = self.backlog.work(self.cores, 1, most, |parts| {
            let replayed = parts[0].replay_under(self.rules);
            let is_wanted = self.only.as_ref().is_none_or(|name| is_named(&replayed, name));
            is_wanted.then(|| self.task.answer(replayed, self.format, within))
        });

        // A match that was passed over still gives a passage, to show that there may be more.
        let mut passages = Vec::from_iter(answers.first().map(|_| Passage::default()));
        for Answered { text, complaint, judged } in answers.into_iter().flatten() {
            self.has_found = true;
            let Gathered { reviews, omission } = judged.map(|judged| self.gathering.add(judged)).unwrap_or_default();
            passages.push(if reviews.is_empty() { text } else { self.publish(&reviews) });
            passages.extend(match &omission {
                Some(Omission::Repeated(name)) => Some(Passage::warning(say!(self.format, Repeated, name))),
                _ => complaint,
            });
            if let (Outlet::Page(page), Some(omission)) = (&mut self.outlet, omission) {
                page.omit(&omission);
            }
        }
        passages
    }

    fn answered(&self) -> u64 {
        self.backlog.answered
    }
}
