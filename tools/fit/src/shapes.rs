//! New networks, and old ones made to fit today's features.

use fastrand::Rng;
use play::advice::model::Model;
use play::advice::model::net::{BLOCK, Layer, Net};

/// A network with random weights, scaled to each layer's inputs.
pub fn fresh_net(features: &[&str], hidden: &[usize], outputs: usize, rng: &mut Rng) -> Net {
    let sizes = [&[features.len()], hidden, &[outputs]].concat();
    let mut layer = |depth: usize| {
        let (inputs, units) = (sizes[depth], sizes[depth + 1]);
        let range = (if depth == hidden.len() { 0.1 } else { 3.0 } / inputs as f32).sqrt();
        let mut weight = |row: usize, lane: usize| {
            let is_used = !row.is_multiple_of(inputs + 1) && row / (inputs + 1) * BLOCK + lane < units;
            if is_used { range * (2.0 * rng.f32() - 1.0) } else { 0.0 }
        };
        let rows = 0..units.div_ceil(BLOCK) * (inputs + 1);
        Layer { inputs, units, weights: rows.map(|row| std::array::from_fn(|lane| weight(row, lane))).collect() }
    };
    let layers = (0..=hidden.len()).map(&mut layer).collect();
    Net { features: features.iter().map(|name| name.to_string()).collect(), layers }
}

/// A model that knows nothing, with these hidden layers in the network that values a hand.
pub fn fresh_model(worth_layers: &[usize], rng: &mut Rng) -> Model {
    let mut hidden = [&[32, 16], &[16][..], worth_layers].into_iter();
    let [interest, progress, worth] = Model::shapes()
        .map(|(_, features, outputs)| fresh_net(&features, hidden.next().expect("there are three"), outputs, rng));
    Model { folds: true, interest, progress, worth, shape: None }
}

/// Makes a network take these features. Those that it knows keep their weights, and new ones start at 0.
pub fn adapt(net: &mut Net, features: &[&str]) {
    let first = &net.layers[0];
    let rows_for = |rows: &[[f32; BLOCK]]| {
        let row =
            |name: &&str| net.features.iter().position(|old| old == name).map_or([0.0; BLOCK], |old| rows[old + 1]);
        Vec::from_iter([rows[0]].into_iter().chain(features.iter().map(row)))
    };
    net.layers[0] =
        Layer { inputs: features.len(), units: first.units, weights: first.blocks().flat_map(rows_for).collect() };
    net.features = features.iter().map(|name| name.to_string()).collect();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adapted_network_gives_what_it_gave_before() {
        let mut net = fresh_net(&["a", "b"], &[40, 7, 3], 2, &mut Rng::with_seed(1));
        let before: [f32; 2] = net.run(&[&[0.5, 0.0]], &mut Default::default());
        adapt(&mut net, &["new", "a"]);
        assert!(net.fits(&["new", "a"], 2));
        assert_eq!(net.run(&[&[9.0, 0.5]], &mut Default::default()), before);
        assert_ne!(before, [0.0; 2]);
    }

    #[test]
    fn weights_load_only_with_their_own_features_and_shapes() {
        let mut model = fresh_model(&[20], &mut Rng::with_seed(2));
        let loads = |model: &Model| Model::from_json(&serde_json::to_string(model).unwrap()).is_ok();
        assert!(loads(&model));
        model.worth.features.swap(0, 1);
        assert!(!loads(&model));
        model.worth.features.swap(0, 1);
        model.progress.layers[1].weights.pop();
        assert!(!loads(&model));
    }
}
