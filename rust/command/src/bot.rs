//! `mahjong bot`: Botzone's requests in, and answers out.

use crate::{Passage, Stream};
use play::botzone::Bot;
use play::players::Level;

/// One of our levels behind the protocol.
#[derive(Clone, Debug)]
pub struct BotStream {
    bot: Bot<Level>,
    unwritten: Vec<Passage>,
}

impl BotStream {
    /// A bot that asks to be kept running, or one that gives a single answer.
    pub fn new(level: Level, keeps_running: bool) -> BotStream {
        BotStream { bot: Bot::new(level, keeps_running), unwritten: Vec::new() }
    }
}

impl Stream for BotStream {
    fn feed(&mut self, piece: &[u8]) {
        let mut text = String::new();
        let fault = self.bot.feed(piece, &mut text).err();
        self.unwritten.push(Passage::answer(text.into()));
        self.unwritten.extend(fault.map(Passage::complaint));
    }

    fn answers(&mut self) -> Vec<Passage> {
        std::mem::take(&mut self.unwritten)
    }

    /// A bot shows no progress.
    fn answered(&self) -> u64 {
        0
    }

    fn is_done(&self) -> bool {
        self.bot.is_done()
    }
}
