//! The table of formats: how each is recognised, and who reads it.

use super::log::Log;
use super::online::Reading;
use super::{
    Allowance, Match, Seated, Splitter, Unread, archive, botzone_json, botzone_text, damage, referee, salasasa, saved,
    strangers, tziakcha,
};
use mahjong::score::RuleSet;
use serde_json::Value;

/// One sort of text.
struct Format {
    /// What a message calls it.
    what: &'static str,
    /// A quick look, which may be wrong if the reader can still decline.
    may_be: fn(&Unread) -> bool,
    reader: Reader,
}

/// Replays a text, under these rules if any are given in place of its own.
type Replay = fn(&Unread, Option<RuleSet>) -> Match;

enum Reader {
    /// For a text that is one match. It is read only when it is replayed, and so on any core.
    Match(Replay),
    /// For JSON with any number of hands. Given none, the next format is tried.
    Hands(fn(&Value, &mut Reading) -> Vec<Log>),
}

/// The first row that takes a text has it.
const FORMATS: [Format; 12] = [
    Format { what: "too long", may_be: |text| text.overflow.is_some(), reader: Reader::Match(strangers::too_long) },
    Format { what: "empty", may_be: |text| text.bytes.is_empty(), reader: Reader::Match(strangers::empty) },
    Format { what: "a web page", may_be: strangers::is_web_page, reader: Reader::Match(strangers::web_page) },
    Format {
        what: "a Botzone log",
        may_be: |text| text.json_name.is_none(),
        reader: Reader::Match(|text, rules| {
            referee::replay(&strangers::or_formats(botzone_text::read(&text.bytes, text.first_line)), rules)
        }),
    },
    Format { what: "a saved game", may_be: saved::is_saved_game, reader: Reader::Match(saved::replay) },
    Format { what: "a HAR file", may_be: |text| text.has_key(&["entries"]), reader: Reader::Hands(strangers::har) },
    Format {
        what: "a tziakcha record",
        may_be: |text| text.has_key(&["step", "script", "w"]),
        reader: Reader::Hands(tziakcha::read),
    },
    Format {
        what: "a salasasa record",
        may_be: |text| text.has_key(&["game_title", "game_round"]),
        reader: Reader::Hands(salasasa::read),
    },
    Format {
        what: botzone_json::WHAT,
        may_be: |text| text.has_key(&["output"]),
        reader: Reader::Match(|text, rules| referee::replay(&strangers::or_formats(botzone_json::read(text)), rules)),
    },
    Format {
        what: "the header of a tziakcha session",
        may_be: |text| text.has_key(&["records", "sessionId"]),
        reader: Reader::Hands(strangers::session_header),
    },
    Format {
        what: "a site's refusal",
        may_be: |text| text.has_key(&["success"]),
        reader: Reader::Hands(strangers::refusal),
    },
    Format { what: "a file", may_be: |_| true, reader: Reader::Hands(strangers::other_json) },
];

/// One match, which is ready to be replayed.
#[derive(Clone, Debug)]
pub struct Part(Content);

#[derive(Clone, Debug)]
enum Content {
    Text(Unread, Replay),
    /// With the name of its record's game.
    Log(Box<Log>, Option<String>),
}

impl Part {
    /// Plays it through the engine, under the rules of its format.
    pub fn replay(&self) -> Match {
        self.replay_under(None)
    }

    /// Where it stands in its game, if it is a hand of a site's record.
    pub fn seated(&self) -> Option<&Seated> {
        if let Content::Log(log, _) = &self.0 { log.site.as_ref().map(|site| &site.seated) } else { None }
    }

    /// Plays it under these rules, if any are given.
    pub fn replay_under(&self, rules: Option<RuleSet>) -> Match {
        match &self.0 {
            Content::Text(text, replay) => replay(text, rules),
            Content::Log(log, game) => {
                Match { lost_from: game.clone().filter(|_| log.site.is_none()), ..referee::replay(log, rules) }
            }
        }
    }
}

impl Unread {
    /// Its matches: one for each hand of a site's record, and otherwise just one.
    pub fn parts(self) -> Vec<Part> {
        self.parts_within(&mut Allowance::default())
    }

    /// The same, where several texts share one allowance for their packed hands.
    pub fn parts_within(self, allowance: &mut Allowance) -> Vec<Part> {
        if self.is_archive && self.overflow.is_none() {
            return self.unzipped(allowance);
        }
        let mut parsed = None;
        for Format { what, reader, .. } in FORMATS.iter().filter(|format| (format.may_be)(&self)) {
            let read = match reader {
                Reader::Match(replay) => return vec![Part(Content::Text(self, *replay))],
                Reader::Hands(read) => read,
            };
            let (json, fault) = parsed.get_or_insert_with(|| self.parsed());
            let mut reading = Reading { name: self.json_name.as_deref().unwrap_or_default(), allowance };
            let mut logs = read(json, &mut reading);
            let game = logs.iter().find_map(|log| Some(log.site.as_ref()?.seated.game.clone()));
            if let Some(error) = fault {
                // The damage explains why nothing could be read better than the reader can.
                logs.retain(|_| game.is_some());
                logs.push(reading.refused(damage::problem(&self, error, what)));
            }
            if !logs.is_empty() {
                return logs.into_iter().map(|log| Part(Content::Log(log.into(), game.clone()))).collect();
            }
        }
        unreachable!("the last format takes any text")
    }

    fn unzipped(&self, allowance: &mut Allowance) -> Vec<Part> {
        let files = match archive::unzip(&self.bytes, allowance) {
            Ok(files) => files,
            Err(problem) => {
                let log = Log::refused(self.json_name.as_deref().unwrap_or_default(), problem);
                return vec![Part(Content::Log(log.into(), None))];
            }
        };
        let texts = files
            .iter()
            .flat_map(|(name, text)| Splitter::whole(name, text))
            .map(|text| Unread { is_archive: false, ..text });
        texts.flat_map(|text| text.parts_within(allowance)).collect()
    }

    /// The JSON, or what is whole of it and the fault.
    fn parsed(&self) -> (Value, Option<serde_json::Error>) {
        match serde_json::from_slice(&self.bytes) {
            Ok(json) => (json, None),
            Err(error) => (damage::salvaged(&self.bytes, &error).unwrap_or_default(), Some(error)),
        }
    }
}
