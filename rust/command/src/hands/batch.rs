//! Answers a stream of lines, in order, on any number of cores.

use super::{Question, Verb};
use crate::stream::{Backlog, Passage, Stream};
use mahjong::notation::{TEXT_LIMIT, plain_form};
use plumbing::lines::Lines;
use plumbing::parallel::Cores;

/// The most quick lines that a thread takes at a time.
const SHARE: usize = 1024;

#[derive(Clone, Debug)]
struct Asked {
    number: u64,
    is_first: bool,
    line: Vec<u8>,
}

/// A [`Question`] and its place in one stream.
#[derive(Clone, Debug)]
pub struct Batch {
    /// What is asked.
    pub question: Question,
    cores: Cores,
    lines: Lines,
    backlog: Backlog<Asked>,
}

impl Batch {
    /// Starts a stream.
    pub fn new(question: Question, cores: Cores) -> Batch {
        // Counting the cores reads files, so it is done once.
        let cores = Cores { jobs: cores.count(), ..cores };
        Batch { question, cores, lines: Lines::default(), backlog: Backlog::new() }
    }

    /// Answers one line by itself, with all the cores.
    pub fn answer_one(&self, line: &[u8]) -> Vec<Passage> {
        Question { cores: self.cores, ..self.question.clone() }.answer_one(line)
    }

    /// Whether the first line that has come is a hand of 13 or 14; `None` until one has.
    pub fn opens_with_hand(&self) -> Option<bool> {
        self.backlog.waiting.front().map(|asked| self.question.is_whole_hand(&asked.line))
    }
}

impl Stream for Batch {
    fn feed(&mut self, piece: &[u8]) {
        let Backlog { waiting, answered } = &mut self.backlog;
        self.lines.feed(piece, TEXT_LIMIT, |number, line| {
            if !is_skipped(line) {
                waiting.push_back(Asked {
                    number,
                    is_first: *answered == 0 && waiting.is_empty(),
                    line: line.to_vec(),
                });
            }
        });
    }

    fn answers(&mut self) -> Vec<Passage> {
        let question = &self.question;
        let is_quick = match question.verb {
            Verb::Hand | Verb::Advise | Verb::Plan => false,
            Verb::Analyse => question.format.json,
            Verb::Score | Verb::Convert | Verb::Draw | Verb::Fans => true,
        };
        // One buffer for each thread, because the allocator hands many smaller ones back to the system every time.
        let even_share = || self.backlog.waiting.len().div_ceil(self.cores.count()).clamp(1, SHARE);
        let shares = self
            .backlog
            .work(self.cores, if is_quick { even_share() } else { 1 }, usize::MAX, |lines| answer(question, lines));
        shares.into_iter().flatten().collect()
    }

    fn answered(&self) -> u64 {
        self.backlog.answered
    }
}

fn answer(question: &Question, lines: &[Asked]) -> Vec<Passage> {
    const USUAL_BYTES: usize = 2000;
    let is_spaced = !question.format.json && !matches!(question.verb, Verb::Convert | Verb::Draw);
    let (mut passages, mut text) = (Vec::new(), Vec::with_capacity(USUAL_BYTES * lines.len()));
    for Asked { number, is_first, line } in lines {
        let start = text.len();
        text.extend((is_spaced && !is_first).then_some(b'\n'));
        if let Err(error) = question.answer(line, &mut text) {
            text.truncate(start);
            passages.extend([Passage::answer(std::mem::take(&mut text)), question.complaint(*number, line, &error)]);
        }
    }
    passages.push(Passage::answer(text));
    passages
}

fn is_skipped(line: &[u8]) -> bool {
    if line.first().is_some_and(u8::is_ascii_alphanumeric) {
        return false;
    }
    match String::from_utf8_lossy(line).chars().map(plain_form).find(|c| !matches!(c, ' ' | '"')) {
        None => line.len() <= TEXT_LIMIT,
        Some(first) => first == '#',
    }
}
