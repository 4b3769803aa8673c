//! What Perl can call, a file to a package. Each function reads its arguments, asks a domain crate, and returns.

mod arguments;
mod batch;
mod cube;
mod decompose;
mod fans;
mod hand;
mod meld;
mod notation;
mod object;
mod overloads;
mod pin;
mod result;
mod score;
mod shanten;
mod tiles;

use crate::boundary::Package;

pub static PACKAGES: &[Package] = &[
    tiles::PACKAGE,
    notation::PACKAGE,
    meld::PACKAGE,
    hand::PACKAGE,
    shanten::PACKAGE,
    decompose::PACKAGE,
    score::SCORE,
    score::TALLY,
    fans::FANS,
    fans::FAN,
    result::PACKAGE,
    batch::PACKAGE,
    object::PACKAGE,
    pin::PACKAGE,
    cube::TURN,
    cube::ALGORITHM,
    cube::ERROR,
    cube::STATE,
];
