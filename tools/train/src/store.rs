//! The folder of a run, which has the weights after each round, and the mean that each stage ends with.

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

    /// Of a stage that ended after so many rounds.
    pub fn mean(&self, rounds: usize) -> PathBuf {
        self.0.join(format!("mean-{rounds}.bin"))
    }

    /// The latest round that has ended.
    pub fn last_round(&self) -> Result<Option<usize>> {
        let round = |name: &str| name.strip_prefix("weights-")?.strip_suffix(".bin")?.parse().ok();
        Ok(fs::read_dir(&self.0)?.filter_map(|entry| round(entry.ok()?.file_name().to_str()?)).max())
    }

    /// The weights come all at once, so a round that is cut short is played again.
    pub fn save(&self, path: &Path, model: &Model) -> Result<()> {
        fs::write(self.0.join("weights.part"), model.to_bytes())?;
        Ok(fs::rename(self.0.join("weights.part"), path)?)
    }
}
