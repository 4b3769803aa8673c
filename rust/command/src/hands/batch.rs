//! Answers a stream of lines, in order, on any number of cores.

use super::{LineError, Question, Verb, write_json};
use mahjong::notation::{TEXT_LIMIT, plain_form};
use play::lines::Lines;
use play::parallel;
use serde::Serialize;

/// A stretch of output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    /// UTF-8 text.
    pub text: Vec<u8>,
    /// Whether it belongs on standard error.
    pub is_complaint: bool,
    /// Whether it reports a failure.
    pub is_failure: bool,
}

#[derive(Serialize)]
struct BadLine {
    line: u64,
    error: String,
}

/// A [`Question`] and its place in one stream.
#[derive(Clone, Debug)]
pub struct Batch {
    question: Question,
    jobs: usize,
    lines: Lines,
    answered: u64,
}

/// Lines that one thread takes at a time: enough to repay starting it.
const SHARE: usize = 32;

impl Batch {
    /// Starts a stream that may use this many threads.
    pub fn new(question: Question, jobs: usize) -> Batch {
        Batch { question, jobs, lines: Lines::default(), answered: 0 }
    }

    /// The question that is asked.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// How many lines have been answered, the bad ones too.
    pub fn answered(&self) -> u64 {
        self.answered
    }

    /// Answers the lines that this piece finishes. An empty piece is the end of the stream.
    pub fn feed(&mut self, piece: &[u8]) -> Vec<Passage> {
        let mut lines = Vec::new();
        self.lines.feed(piece, TEXT_LIMIT, |number, line| {
            if !is_skipped(line) {
                lines.push((number, self.answered == 0, line.to_vec()));
                self.answered += 1;
            }
        });
        let shares: Vec<_> = lines.chunks(SHARE).collect();
        let answers = parallel::map(&shares, self.jobs, |share| {
            let mut passages = Vec::new();
            share.iter().for_each(|(number, is_first, line)| self.answer(*number, *is_first, line, &mut passages));
            passages
        });
        answers.into_iter().flatten().collect()
    }

    /// Answers one line, even an empty one, as the whole stream.
    pub fn answer_one(&self, line: &[u8]) -> Vec<Passage> {
        let mut passages = Vec::new();
        self.answer(1, true, line, &mut passages);
        passages
    }

    fn answer(&self, number: u64, is_first: bool, line: &[u8], passages: &mut Vec<Passage>) {
        let continues = passages.last().is_some_and(|last| !last.is_failure);
        let mut passage = continues.then(|| passages.pop()).flatten().unwrap_or_default();
        let start = passage.text.len();
        if !(is_first || self.question.format.json || matches!(self.question.verb, Verb::Convert | Verb::Draw)) {
            passage.text.push(b'\n');
        }
        let outcome = decoded(line).and_then(|text| self.question.answer(text, &mut passage.text));
        if outcome.is_err() {
            passage.text.truncate(start);
        }
        passages.push(passage);
        passages.extend(outcome.err().map(|error| self.complaint(number, line, &error)));
    }

    fn complaint(&self, number: u64, line: &[u8], error: &LineError) -> Passage {
        let mut text = Vec::new();
        if self.question.format.json {
            write_json(&BadLine { line: number, error: error.to_string() }, &mut text);
        } else {
            let place = error.column() - 1;
            let pointer = words::pointer(&String::from_utf8_lossy(line), place, place + 1).replace('\n', "\n  ");
            text.extend(format!("mahjong: line {number}: {error}\n  {pointer}\n").bytes());
        }
        Passage { text, is_complaint: !self.question.format.json, is_failure: true }
    }
}

fn is_skipped(line: &[u8]) -> bool {
    let text = String::from_utf8_lossy(line);
    match text.chars().map(plain_form).find(|c| !matches!(c, ' ' | '"')) {
        None => line.len() <= TEXT_LIMIT,
        Some(first) => first == '#',
    }
}

fn decoded(line: &[u8]) -> Result<&str, LineError> {
    if line.len() > TEXT_LIMIT {
        return Err(LineError::TooLong);
    }
    let column = |valid: usize| String::from_utf8_lossy(&line[..valid]).chars().count() + 1;
    std::str::from_utf8(line).map_err(|error| LineError::NotUtf8 { column: column(error.valid_up_to()) })
}
