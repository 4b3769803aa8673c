//! Reads the text format of the public Botzone data set.

use super::log::{Action, Log, NO_FLOWERS, Place, Record, tile};
use mahjong::score::{Fan, RuleSet};
use mahjong::{Kind, Named, Seat};
use plumbing::Excerpt;
use std::str::FromStr;

/// Begins a comment that names a seat's player. Other readers of the format pass over it.
pub const NAME_COMMENT: &str = "# Name";

/// The words of a line, of a log or of the protocol.
pub struct Words<'a>(pub std::str::SplitAsciiWhitespace<'a>);

impl<'a> Words<'a> {
    /// The next word.
    pub fn next(&mut self, wanted: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("the line ends where {wanted} should be"))
    }

    /// The same, as a number.
    pub fn number<T: FromStr>(&mut self, wanted: &str) -> Result<T, String> {
        let word = self.next(wanted)?;
        word.parse().map_err(|_| format!("{} is not {wanted}", Excerpt::of(word)))
    }

    /// The same, as a seat.
    pub fn seat(&mut self, wanted: &str) -> Result<Seat, String> {
        Seat::try_from(self.number::<u8>(wanted)?).map_err(|_| format!("{wanted} is 0, 1, 2 or 3"))
    }

    /// The same, as a tile.
    pub fn tile(&mut self) -> Result<Kind, String> {
        tile(self.next("a tile")?)
    }

    /// The value, if the line has no more words.
    pub fn ending<T>(&mut self, value: T) -> Result<T, String> {
        self.0.next().map_or(Ok(value), |extra| Err(format!("{} is one word too many", Excerpt::of(extra))))
    }

    fn expect(&mut self, keyword: &str) -> Result<(), String> {
        let word = self.next(keyword)?;
        if word.eq_ignore_ascii_case(keyword) {
            Ok(())
        } else {
            Err(format!("{} stands where {keyword} should be", Excerpt::of(word)))
        }
    }

    fn action(&mut self, verb: &str) -> Result<Action, String> {
        let is = |known: &str| verb.eq_ignore_ascii_case(known);
        let action: fn(Kind) -> Action = match () {
            () if is("Draw") => Action::Draw,
            () if is("Play") => Action::Discard,
            () if is("Chi") => Action::Chow,
            () if is("Peng") => |tile| Action::Pung(Some(tile)),
            () if is("Gang") => |tile| Action::ClaimedKong(Some(tile)),
            () if is("AnGang") => Action::ConcealedKong,
            () if is("BuGang") => Action::PromotedKong,
            () if is("Hu") => |tile| Action::Win(Some(tile)),
            () if is("BuHua") => return Err(format!("a flower is replaced here, and {NO_FLOWERS}")),
            () => return Err(format!("{} is not an action", Excerpt::of(verb))),
        };
        Ok(action(self.tile()?))
    }

    fn player(&mut self) -> Result<Record, String> {
        let (seat, verb) = (self.seat("a player")?, self.next("an action")?);
        if verb.eq_ignore_ascii_case("Deal") {
            return Ok(Record::Deal(seat, self.0.by_ref().map(tile).collect::<Result<_, _>>()?));
        }
        let (action, mut ignored) = (self.action(verb)?, Vec::new());
        while self.0.clone().next().is_some() {
            self.expect("Ignore")?;
            self.expect("Player")?;
            let (seat, verb) = (self.seat("a player")?, self.next("an action")?);
            ignored.push((seat, self.action(verb)?));
        }
        Ok(Record::Action { seat, action, ignored, judged: [0; 4] })
    }

    /// Where totals tie, another list than ours is right too; so the list need only add up.
    fn fans(&mut self, rules: RuleSet) -> Result<Record, String> {
        let (points, list) = (self.number::<u16>("the points")?, self.next("the fans")?);
        let worth = |entry: &str| {
            let (name, times) = entry.trim_start_matches("独听・").split_once('*')?;
            let fan =
                Fan::ALL.iter().find(|fan| fan.chinese() == name || fan.chinese().strip_suffix('将') == Some(name))?;
            Some(u64::from(rules.points(*fan)) * u64::from(times.parse::<u16>().ok()?))
        };
        match list.split('+').map(worth).sum::<Option<u64>>() {
            Some(sum) if sum != u64::from(points) => {
                Err(format!("the log gives {points} points, but its fans add up to {sum}"))
            }
            _ => Ok(Record::Points(points)),
        }
    }

    fn record(&mut self, keyword: &str, rules: RuleSet) -> Result<Record, String> {
        let is = |known: &str| keyword.eq_ignore_ascii_case(known);
        let record = match () {
            () if is("Player") => self.player()?,
            () if is("Wind") => Record::Wind(self.seat("a wind")?.into()),
            () if is("Fan") => self.fans(rules)?,
            () if is("Rules") => {
                Record::Rules(RuleSet::from_name(self.next("a rule set")?).map_err(|error| error.to_string())?)
            }
            () if is("Huang") => Record::Exhausted,
            () if is("Score") => Record::Scores([
                self.number("a score")?,
                self.number("a score")?,
                self.number("a score")?,
                self.number("a score")?,
            ]),
            () => return Err(format!("{} does not start a line of a Botzone log", Excerpt::of(keyword))),
        };
        self.ending(record)
    }
}

#[inline]
pub(crate) fn starts_with(line: &[u8], keyword: &str) -> bool {
    line.trim_ascii_start().get(..keyword.len()).is_some_and(|word| word.eq_ignore_ascii_case(keyword.as_bytes()))
}

/// Nearly every line is a draw or a discard spelt just so, and is quicker to read without splitting it into words.
fn usual_record(line: &str) -> Option<Record> {
    let rest = line.strip_prefix("Player ").filter(|rest| rest.len() == "0 Draw W1".len())?;
    let seat = Seat::try_from(rest.as_bytes()[0].checked_sub(b'0')?).ok()?;
    let (verb, tile) = (rest.get(1..7)?, tile(rest.get(7..)?).ok()?);
    let action = match verb {
        " Draw " => Action::Draw(tile),
        " Play " => Action::Discard(tile),
        _ => return None,
    };
    Some(Record::plain(seat, action))
}

fn named_player(line: &str) -> Option<(Seat, &str)> {
    let (seat, name) = line.strip_prefix(NAME_COMMENT)?.trim().split_once(' ')?;
    Some((Seat::try_from(seat.parse::<u8>().ok()?).ok()?, name.trim()))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

/// Reads one match, whose lines are joined by LF and start at this number.
pub(crate) fn read(bytes: &[u8], first_line: u64) -> Log {
    let (mut log, mut rules) = (Log::new(None, Place::Line(first_line)), RuleSet::Botzone);
    let valid_start = |_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let valid = std::str::from_utf8(bytes).unwrap_or_else(valid_start);
    let is_whole = valid.len() == bytes.len();
    let readable = if is_whole { valid } else { &valid[..valid.rfind('\n').map_or(0, |end| end + 1)] };

    for (number, line) in (first_line..).zip(lines(readable)) {
        if let Some(record) = usual_record(line) {
            log.end = Place::Line(number);
            log.push(record);
            continue;
        }
        if let Some((seat, name)) = named_player(line) {
            log.players.resize(Seat::ALL.len(), String::new());
            log.players[seat.index()] = name.into();
        }
        let mut words = Words(line.split_ascii_whitespace());
        let Some(keyword) = words.0.next().filter(|word| !word.starts_with('#')) else { continue };
        log.end = Place::Line(number);
        if keyword.eq_ignore_ascii_case("Match") {
            log.id = words.0.next().map(String::from);
            continue;
        }
        if keyword.eq_ignore_ascii_case("Forfeit") {
            return log.forfeited(words.seat("a player").ok(), words.0.next().unwrap_or("WA"));
        }
        match words.record(keyword, rules) {
            Ok(record) => {
                rules = if let Record::Rules(named) = record { named } else { rules };
                log.push(record);
            }
            Err(cause) => return log.stopped(cause),
        }
    }
    if is_whole {
        return log;
    }
    log.end = Place::Line(first_line + readable.matches('\n').count() as u64);
    log.stopped("the text is not UTF-8".into())
}
