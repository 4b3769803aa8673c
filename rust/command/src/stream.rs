//! Input that arrives in pieces, and answers that leave as they are ready.

use plumbing::parallel::Cores;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// How long answers are gathered before the caller may write them.
const TIME_SLICE: Duration = Duration::from_millis(200);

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

impl Passage {
    pub(crate) fn answer(text: Vec<u8>) -> Passage {
        Passage { text, ..Passage::default() }
    }

    pub(crate) fn complaint(cause: impl std::fmt::Display) -> Passage {
        Passage { text: format!("mahjong: {cause}\n").into(), is_complaint: true, is_failure: true }
    }

    pub(crate) fn warning(cause: impl std::fmt::Display) -> Passage {
        Passage { is_failure: false, ..Passage::complaint(format_args!("warning: {cause}")) }
    }
}

/// Answers a file in order and in flat memory: feed it a piece, then take its answers until there are none.
pub trait Stream {
    /// Takes the next piece. An empty piece is the end of the file.
    fn feed(&mut self, piece: &[u8]);

    /// The next answers, after a fraction of a second's work; none if it needs another piece.
    fn answers(&mut self) -> Vec<Passage>;

    /// How many lines or matches it has answered.
    fn answered(&self) -> u64;

    /// Whether it wants no more input.
    fn is_done(&self) -> bool {
        false
    }

    /// The answers to the whole of a file.
    fn answer_all(&mut self, file: &[u8]) -> Vec<Passage> {
        self.feed(file);
        self.feed(&[]);
        std::iter::from_fn(|| Some(self.answers()).filter(|passages| !passages.is_empty())).flatten().collect()
    }
}

/// What has been read and not yet answered.
#[derive(Clone, Debug)]
pub(crate) struct Backlog<T> {
    pub waiting: VecDeque<T>,
    pub answered: u64,
}

impl<T: Sync> Backlog<T> {
    pub const fn new() -> Backlog<T> {
        Backlog { waiting: VecDeque::new(), answered: 0 }
    }

    /// Answers the oldest items for one slice of time. A thread takes `share` of them at once, and `most` shares are
    /// answered at most.
    pub fn work<R: Send>(
        &mut self,
        cores: Cores,
        share: usize,
        most: usize,
        answer: impl Fn(&[T]) -> R + Sync,
    ) -> Vec<R> {
        let (start, shares) = (Instant::now(), Vec::from_iter(self.waiting.make_contiguous().chunks(share).take(most)));
        let answers = cores.map_while(&shares, || start.elapsed() < TIME_SLICE, |items| answer(items));
        let count = self.waiting.len().min(answers.len() * share);
        self.waiting.drain(..count);
        self.answered += count as u64;
        answers
    }
}
