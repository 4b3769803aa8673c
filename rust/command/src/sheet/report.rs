//! The result of each sheet, and the standings over several: for people, as JSON and as CSV.

use crate::page::{Page, Report};
use crate::phrase::Phrase;
use mahjong::{Named, Seat};
use play::sheet::{Outcome, SELF, Sheet, SheetHand, Standing, Summary};
use serde::Serialize;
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

impl Sheeted<'_> {
    fn story(&self, hand: &SheetHand) -> String {
        let name = |player: Seat| shown(&self.summary.players[player]);
        let calls = Seat::ALL.into_iter().filter(|player| hand.called_falsely[*player]);
        let penalised = Seat::ALL.into_iter().filter(|player| hand.penalties[*player] > 0);
        let ending = match (hand.winner.zip(hand.points), hand.from) {
            (Some((winner, points)), Some(giver)) => format!("{} wins {points} from {}", name(winner), name(giver)),
            (Some((winner, points)), None) => format!("{} wins {points} self-drawn", name(winner)),
            _ if hand.result == Outcome::Draw => "drawn".into(),
            _ => "not finished".into(),
        };
        let calls = calls.map(|player| format!("{} calls falsely", name(player)));
        let penalties = penalised.map(|player| format!("penalty of {} for {}", hand.penalties[player], name(player)));
        calls.chain(penalties).chain([ending]).collect::<Vec<_>>().join("; ")
    }
}

impl Report for Sheeted<'_> {
    fn show(&self, page: &mut Page) {
        let Summary { players, hands, totals, places, table_points, ref needs } = self.summary;
        let table = self.table.map(|number| format!(", table {number}")).unwrap_or_default();
        let content = if hands.is_empty() { "the totals" } else { "each player's wind, change and total" };
        page.title(&format!("{}{table}: {content}", words::printable(self.file)));
        let row = |hand: &SheetHand| {
            let cell = |at: Seat| format!("{} {:+4} {:+4}", hand.winds[at].name(), hand.changes[at], hand.totals[at]);
            let [a, b, c, d] = Seat::ALL.map(cell);
            [hand.hand.to_string(), hand.prevailing.word().into(), a, b, c, d, self.story(hand)]
        };
        let footer = |label: &str, [a, b, c, d]: [String; 4]| [String::new(), label.into(), a, b, c, d, String::new()];
        let footers = [
            footer("Total", totals.map(|total| format!("{total:+}"))),
            footer("Place", places.map(|place| place.to_string())),
            footer("Table points", table_points.map(decimal)),
        ];
        let [a, b, c, d] = players.each_ref().map(|name| format!(">{}", shown(name)));
        page.table([">Hand", "Round", &a, &b, &c, &d, "Result"], hands.iter().map(row).chain(footers), 0);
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
        page.title("Standings");
        let row = |Standing { place, player, games, table_points, score }: &Standing| {
            [place.to_string(), shown(player), games.to_string(), decimal(*table_points), format!("{score:+}")]
        };
        page.table([">Place", "Player", ">Games", ">Table points", ">Score"], self.standings.iter().map(row), 0);
    }
}

/// A person's text as a cell. The apostrophe stops a spreadsheet from taking it for a formula.
fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, words::printable(text))
}

fn csv_rows(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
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
