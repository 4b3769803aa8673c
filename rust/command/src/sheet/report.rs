//! The result of each sheet, and the standings over several: for people, as JSON and as CSV.

use crate::page::{Align, Format, Page, Report};
use mahjong::{Named, Seat};
use play::sheet::{Outcome, SELF, Sheet, SheetHand, Standing, Summary};
use serde::Serialize;
use speech::Phrase;
use words::Excerpt;

fn shown(name: &str) -> String {
    Excerpt::of(name).as_str().into()
}

/// Table points are twelfths at worst, which two decimals tell apart.
fn decimal(table_points: f64) -> String {
    ((table_points * 100.0).round() / 100.0).to_string()
}

#[derive(Serialize)]
pub(super) struct Sheeted<'a> {
    pub file: &'a str,
    /// Its place in the file, from 1, if that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<usize>,
    #[serde(flatten)]
    pub summary: Summary<'a>,
}

/// What happened in a hand.
fn story(hand: &SheetHand, players: &[String; 4], format: Format) -> String {
    let name = |player: Seat| shown(&players[player]);
    let calls = Seat::ALL.into_iter().filter(|player| hand.called_falsely[*player]);
    let penalised = Seat::ALL.into_iter().filter(|player| hand.penalties[*player] > 0);
    let ending = match (hand.winner.zip(hand.points), hand.from) {
        (Some((winner, points)), Some(giver)) => say!(format, WinsFrom, name(winner), points, name(giver)),
        (Some((winner, points)), None) => say!(format, WinsSelfDrawn, name(winner), points),
        _ if hand.result == Outcome::Draw => say!(format, DrawnHand),
        _ => say!(format, NotFinished),
    };
    let calls =
        calls.map(|player| format.text(speech::sheet::false_call(format.lang, &name(player), hand.calls[player])));
    let penalties = penalised.map(|player| say!(format, PenaltyFor, hand.penalties[player], name(player)));
    format.text(format.lang.joined(Phrase::Clauses, calls.chain(penalties).chain([ending])))
}

impl Report for Sheeted<'_> {
    fn show(&self, page: &mut Page) {
        let (Summary { players, hands, totals, places, table_points, ref needs }, format) =
            (self.summary.clone(), page.format);
        let file = words::printable(self.file).to_string();
        let table = self.table.map(|number| say!(format, SheetTable, file, number)).unwrap_or(file);
        let content = if hands.is_empty() { Phrase::OnlyTotals } else { Phrase::SheetContent };
        page.title(&say!(format, Labelled, table, content.text(format.lang)));
        let row = |hand: &SheetHand| {
            let initial = |at: Seat| String::from_iter(format.text(hand.winds[at]).chars().next());
            let [a, b, c, d] =
                Seat::ALL.map(|at| format!("{} {:+4} {:+4}", initial(at), hand.changes[at], hand.totals[at]));
            [hand.hand.to_string(), format.text(hand.prevailing), a, b, c, d, story(hand, players, format)]
        };
        let footer = |label: Phrase, [a, b, c, d]: [String; 4]| {
            [String::new(), label.text(format.lang).into(), a, b, c, d, String::new()]
        };
        let footers = [
            footer(Phrase::Total, totals.map(|total| format!("{total:+}"))),
            footer(Phrase::PlaceHeading, places.map(|place| place.to_string())),
            footer(Phrase::TablePointsHeading, table_points.map(decimal)),
        ];
        let [a, b, c, d] = players.each_ref().map(|name| format!(">{}", shown(name)));
        let [hand, round, result] =
            [Phrase::HandHeading, Phrase::RoundHeading, Phrase::ResultHeading].map(|name| name.text(format.lang));
        page.table([&format!(">{hand}"), round, &a, &b, &c, &d, result], hands.iter().map(row).chain(footers), 0);
        if let Some(needs) = needs {
            let of_player = |player: Seat| {
                needs[player]
                    .iter()
                    .map(move |row| (vec![shown(&players[player]), shown(&players[row.player])], row.need))
            };
            page.line(&say!(page.format, Needs));
            page.needs(&[Phrase::PlayerHeading, Phrase::ToPassHeading], Seat::ALL.into_iter().flat_map(of_player));
        }
    }
}

#[derive(Serialize)]
pub(super) struct Ranking {
    pub standings: Vec<Standing>,
}

impl Report for Ranking {
    fn show(&self, page: &mut Page) {
        page.title(&say!(page.format, Standings));
        let row = |Standing { place, player, games, table_points, score }: &Standing| {
            vec![place.to_string(), shown(player), games.to_string(), decimal(*table_points), format!("{score:+}")]
        };
        let [place, games, points, score] =
            [Phrase::PlaceHeading, Phrase::GamesHeading, Phrase::TablePointsHeading, Phrase::ScoreHeading]
                .map(|name| (name, Align::Right));
        page.grid(
            &[place, (Phrase::PlayerHeading, Align::Left), games, points, score],
            self.standings.iter().map(row),
            0,
        );
    }
}

/// Whether a spreadsheet would take the text for a formula, were any apostrophes before it gone.
pub(super) fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// A person's text as a cell. The apostrophe stops a spreadsheet from taking it for a formula.
pub(super) fn text_cell(text: &str) -> String {
    format!("{}{}", if is_formula(text) { "'" } else { "" }, words::printable(text))
}

pub(super) fn csv_rows(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    rows.into_iter().for_each(|row| writer.write_record(row).expect("memory takes any row"));
    writer.into_inner().expect("memory takes any row")
}

/// A row for each hand with each player's change, and then the totals, the places and the table points.
pub fn to_csv(sheet: &Sheet) -> Vec<u8> {
    let Summary { players, hands, totals, places, table_points, .. } = sheet.summary();
    let name = |player: Seat| text_cell(&players[player]);
    let row = |lead: [&str; 6], cells: [String; 4]| lead.map(String::from).into_iter().chain(cells).collect::<Vec<_>>();
    let hand_row = |hand: &SheetHand| {
        let (winner, points) = (hand.winner.map(name), hand.points.map(|points| points.to_string()));
        let from = hand.from.map(name).or(hand.winner.map(|_| SELF.into()));
        let [winner, from, points] = [winner, from, points].map(Option::unwrap_or_default);
        let lead = [&hand.hand.to_string(), hand.prevailing.word(), hand.result.name(), &winner, &from, &points];
        row(lead, hand.changes.map(|change| change.to_string()))
    };
    let footer = |label, cells| row([label, "", "", "", "", ""], cells);

    let heading = row(["hand", "round", "result", "winner", "from", "points"], Seat::ALL.map(name));
    let footers = [
        footer("total", totals.map(|total| total.to_string())),
        footer("place", places.map(|place| place.to_string())),
        footer("table points", table_points.map(decimal)),
    ];
    csv_rows([heading].into_iter().chain(hands.iter().map(hand_row)).chain(footers))
}

impl Ranking {
    pub fn to_csv(&self) -> Vec<u8> {
        let heading = ["place", "player", "games", "table points", "score"].map(String::from).to_vec();
        let row = |Standing { place, player, games, table_points, score }: &Standing| {
            vec![place.to_string(), text_cell(player), games.to_string(), decimal(*table_points), score.to_string()]
        };
        csv_rows([heading].into_iter().chain(self.standings.iter().map(row)))
    }
}
