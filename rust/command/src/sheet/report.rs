//! The result of each sheet, and the standings over several: for people, as JSON and as CSV.

use crate::page::{Align, Format, Page, Report};
use mahjong::{Named, Seat};
use plumbing::Excerpt;
use serde::Serialize;
use sheet::{Ending, LeagueRow, Ranked, SELF, Sheet, SheetHand, Summary};
use speech::Phrase;
use std::path::Path;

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
        _ if hand.result == Ending::Draw => say!(format, DrawnHand),
        _ => say!(format, NotFinished),
    };
    let calls =
        calls.map(|player| format.text(speech::sheet::false_call(format.lang, &name(player), hand.calls[player])));
    let penalties = penalised.map(|player| say!(format, PenaltyFor, hand.penalties[player], name(player)));
    format.text(format.lang.joined(Phrase::Clauses, calls.chain(penalties).chain([ending])))
}

impl Report for Sheeted<'_> {
    fn show(&self, page: &mut Page) {
        let (Summary { players, hands, totals, places, table_points, deducted, sum, ref needs }, format) =
            (self.summary.clone(), page.format);
        let file = plumbing::printable(self.file).to_string();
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
        for player in Seat::ALL.into_iter().filter(|player| deducted[*player] > 0.0) {
            page.note(&say!(
                format,
                Sentence,
                say!(format, Deducted, shown(&players[player]), decimal(deducted[player]))
            ));
        }
        sum.into_iter()
            .for_each(|sum| page.note(&say!(format, Sentence, speech::capitalised(&say!(format, ShortSum, sum)))));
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
pub(super) struct Ranking<'a> {
    pub standings: Vec<LeagueRow>,
    #[serde(flatten)]
    pub besides: &'a Besides<'a>,
}

/// What follows the players' standings.
#[derive(Serialize)]
pub(super) struct Besides<'a> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamRow>,
    /// The tables and files that they lack.
    #[serde(skip_serializing_if = "<[String]>::is_empty")]
    pub refused: &'a [String],
}

/// A standing whose name is a team's.
pub(super) struct TeamRow(pub LeagueRow);

impl Serialize for TeamRow {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            place: usize,
            team: &'a str,
            games: usize,
            table_points: f64,
            score: i64,
        }
        let LeagueRow { place, player: ref team, games, table_points, score } = self.0;
        Fields { place, team, games, table_points, score }.serialize(serializer)
    }
}

impl Besides<'_> {
    fn show(&self, page: &mut Page) {
        if !self.teams.is_empty() {
            let mut headings = STANDING_HEADINGS;
            headings[1].0 = Phrase::TeamHeading;
            page.line("");
            page.title(&say!(page.format, TeamStandings));
            page.grid(&headings, self.teams.iter().map(|team| shown_row(&team.0)), 0);
        }
        self.refused.iter().for_each(|place| page.line(&say!(page.format, StandingsLack, place)));
    }

    fn csv_rows(&self) -> Vec<Vec<String>> {
        let heading = STANDING_COLUMNS.map(|column| column.replace("player", "team")).to_vec();
        let teams =
            self.teams.first().map(|_| heading).into_iter().chain(self.teams.iter().map(|team| csv_row(&team.0)));
        teams
            .chain(self.refused.iter().map(|place| vec!["refused, and not counted".into(), text_cell(place)]))
            .collect()
    }
}

/// The standings by another measure than the sum, with each file's part.
#[derive(Serialize)]
pub(super) struct Season<'a> {
    pub files: &'a [String],
    pub standings: Vec<Ranked>,
    #[serde(flatten)]
    pub besides: &'a Besides<'a>,
}

const STANDING_HEADINGS: [(Phrase, Align); 5] = [
    (Phrase::PlaceHeading, Align::Right),
    (Phrase::PlayerHeading, Align::Left),
    (Phrase::GamesHeading, Align::Right),
    (Phrase::TablePointsHeading, Align::Right),
    (Phrase::ScoreHeading, Align::Right),
];
const STANDING_COLUMNS: [&str; 5] = ["place", "player", "games", "table points", "score"];

fn shown_row(LeagueRow { place, player, games, table_points, score }: &LeagueRow) -> Vec<String> {
    vec![place.to_string(), shown(player), games.to_string(), decimal(*table_points), format!("{score:+}")]
}

fn csv_row(LeagueRow { place, player, games, table_points, score }: &LeagueRow) -> Vec<String> {
    vec![place.to_string(), text_cell(player), games.to_string(), decimal(*table_points), score.to_string()]
}

/// What decides a player's place, and then each file's table points, or this mark for a file that lacks the player.
fn season_cells(Ranked { ranked_by, by_file, .. }: &Ranked, absent: &str) -> Vec<String> {
    let of_files = by_file.iter().map(|points| points.map_or(absent.into(), decimal));
    [decimal(*ranked_by)].into_iter().chain(of_files).collect()
}

impl Report for Ranking<'_> {
    fn show(&self, page: &mut Page) {
        page.title(&say!(page.format, Standings));
        page.grid(&STANDING_HEADINGS, self.standings.iter().map(shown_row), 0);
        self.besides.show(page);
    }
}

impl Report for Season<'_> {
    fn show(&self, page: &mut Page) {
        let lang = page.format.lang;
        page.title(&say!(page.format, Standings));
        let named = STANDING_HEADINGS.into_iter().chain([(Phrase::RankedByHeading, Align::Right)]);
        let named =
            named.map(|(name, align)| format!("{}{}", if align == Align::Right { ">" } else { "" }, name.text(lang)));
        let stem =
            |file: &String| format!(">{}", shown(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy()));
        let headings = Vec::from_iter(named.chain(self.files.iter().map(stem)));
        let row = |ranked: &Ranked| [shown_row(&ranked.standing), season_cells(ranked, "-")].concat();
        page.table_of(
            &Vec::from_iter(headings.iter().map(String::as_str)),
            self.standings.iter().map(row).collect(),
            0,
        );
        self.besides.show(page);
    }
}

/// Whether a spreadsheet would take the text for a formula, were any apostrophes before it gone.
pub(super) fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// A person's text as a cell. The apostrophe stops a spreadsheet from taking it for a formula.
pub(super) fn text_cell(text: &str) -> String {
    format!("{}{}", if is_formula(text) { "'" } else { "" }, plumbing::printable(text))
}

pub(super) fn csv_rows(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    rows.into_iter().for_each(|row| writer.write_record(row).expect("memory takes any row"));
    writer.into_inner().expect("memory takes any row")
}

/// A row for each hand with each player's change, and then the totals, the places and the table points.
pub fn to_csv(sheet: &Sheet) -> Vec<u8> {
    let Summary { players, hands, totals, places, table_points, deducted, sum, .. } = sheet.summary();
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
    let deducted = (deducted != [0.0; 4]).then(|| footer("deducted", deducted.map(decimal)));
    let sum = sum.map(|sum| row(["sum", "", "", "", "", &sum.to_string()], Default::default()));
    csv_rows([heading].into_iter().chain(hands.iter().map(hand_row)).chain(footers).chain(deducted).chain(sum))
}

impl Ranking<'_> {
    pub fn to_csv(&self) -> Vec<u8> {
        csv_rows(
            [STANDING_COLUMNS.map(String::from).to_vec()]
                .into_iter()
                .chain(self.standings.iter().map(csv_row))
                .chain(self.besides.csv_rows()),
        )
    }
}

impl Season<'_> {
    pub fn to_csv(&self) -> Vec<u8> {
        let named = STANDING_COLUMNS.into_iter().chain(["ranked by"]).map(String::from);
        let heading = named.chain(self.files.iter().map(|file| text_cell(file))).collect();
        let row = |ranked: &Ranked| [csv_row(&ranked.standing), season_cells(ranked, "")].concat();
        csv_rows([heading].into_iter().chain(self.standings.iter().map(row)).chain(self.besides.csv_rows()))
    }
}
