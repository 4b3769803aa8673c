//! Files that people take for a record. Each is told what it is, and what to save instead.

use super::log::{Log, Place, Problem, Trouble};
use super::online::{Reading, quoted};
use super::{Match, Unread, botzone_text, referee};
use mahjong::score::RuleSet;
use serde_json::Value;
use table::game::SAVE_LIMIT;

const READABLE: &str = "what can be read is a saved game, a Botzone log, or an MCR record from tziakcha or salasasa";

fn refused(reading: &Reading, is_such: bool, trouble: Trouble, cause: &str) -> Vec<Log> {
    Vec::from_iter(is_such.then(|| reading.refused(Problem::of_file(cause).being(trouble))))
}

/// Adds the list of formats to the fault of a log in which nothing at all could be read.
pub(super) fn or_formats(log: Log) -> Log {
    if !log.records.is_empty() || log.forfeit.is_some() {
        return log;
    }
    let Problem { place, cause, .. } = log.ill_begun(0, "a match must begin with its wind and four deals");
    Log {
        unreadable: Some(Problem { place, trouble: Trouble::NoRecord, cause: format!("{cause}; {READABLE}") }),
        ..log
    }
}

pub(super) fn too_long(text: &Unread, _: Option<RuleSet>) -> Match {
    let (line, heading) = (text.overflow.unwrap_or_default(), text.bytes.split(|byte| *byte == b'\n').next());
    let id = text.json_name.clone().or_else(|| botzone_text::read(heading.unwrap_or_default(), line).id);
    let cause = format!("the match is longer than the limit of {SAVE_LIMIT} bytes (16 MiB)");
    referee::replay(&Log::new(id, Place::Line(line)).stopped(cause), None)
}

pub(super) fn empty(_: &Unread, _: Option<RuleSet>) -> Match {
    Match::new(None, None, Vec::new(), Some(Problem::of_file("the file is empty").being(Trouble::Empty)))
}

pub(super) fn is_web_page(text: &Unread) -> bool {
    ["<!doctype", "<html"].iter().any(|opening| botzone_text::starts_with(&text.bytes, opening))
}

pub(super) fn web_page(_: &Unread, _: Option<RuleSet>) -> Match {
    let cause = "this is a web page, which has no moves in it; save the JSON that the site's replay loads";
    Match::new(None, None, Vec::new(), Some(Problem::of_file(cause).being(Trouble::WebPage)))
}

pub(super) fn har(json: &Value, reading: &mut Reading) -> Vec<Log> {
    let cause = "this is a HAR file, a browser's log of all its requests; in the Network tab, choose the one request \
        that has the record, and save its response alone";
    refused(reading, json["log"]["entries"].is_array(), Trouble::Har, cause)
}

pub(super) fn session_header(json: &Value, reading: &mut Reading) -> Vec<Log> {
    let cause = "this is the header of a tziakcha session, which has none of its hands; save the record of each hand, \
        and open those together";
    let is_header = |json: &Value| json["records"].is_array() || !json["sessionId"].is_null();
    refused(reading, is_header(json) || is_header(&json["data"]), Trouble::HeaderOnly, cause)
}

pub(super) fn refusal(json: &Value, reading: &mut Reading) -> Vec<Log> {
    let said =
        Some(&json["message"]).filter(|message| message.is_string()).map(|message| format!(" ({})", quoted(message)));
    let cause =
        format!("this is a site's refusal{}, and not the record; log in, and save it again", said.unwrap_or_default());
    refused(reading, json["success"] == false, Trouble::SiteRefusal, &cause)
}

pub(super) fn other_json(_: &Value, reading: &mut Reading) -> Vec<Log> {
    refused(reading, true, Trouble::NoRecord, &format!("this is JSON, but no record of a game; {READABLE}"))
}
