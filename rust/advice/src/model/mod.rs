//! The trained part of the advice: two networks read the rivals, and three value a hand. `tools/fit` trains them.

/// Declares a group of a network's inputs. The weights record the names, and do not load if those have changed.
macro_rules! features {
    ($(#[$meta:meta])* struct $type:ident { $($(#[$field_meta:meta])* $field:ident,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug)]
        struct $type {
            $($(#[$field_meta])* $field: f32,)+
        }

        impl $type {
            const NAMES: &[&str] = &[$(stringify!($field)),+];

            fn values(&self) -> [f32; $type::NAMES.len()] {
                [$(self.$field),+]
            }
        }
    };
}

mod families;
pub mod net;
pub(super) mod patterns;
pub mod rival;
pub mod shape;
pub mod worth;

use net::Net;
use serde::{Deserialize, Serialize};
use shape::ShapeNets;
use std::sync::LazyLock;

pub(crate) const WEIGHTS: &str = include_str!("weights.json");

/// The networks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    /// What one rival would do with one tile: see [`rival::Rival::interest`].
    pub interest: Net,
    /// How near one rival is to a win, and to how big a one: see [`rival::Rival::progress`].
    pub progress: Net,
    /// What 13 tiles are worth: see [`worth`].
    pub worth: Net,
    /// What corrects that by the tiles themselves. The model of release 0.30 had none.
    #[serde(default)]
    pub shape: Option<ShapeNets>,

    /// Whether a hand is worth at least what folding it is. The model of release 0.30 did not reckon so.
    #[serde(default)]
    pub folds: bool,
}

/// Why weights do not load.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum WeightsError {
    #[error("the weights are damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("the weights of the network '{0}' are for other features, or their shapes do not fit")]
    Mismatch(&'static str),
}

impl Model {
    /// The committed weights.
    pub fn fitted() -> &'static Model {
        static FITTED: LazyLock<Model> =
            LazyLock::new(|| Model::from_json(WEIGHTS).expect("the weights fit the features"));
        &FITTED
    }

    /// The name, features and number of outputs of the first three networks.
    pub fn shapes() -> [(&'static str, Vec<&'static str>, usize); 3] {
        [
            ("interest", rival::interest_names(), 3),
            ("progress", rival::progress_names(), 2),
            ("worth", worth::names(), 3),
        ]
    }

    /// Reads weights, and refuses those that were trained on other features.
    pub fn from_json(text: &str) -> Result<Model, WeightsError> {
        let model: Model = serde_json::from_str(text)?;
        for (net, (name, features, outputs)) in
            [&model.interest, &model.progress, &model.worth].iter().zip(Model::shapes())
        {
            if !net.fits(&features, outputs) {
                return Err(WeightsError::Mismatch(name));
            }
        }
        model.shape.iter().all(ShapeNets::fit).then_some(model).ok_or(WeightsError::Mismatch("shape"))
    }
}

/// A condition as a feature.
fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}
