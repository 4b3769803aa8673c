//! The rounds of a training run.

use crate::hands::{self, Path};
use crate::rivals::Examples;
use crate::self_play::{self, Mover};
use crate::{calibration, shapes};
use argh::FromArgs;
use fastrand::Rng;
use play::advice::model::Model;
use plumbing::parallel::Cores;
use std::collections::VecDeque;
use std::error::Error;
use std::fs;
use std::time::Instant;

/// How many of the latest rounds the worth of hands is trained on, and in how many passes.
const REMEMBERED: usize = 4;
const PASSES: usize = 5;
/// The rounds after which the rivals' networks are trained. Later ones leave them, since the hands' features rest on them.
const RIVAL_ROUNDS: usize = 2;

/// Train weights. A checkpoint is written after each round, as OUTPUT.ROUND.
#[derive(FromArgs)]
#[argh(subcommand, name = "train")]
pub struct Training {
    #[argh(positional)]
    output: String,
    /// weights or a checkpoint to go on from, even with other features; without it, level 3 plays the first round
    #[argh(option)]
    from: Option<String>,
    /// the hands of a round of self-play; give it once for each round
    #[argh(option)]
    round: Vec<usize>,
    /// the hands of a last round without exploration, which calibrates the chance of a win
    #[argh(option, default = "5000")]
    closing: usize,
    /// the units of a hidden layer of a new network for hands; give it once for each layer
    #[argh(option)]
    layer: Vec<usize>,
    /// the learning rate at the start of each round
    #[argh(option, default = "0.001")]
    rate: f32,
    /// what the deals are made from
    #[argh(option, default = "\"fit\".into()")]
    seed: String,
}

/// Writes weights to five places, which is all that they mean.
pub fn save(model: &Model, path: &str) -> Result<(), Box<dyn Error>> {
    let mut model = model.clone();
    let for_shape = model.shape.iter_mut().flat_map(|nets| [&mut nets.kind, &mut nets.hand]);
    let nets = [&mut model.interest, &mut model.progress, &mut model.worth].into_iter().chain(for_shape);
    let layers = nets.flat_map(|net| &mut net.layers);
    for weight in layers.flat_map(|layer| layer.weights.as_flattened_mut()) {
        *weight = (*weight * 1e5).round() / 1e5 + 0.0;
    }
    Ok(fs::write(path, serde_json::to_string(&model)? + "\n")?)
}

impl Training {
    fn first_model(&self, rng: &mut Rng) -> Result<Model, Box<dyn Error>> {
        let Some(path) = &self.from else {
            return Ok(shapes::fresh_model(if self.layer.is_empty() { &[48, 24] } else { &self.layer }, rng));
        };
        // The networks for shape correct the old worth, so they must be taught again afterwards.
        let mut model = Model { shape: None, ..serde_json::from_str(&fs::read_to_string(path)?)? };
        for (net, (_, features, _)) in
            [&mut model.interest, &mut model.progress, &mut model.worth].into_iter().zip(Model::shapes())
        {
            shapes::adapt(net, &features);
        }
        Ok(model)
    }

    /// Plays one round. Its losses are held out, since the model has not yet been trained on it.
    fn play(&self, round: usize, hands: usize, mover: Mover, model: &Model) -> (Vec<Path>, Examples) {
        let (start, mut paths, mut examples) = (Instant::now(), Vec::new(), Examples::default());
        let played = Cores::ALL.map(&Vec::from_iter(0..hands), |number| {
            let rng = &mut Rng::with_seed((round << 32 | number) as u64);
            let played = self_play::play_hand(mover, model, &format!("{}:{round}:{number}", self.seed), rng);
            let is_studied = round < RIVAL_ROUNDS && mover != Mover::Advised || number % 20 == 0;
            let examples = if is_studied { Examples::of(&played, model, rng) } else { Examples::default() };
            (played.paths, examples)
        });
        for (own_paths, own_examples) in played {
            paths.extend(own_paths);
            examples.append(own_examples);
        }
        let ([interest, progress], worth) = (examples.losses(model), hands::loss(&model.worth, &paths));
        let seconds = start.elapsed().as_secs();
        println!(
            "round {round}: {hands} hands in {seconds} s; held-out losses {interest:.4}, {progress:.4} and {worth:.4}"
        );
        (paths, examples)
    }

    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let rng = &mut Rng::with_seed(144);
        let (mut model, mut remembered, mut studied) = (self.first_model(rng)?, VecDeque::new(), Examples::default());
        for (round, hands) in self.round.iter().enumerate() {
            let mover = if round == 0 && self.from.is_none() { Mover::Planner } else { Mover::Learner };
            let (paths, examples) = self.play(round, *hands, mover, &model);
            // The first round's features came from networks that had not yet read these rivals.
            if remembered.len() == REMEMBERED || round == RIVAL_ROUNDS {
                remembered.pop_front();
            }
            remembered.push_back(paths);
            hands::fit(&mut model.worth, remembered.iter().flatten(), self.rate, PASSES, rng);
            if round < RIVAL_ROUNDS {
                studied.append(examples);
                studied.fit(&mut model, self.rate, rng);
            }
            save(&model, &format!("{}.{round}", self.output))?;
        }
        if self.closing > 0 {
            let (paths, _) = self.play(self.round.len(), self.closing, Mover::Advised, &model);
            calibration::fit(&mut model.worth, &paths);
        }
        save(&model, &self.output)
    }
}

#[test]
fn a_run_from_nothing_writes_weights_that_load_and_a_checkpoint_for_each_round() {
    let output = std::env::temp_dir().join(format!("fit-test-{}", std::process::id())).display().to_string();
    let (round, layer, seed) = (vec![8, 4], vec![8], "test".into());
    Training { output: output.clone(), from: None, round, closing: 2, layer, rate: 0.001, seed }.run().unwrap();
    for path in ["", ".0", ".1"].map(|ending| format!("{output}{ending}")) {
        assert_eq!(Model::from_json(&fs::read_to_string(&path).unwrap()).unwrap().worth.layers[0].units, 8);
        fs::remove_file(path).unwrap();
    }
}
