//! Generates `web/types.d.ts` from the routes. `make headers` writes it, and a test fails when it is stale.

use speech::Lang;
use std::collections::BTreeMap;
use ts_rs::{TS, TypeVisitor};
use views::complaint::Complaint;
use views::vocabulary::{self, Vocabulary};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/types.d.ts");

#[derive(Default)]
pub(crate) struct Types {
    declarations: BTreeMap<String, String>,
    routes: String,
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_declared = T::output_path().is_some();
        if !is_declared || self.declarations.insert(T::ident(), without_comments(&T::decl())).is_none() {
            T::visit_generics(self);
            T::visit_dependencies(self);
        }
    }
}

/// The comments stay in the Rust.
fn without_comments(declaration: &str) -> String {
    let code = declaration.split("/**").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
    Vec::from_iter(code.flat_map(str::split_whitespace)).join(" ")
}

impl Types {
    pub fn add_route<Q: TS + 'static, C, A: TS + 'static, E>(&mut self, name: &str, _: fn(Q, C) -> Result<A, E>) {
        self.visit::<Q>();
        self.visit::<A>();
        self.routes += &format!("  {name}: {{ question: {}; answer: {} }};\n", Q::name(), A::name());
    }
}

fn generated() -> String {
    let mut types = Types::default();
    crate::screens::describe(&mut types);
    types.visit::<Complaint>();
    types.visit::<Vocabulary>();
    let labels = String::from_iter(vocabulary::labels(Lang::En).map(|(name, _)| format!("\n  | \"{name}\"")));
    let declarations = String::from_iter(types.declarations.values().map(|declaration| format!("{declaration}\n")));
    format!(
        "// Generated from rust/app by `make headers`. Do not edit.\n\ntype Tile = string;\n{declarations}\n\
         interface Routes {{\n{}}}\n\ntype Label ={labels};\n",
        types.routes
    )
}

#[test]
fn the_types_of_the_page_are_up_to_date() {
    if std::env::var_os("GAME_MAHJONG_WRITE_HEADERS").is_some() {
        std::fs::write(PATH, generated()).unwrap();
    }
    assert!(std::fs::read_to_string(PATH).unwrap() == generated(), "web/types.d.ts is stale; run make headers");
}
