use crate::boundary::{Call, Death, MjValue, Outcome, Package, function, lengthy};
use crate::owned::Scorekeeper;
use command::sheet::{SHEET_LIMIT, add_row, read, read_tables, to_csv};
use mahjong::score::RuleSet;
use sheet::{League, Sheet};
use std::cell::Ref;

pub const PACKAGE: Package = Package {
    name: "Game::Mahjong::Sheet",
    functions: &[
        function("new", "$class, %options", new),
        lengthy("from_csv", "$class, $text, %options", |call| {
            let (text, rules) = (call.arg(1).text_within("the sheet", SHEET_LIMIT)?, rules(call, 2)?);
            call.construct(Scorekeeper { sheet: read(text.as_bytes(), rules)?, rules })
        }),
        lengthy("_from_bytes", "$class, $bytes, $name, %options", |call| {
            let (name, rules) = (plumbing::printable(&call.arg(2).shown()?), rules(call, 3)?);
            let sheet = read(&call.arg(1).bytes("the sheet")?, rules)
                .map_err(|error| Death(format!("{name}: {error}").into()))?;
            call.construct(Scorekeeper { sheet, rules })
        }),
        lengthy("all_from_csv", "$class, $text, %options", |call| {
            let (text, rules) = (call.arg(1).text_within("the sheet", SHEET_LIMIT)?, rules(call, 2)?);
            let sheets: Result<Vec<_>, _> =
                read_tables(text.as_bytes(), rules)?.into_iter().map(|table| table.sheet).collect();
            call.each(sheets?, |sheet| call.construct(Scorekeeper { sheet, rules }))
        }),
        function("total", "$self, $first, $second, $third, $fourth", |call| row(call, "total", 4)),
        function("win", "$self, $winner, $from, $points", |call| row(call, "win", 3)),
        function("draw", "$self", |call| row(call, "draw", 0)),
        function("short_win", "$self, $name", |call| row(call, "short", 1)),
        function("false_win", "$self, $name", |call| row(call, "false", 1)),
        function("penalty", "$self, $name, $points", |call| row(call, "penalty", 2)),
        function("players", "$self", |call| call.one(this(call)?.summary().players)),
        function("hands", "$self", |call| call.one(this(call)?.summary().hands)),
        function("totals", "$self", |call| call.one(this(call)?.summary().totals)),
        function("places", "$self", |call| call.one(this(call)?.summary().places)),
        function("table_points", "$self", |call| call.one(this(call)?.summary().table_points)),
        function("TO_JSON", "$self", |call| call.one(this(call)?.summary())),
        function("to_csv", "$self", |call| call.one(String::from_utf8(to_csv(&*this(call)?))?)),
        function("standings", "$class, @sheets", |call| {
            let mut league = League::default();
            for sheet in call.rest(1) {
                league.add(&sheet.object::<Scorekeeper>()?.sheet);
            }
            call.list(league.standings())
        }),
    ],
};

fn this<'a>(call: &Call<'a>) -> Result<Ref<'a, Sheet>, Death> {
    Ok(Ref::map(call.this::<Scorekeeper>()?, |keeper| &keeper.sheet))
}

fn rules(call: &Call, from: usize) -> Result<RuleSet, Death> {
    call.options(from, ["rules"])?[0].or(RuleSet::Wmo, MjValue::named)
}

fn new(call: &Call) -> Outcome {
    let [players, rules] = call.options(1, ["players", "rules"])?;
    let sheet = Sheet::new(players.by_seat("players", |name| Ok(name.text("a name")?.into()))?)?;
    call.construct(Scorekeeper { sheet, rules: rules.or(RuleSet::Wmo, MjValue::named)? })
}

/// Adds the row that a keyword and so many arguments make.
fn row(call: &Call, keyword: &str, count: usize) -> Outcome {
    let texts = (1..=count).map(|index| call.arg(index).text("each cell")).collect::<Result<Vec<_>, _>>()?;
    let cells: Vec<_> = [keyword].into_iter().chain(texts.iter().map(|text| text.trim())).collect();
    let Scorekeeper { sheet, rules } = &mut *call.arg(0).object_mut()?;
    add_row(sheet, &cells, *rules)?;
    call.invocant()
}
