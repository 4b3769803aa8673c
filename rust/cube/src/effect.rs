//! What an algorithm does to the pieces, once its rotations are undone.

use crate::geometry::{FACELETS, position};
use crate::state::FACES;
use crate::{Algorithm, State, Turn, Turnable};
use plumbing::named_enum;
use serde::Serialize;

/// Each piece by its faces. A corner's go clockwise, from U or D.
const CORNERS: [&str; 8] = ["URF", "UBR", "ULB", "UFL", "DFR", "DLF", "DBL", "DRB"];
const EDGES: [&str; 12] = ["UF", "UR", "UB", "UL", "DF", "DR", "DB", "DL", "FR", "FL", "BR", "BL"];

named_enum! {
    /// The most that an algorithm leaves solved. The cross is the four edges of D.
    pub enum Keeps as "part of the cube" {
        All = "all",
        FirstTwoLayers = "first_two_layers",
        Cross = "cross",
        Nothing = "nothing",
    }
}

/// The pieces that an algorithm moves.
///
/// A cycle lists the places that one sticker visits, so `UF` and `FU` are the two stickers of an edge. It ends in `+`
/// or `-` if the piece comes home turned clockwise or the other way; a flipped edge has `+`. A piece that only
/// turns is a cycle of one, such as `URF+`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Effect {
    /// The cycles of the corners.
    pub corners: Vec<String>,
    /// The cycles of the edges.
    pub edges: Vec<String>,
    /// What is left as it was.
    pub keeps: Keeps,
}

/// The letters of the faces that a facelet's piece touches.
fn faces_at(facelet: usize) -> impl Iterator<Item = char> {
    let sides = position(facelet).into_iter().zip([['L', 'R'], ['D', 'U'], ['B', 'F']]);
    sides.filter(|(offset, _)| *offset != 0).map(|(offset, ends)| ends[usize::from(offset > 0)])
}

/// The facelet of this piece that is on the first face named.
fn facelet_of(name: &str) -> usize {
    let is_it = |facelet: &usize| {
        FACES.as_bytes()[facelet / 9] == name.as_bytes()[0]
            && faces_at(*facelet).count() == name.len()
            && faces_at(*facelet).all(|face| name.contains(face))
    };
    (0..FACELETS).find(is_it).expect("the name is a piece's")
}

/// A piece's name from each of its faces in turn, clockwise.
fn stickers(piece: &str) -> impl Iterator<Item = String> {
    (0..piece.len()).map(move |first| [&piece[first..], &piece[..first]].concat())
}

/// The cycles of these pieces on a cube whose centres are at home.
fn cycles(pieces: &[&str], cube: &State) -> Vec<String> {
    let shown_at = |place: &String| stickers(place).map(|name| cube.colour(facelet_of(&name))).collect::<String>();
    let places = pieces.iter().flat_map(|piece| stickers(piece));
    let destinations: std::collections::HashMap<_, _> = places.map(|place| (shown_at(&place), place)).collect();

    let (mut cycles, mut visited) = (Vec::new(), Vec::<String>::new());
    for piece in pieces {
        if stickers(piece).any(|sticker| visited.contains(&sticker)) {
            continue;
        }
        let mut path = vec![piece.to_string()];
        let turned = loop {
            let next = &destinations[&path[path.len() - 1]];
            match stickers(piece).position(|sticker| sticker == *next) {
                Some(turned) => break turned,
                None => path.push(next.clone()),
            }
        };
        if path.len() > 1 || turned > 0 {
            cycles.push(path.join(" ") + ["", "+", "-"][turned]);
        }
        visited.extend(path);
    }
    cycles
}

impl Algorithm {
    /// The rotation that brings the centres home after the algorithm.
    fn way_back(&self) -> Algorithm {
        let turned = State::SOLVED.apply(self);
        let is_upright =
            |cube: State| FACES.chars().enumerate().all(|(face, letter)| cube.colour(9 * face + 4) == letter);
        Algorithm::cube_angles().find(|angle| is_upright(turned.apply(angle))).expect("one of the angles does")
    }

    fn upright(&self) -> State {
        State::SOLVED.apply(self).apply(&self.way_back())
    }

    /// What it does, once its rotations are undone.
    ///
    /// ```
    /// # use cube::{Algorithm, Grammar, Keeps};
    /// let swaps = Algorithm::parse("R U R' U' R' F R2 U' R' U' R U R' F'", Grammar::Strict)?.effect();
    /// assert_eq!((swaps.corners, swaps.edges), (vec!["URF UBR".into()], vec!["UR UL".into()]));
    /// assert_eq!(swaps.keeps, Keeps::FirstTwoLayers);
    /// # Ok::<(), cube::ParseError>(())
    /// ```
    pub fn effect(&self) -> Effect {
        let cube = self.upright();
        let (corners, edges) = (cycles(&CORNERS, &cube), cycles(&EDGES, &cube));
        let is_on_top = |cycle: &String| cycle.split(' ').all(|place| place.contains('U'));
        let keeps = match () {
            () if corners.is_empty() && edges.is_empty() => Keeps::All,
            () if corners.iter().chain(&edges).all(is_on_top) => Keeps::FirstTwoLayers,
            () if !edges.iter().any(|cycle| cycle.contains('D')) => Keeps::Cross,
            () => Keeps::Nothing,
        };
        Effect { corners, edges, keeps }
    }

    /// Whether the two do the same to the pieces, but for rotations and a turn of U before and after.
    pub fn same_effect_up_to_auf(&self, other: &Algorithm) -> bool {
        let top_turns = || (0..4).map(|quarters| Algorithm::of_turn(Turn::of_quarters(Turnable::U, quarters)));
        let (theirs, back) = (other.upright(), self.way_back());
        top_turns().any(|before| {
            let ours = State::SOLVED.apply(&before).apply(self).apply(&back);
            top_turns().any(|after| ours.apply(&after) == theirs)
        })
    }
}
