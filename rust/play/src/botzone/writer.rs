//! Writes a hand of the duplicate table in the text format of the public data set.

use mahjong::score::{By, RuleSet, result};
use mahjong::{Hand, Kind, Seat};
use records::{middle_of_chow, spelt};
use table::game::{Board, Deed, Event, Game, HandEnd, KongSort, Left, Move, OWN_WALL, Opening, Secret, Terms};
use table::seat::Chronicle;

/// Why a game cannot be written as a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LogError {
    #[error("only a hand that was dealt at the duplicate table can be written as a Botzone log")]
    NotDuplicate,
    #[error("the hand is not finished")]
    Unfinished,
    #[error("a match's name must be one word")]
    Name,
}

fn is_plain_deal(Opening { board, hands, drawn }: &Opening) -> bool {
    let Board { dealer, turn, left, .. } = *board;
    let is_dealt = |hand: &Hand| hand.size() == Hand::FULL && hand.melds().is_empty();
    let starts_with_east = dealer == Seat::ALL[0] && turn == dealer && drawn.is_none();
    starts_with_east
        && left == Left::Separate([OWN_WALL as u8; 4])
        && board.discards.is_empty()
        && hands.iter().all(is_dealt)
}

fn claim(seat: Seat, answer: Move, offered: Kind) -> Option<String> {
    let (verb, tile) = match answer {
        Move::Chow { tiles } => ("Chi", middle_of_chow(tiles, offered)),
        Move::Pung => ("Peng", offered),
        Move::Kong { .. } => ("Gang", offered),
        Move::Win => ("Hu", offered),
        Move::Pass | Move::Discard { .. } => return None,
    };
    Some(format!("Player {seat} {verb} {}", spelt(tile)))
}

/// The lines of the moves, each claim with those that lost to it.
fn move_lines(events: &[Event]) -> Vec<String> {
    let (mut lines, mut latest, mut claims) = (Vec::new(), Kind::default(), Vec::new());
    for Event { actor, deed, secret } in events {
        let (seat, verb, tile) = match (*actor, deed, secret) {
            (_, &Deed::Drew { seat, .. }, &Secret::Drawn(tile)) => (seat, "Draw", tile),
            (Some(seat), &Deed::Moved(Move::Discard { tile }), _) => (seat, "Play", tile),
            (Some(seat), &Deed::Kong { tile: Some(tile), how }, _) => {
                (seat, if how == KongSort::Concealed { "AnGang" } else { "BuGang" }, tile)
            }
            (Some(seat), &Deed::Moved(answer), _) => {
                claims.extend(claim(seat, answer, latest).map(|words| (seat, words)));
                continue;
            }
            _ => {
                let standing = match deed {
                    Deed::Claimed { seat, .. } => Some(*seat),
                    Deed::HandEnd(end) => end.winner,
                    _ => None,
                };
                claims.sort_by_key(|(seat, _)| Some(*seat) != standing);
                let words: Vec<_> = claims.drain(..).map(|(_, words)| words).collect();
                lines.extend(standing.map(|_| words.join(" Ignore ")));
                continue;
            }
        };
        lines.push(format!("Player {seat} {verb} {}", spelt(tile)));
        latest = tile;
    }
    lines
}

/// The rules that the log must name, which is Botzone's own wherever they give the same points, and the `Fan` line.
fn fan_line(game: &Game, end: &HandEnd, winner: Seat) -> (RuleSet, String) {
    let tally_under = |rules| {
        // A finished board no longer has the winning tile on offer, but still counts it as visible.
        let offered = end.tile.filter(|_| end.by != Some(By::SelfDraw));
        let board = Board { terms: Terms { rules, ..game.board().terms }, offered, ..game.board().clone() };
        board.tally(winner, &game.table().hands[winner], end.tile, end.by?).filter(|tally| tally.points() == end.points)
    };
    let tally = tally_under(RuleSet::Botzone).or_else(|| tally_under(game.setup().terms.rules)).expect("it was a win");
    let fans: Vec<_> = tally.fans().iter().map(|fan| format!("{}*{}", fan.key.chinese(), fan.times)).collect();
    (tally.inputs().2.rules, format!("Fan {} {}", end.points, fans.join("+")))
}

/// The log of a finished hand, or of one that a seat has forfeited with one of the judge's verdicts, such as `WA`.
pub fn write_log(chronicle: &Chronicle, name: &str, forfeit: Option<(Seat, &str)>) -> Result<String, LogError> {
    let (game, events) = (chronicle.game(), chronicle.events());
    let opening = if let Secret::Opening(opening) = &events[0].secret { Some(opening) } else { None };
    let opening = opening.filter(|opening| is_plain_deal(opening)).ok_or(LogError::NotDuplicate)?;
    if name.is_empty() || name.contains(|c: char| c.is_whitespace() || c.is_control()) {
        return Err(LogError::Name);
    }
    let ((rules, ending), scores) = match (forfeit, game.history().first()) {
        (Some((seat, verdict)), _) => ((RuleSet::Botzone, format!("Forfeit {seat} {verdict}")), result::forfeit(seat)),
        (None, Some(end)) => {
            (end.winner.map_or((RuleSet::Botzone, "Huang".into()), |winner| fan_line(game, end, winner)), end.deltas)
        }
        (None, None) => return Err(LogError::Unfinished),
    };

    let mut lines = vec![format!("Match {name}"), format!("Wind {}", opening.board.prevailing as u8)];
    lines.extend((rules != RuleSet::Botzone).then(|| format!("Rules {rules}")));
    for seat in Seat::ALL {
        let tiles: Vec<_> = opening.hands[seat].concealed().tiles().map(spelt).collect();
        lines.push(format!("Player {seat} Deal {}", tiles.join(" ")));
    }
    lines.extend(move_lines(events));
    lines.extend([ending, format!("Score {}", scores.map(|score| score.to_string()).join(" "))]);
    Ok(lines.join("\n") + "\n")
}
