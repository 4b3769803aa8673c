//! Answers for each match of a file, as the file streams by.

use super::{ReviewPage, Reviewed, replay};
use crate::Format;
use crate::stream::{Backlog, Passage, Stream};
use mahjong::Seat;
use play::parallel::Cores;
use play::records::{Match, Splitter, Unread};

/// What is done with each match.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Check it, and list the discards of this seat that lost distance.
    Replay(Option<Seat>),
    /// List its decisions.
    Steps,
    /// Judge the decisions of this seat; by default the player's own, or else all four.
    Review(Option<Seat>),
}

/// A [`Task`] and its place in some files.
#[derive(Clone, Debug)]
pub struct Logs {
    /// The page that gathers the reviews, if one is wanted.
    pub page: Option<ReviewPage>,
    /// The name of the one match to answer for.
    pub only: Option<String>,
    /// Whether any match has been answered for.
    pub has_found: bool,
    task: Task,
    format: Format,
    cores: Cores,
    splitter: Splitter,
    backlog: Backlog<Unread>,
}

impl Logs {
    /// Starts with standard input.
    pub fn new(task: Task, format: Format, cores: Cores) -> Logs {
        Logs {
            page: None,
            only: None,
            has_found: false,
            task,
            format,
            cores,
            splitter: Splitter::new("-"),
            backlog: Backlog::new(),
        }
    }

    /// Goes on to another file, whose JSON matches take this name.
    pub fn open(&mut self, name: &str) {
        self.splitter = Splitter::new(name);
    }
}

/// Where a fault has no place in the answers themselves, it is a complaint.
fn complaint(replayed: &Match) -> Option<Passage> {
    let name = replay::shown_name(replayed.report.id.as_deref());
    replayed.report.problem.as_ref().map(|problem| Passage::complaint(format_args!("{name}: FAILED at {problem}")))
}

impl Task {
    fn answer(self, replayed: &Match, format: Format, cores: Cores) -> (Vec<Passage>, Vec<Reviewed>) {
        let (text, reviews) = match self {
            Task::Replay(seat) => {
                let text = replay::verdict(replayed, seat, format);
                return (vec![Passage { text, is_complaint: false, is_failure: !replayed.report.ok }], Vec::new());
            }
            Task::Steps => (replay::steps(replayed, format), Vec::new()),
            Task::Review(seat) => {
                let reviews = Reviewed::of_match(replayed, seat, cores);
                (reviews.iter().flat_map(|review| format.written(review)).collect(), reviews)
            }
        };
        ([Passage::answer(text)].into_iter().chain(complaint(replayed)).collect(), reviews)
    }
}

impl Stream for Logs {
    fn feed(&mut self, piece: &[u8]) {
        self.backlog.waiting.extend(self.splitter.feed(piece));
    }

    fn answers(&mut self) -> Vec<Passage> {
        // The cores share the matches, or else the decisions of the only one.
        let within = if self.backlog.waiting.len() == 1 { self.cores } else { Cores::ONE };
        let keeps_reviews = self.page.is_some();
        let answers = self.backlog.work(self.cores, 1, |unread| {
            let replayed = unread[0].replay();
            let is_wanted = self.only.is_none() || self.only == replayed.report.id;
            let (passages, reviews) = is_wanted.then(|| self.task.answer(&replayed, self.format, within))?;
            Some((passages, if keeps_reviews { reviews } else { Vec::new() }))
        });

        // A match that was passed over still gives a passage, to show that there may be more.
        let mut passages = Vec::from_iter(answers.first().map(|_| Passage::default()));
        for (more, reviews) in answers.into_iter().flatten() {
            self.has_found = true;
            passages.extend(more);
            if let Some(page) = &mut self.page {
                reviews.iter().for_each(|review| page.add(review));
            }
        }
        passages
    }

    fn answered(&self) -> u64 {
        self.backlog.answered
    }
}
