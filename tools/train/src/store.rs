//! The folder of a run: the weights after each round, and that round's findings.

use crate::finding::Transcript;
use anyhow::{Context, Result};
use evaluator::Model;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Store(PathBuf);

pub fn read_weights(path: &Path) -> Result<Model> {
    let read = || anyhow::Ok(Model::from_bytes(&fs::read(path)?)?);
    read().with_context(|| path.display().to_string())
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store> {
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        Ok(Store(folder.into()))
    }

    pub fn weights(&self, round: usize) -> PathBuf {
        self.0.join(format!("weights-{round}.bin"))
    }

    fn findings(&self, round: usize) -> PathBuf {
        self.0.join(format!("findings-{round}.jsonl"))
    }

    /// The latest round that has ended.
    pub fn last_round(&self) -> Result<Option<usize>> {
        let round = |name: &str| name.strip_prefix("weights-")?.strip_suffix(".bin")?.parse().ok();
        Ok(fs::read_dir(&self.0)?.filter_map(|entry| round(entry.ok()?.file_name().to_str()?)).max())
    }

    /// The weights come last and all at once, so a round that is cut short is played again.
    pub fn save(&self, round: usize, model: &Model, transcripts: &[Transcript]) -> Result<()> {
        let lines = transcripts.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        fs::write(self.findings(round), lines.join("\n"))?;
        fs::write(self.0.join("weights.part"), model.to_bytes())?;
        Ok(fs::rename(self.0.join("weights.part"), self.weights(round))?)
    }

    /// Those of a round; none if they were not kept.
    pub fn transcripts(&self, round: usize) -> Result<Vec<Transcript>> {
        let path = self.findings(round);
        let text = if path.exists() { fs::read_to_string(&path)? } else { String::new() };
        text.lines().map(|line| serde_json::from_str(line).with_context(|| path.display().to_string())).collect()
    }
}
