//! Release 0.40, built from its commit and asked through a pipe.

use anyhow::{Context, Result, ensure};
use evaluator::{Estimate, Worth};
use mahjong::{Kind, Seat};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use table::game::{Game, Move};

const COMMIT: &str = "6dca436";

pub struct Yardstick {
    program: PathBuf,
    /// The copies of it that no thread is asking. Each ends when its pipe closes.
    idle: Mutex<Vec<Child>>,
}

#[derive(serde::Deserialize)]
pub struct Answer {
    /// Each move, the discard after it if it is a chow or pung, and what the tiles that it keeps are worth. Best first.
    pub options: Vec<(Move, Option<Kind>, Worth)>,
    /// How long it took to find them.
    pub seconds: f64,
}

impl Answer {
    /// What it says of the tiles that the same move keeps.
    pub fn worth_of(&self, own: &Estimate) -> Option<Worth> {
        let wanted = (own.choice.map(Move::sorted), own.then);
        self.options.iter().find(|(choice, then, _)| (Some(choice.sorted()), *then) == wanted).map(|(.., worth)| *worth)
    }
}

fn run(command: &mut Command) -> Result<()> {
    ensure!(command.status().with_context(|| format!("cannot run {command:?}"))?.success(), "{command:?} failed");
    Ok(())
}

impl Yardstick {
    /// Builds it under `target`, unless that has been done.
    pub fn build() -> Result<Yardstick> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let tree = root.join("target/release-0.40");
        let program = tree.join("target/release/yardstick");
        let (programs, source) = (tree.join("rust/play/src/bin"), include_str!("../yardstick/main.rs"));
        if !program.exists() || std::fs::read_to_string(programs.join("yardstick.rs"))? != source {
            let archive = tree.join("source.tar");
            std::fs::create_dir_all(&programs)?;
            run(Command::new("git").current_dir(&root).args(["archive", COMMIT, "--output"]).arg(&archive))?;
            run(Command::new("tar").current_dir(&tree).arg("-xf").arg(&archive))?;
            std::fs::write(programs.join("yardstick.rs"), source)?;
            let build = "build --release --locked --package play --bin yardstick --target-dir target";
            run(Command::new(env!("CARGO")).current_dir(&tree).args(build.split(' ')))?;
        }
        Ok(Yardstick { program, idle: Mutex::default() })
    }

    /// For a seat that cannot win.
    pub fn answer(&self, game: &Game, seat: Seat) -> Result<Answer> {
        self.answer_line(&format!("{} {}", seat.index(), game.to_json(None).trim_end()))
    }

    /// For a typed hand with some settings, or a seat and a saved game.
    pub fn answer_line(&self, line: &str) -> Result<Answer> {
        let idle = self.idle.lock().expect("no thread panics with it").pop();
        let start = || Command::new(&self.program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let (mut child, mut answer) = (idle.map_or_else(start, Ok)?, String::new());
        child.stdin.as_mut().context("it has no input")?.write_all(format!("{line}\n").as_bytes())?;
        BufReader::new(child.stdout.as_mut().context("it has no output")?).read_line(&mut answer)?;
        self.idle.lock().expect("no thread panics with it").push(child);
        serde_json::from_str(&answer).with_context(|| format!("release 0.40 gave no answer to {line}"))
    }
}
