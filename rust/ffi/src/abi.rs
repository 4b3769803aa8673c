//! The public C ABI, version 1. `perl/mahjong_abi.h` is generated from this file.
#![expect(unsafe_code, reason = "C reads these through raw pointers")]
#![allow(dead_code, reason = "the constants are for C, and Rust 1.85 does not count their check as a use")]

use crate::boundary::guard;
use libc::{c_char, c_int, c_uchar, c_uint, c_ushort};
use mahjong::Kind;
use mahjong::tiles::{self, Flag, Suit};
use std::ffi::CStr;

/// The version of the layout below.
pub const MJ_ABI_VERSION: c_uint = 1;

// cbindgen copies literals only, so the compiler checks each of these against the tile table below.
pub const MJ_KINDS: c_uint = 34;
pub const MJ_BONUS: c_uint = 8;
pub const MJ_PATTERNS: c_uint = 42;
pub const MJ_PER_KIND: c_uint = 4;
pub const MJ_TILES: c_uint = 144;
pub const MJ_SUIT_NONE: c_uchar = 0;
pub const MJ_SUIT_CHAR: c_uchar = 1;
pub const MJ_SUIT_DOT: c_uchar = 2;
pub const MJ_SUIT_BAM: c_uchar = 3;
pub const MJ_SUIT_WIND: c_uchar = 4;
pub const MJ_SUIT_DRAGON: c_uchar = 5;
pub const MJ_SUIT_FLOWER: c_uchar = 6;
pub const MJ_SUIT_SEASON: c_uchar = 7;
pub const MJ_F_SUIT: c_ushort = 0x1;
pub const MJ_F_HONOUR: c_ushort = 0x2;
pub const MJ_F_WIND: c_ushort = 0x4;
pub const MJ_F_DRAGON: c_ushort = 0x8;
pub const MJ_F_TERMINAL: c_ushort = 0x10;
pub const MJ_F_SIMPLE: c_ushort = 0x20;
pub const MJ_F_BONUS: c_ushort = 0x40;
pub const MJ_F_FLOWER: c_ushort = 0x80;
pub const MJ_F_SEASON: c_ushort = 0x100;
pub const MJ_F_GREEN: c_ushort = 0x200;
pub const MJ_F_REVERSIBLE: c_ushort = 0x400;

const _: () = {
    assert!(MJ_KINDS as usize == tiles::KINDS);
    assert!(MJ_BONUS as usize == tiles::BONUS);
    assert!(MJ_PATTERNS as usize == tiles::PATTERNS);
    assert!(MJ_PER_KIND as usize == tiles::PER_KIND);
    assert!(MJ_TILES as usize == tiles::TILES);
    assert!(MJ_SUIT_CHAR as usize == Suit::Characters as usize);
    assert!(MJ_SUIT_DOT as usize == Suit::Dots as usize);
    assert!(MJ_SUIT_BAM as usize == Suit::Bamboo as usize);
    assert!(MJ_SUIT_WIND as usize == Suit::Wind as usize);
    assert!(MJ_SUIT_DRAGON as usize == Suit::Dragon as usize);
    assert!(MJ_SUIT_FLOWER as usize == Suit::Flower as usize);
    assert!(MJ_SUIT_SEASON as usize == Suit::Season as usize);
    assert!(MJ_F_SUIT as usize == Flag::Suit as usize);
    assert!(MJ_F_HONOUR as usize == Flag::Honour as usize);
    assert!(MJ_F_WIND as usize == Flag::Wind as usize);
    assert!(MJ_F_DRAGON as usize == Flag::Dragon as usize);
    assert!(MJ_F_TERMINAL as usize == Flag::Terminal as usize);
    assert!(MJ_F_SIMPLE as usize == Flag::Simple as usize);
    assert!(MJ_F_BONUS as usize == Flag::Bonus as usize);
    assert!(MJ_F_FLOWER as usize == Flag::Flower as usize);
    assert!(MJ_F_SEASON as usize == Flag::Season as usize);
    assert!(MJ_F_GREEN as usize == Flag::Green as usize);
    assert!(MJ_F_REVERSIBLE as usize == Flag::Reversible as usize);
};

/// One kind of tile.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MjKind {
    /// The two-letter code, ended by NUL.
    code: [c_char; 3],
    /// One of MJ_SUIT_*.
    suit: c_uchar,
    /// From 1, within winds, dragons, flowers and seasons too.
    rank: c_uchar,
    /// The MJ_F_* that hold.
    flags: c_ushort,
}

/// The tile table and its sizes.
#[repr(C)]
pub struct MjAbi {
    version: c_uint,
    kinds: c_uint,
    patterns: c_uint,
    per_kind: c_uint,
    tiles: c_uint,
    /// A row for each kind, after a row 0 that is all zero.
    kind: *const MjKind,
    /// The kind with this code; 0 for no tile, and for NULL.
    id_of: unsafe extern "C" fn(code: *const c_char) -> c_int,
}

// SAFETY: its one pointer is to a static that never changes.
unsafe impl Sync for MjAbi {}

static ROWS: [MjKind; tiles::PATTERNS + 1] = {
    let mut rows = [MjKind { code: [0; 3], suit: MJ_SUIT_NONE, rank: 0, flags: 0 }; tiles::PATTERNS + 1];
    let mut id = 1;
    while let Some(kind) = Kind::new(id) {
        let code = [kind.code().as_bytes()[0] as c_char, kind.code().as_bytes()[1] as c_char, 0];
        rows[id as usize] = MjKind { code, suit: kind.suit() as c_uchar, rank: kind.rank(), flags: kind.flags() };
        id += 1;
    }
    rows
};

static TABLE: MjAbi = MjAbi {
    version: MJ_ABI_VERSION,
    kinds: MJ_KINDS,
    patterns: MJ_PATTERNS,
    per_kind: MJ_PER_KIND,
    tiles: MJ_TILES,
    kind: ROWS.as_ptr(),
    id_of,
};

unsafe extern "C" fn id_of(code: *const c_char) -> c_int {
    // SAFETY: a pointer that is not NULL is to a C string, as the header asks.
    let code = (!code.is_null()).then(|| unsafe { CStr::from_ptr(code) });
    guard(|| Kind::from_code(code?.to_str().ok()?).ok()).flatten().map_or(0, |kind| kind.id().into())
}

/// The table. It is static, and never changes.
#[unsafe(no_mangle)]
pub extern "C" fn mj_abi_table() -> &'static MjAbi {
    &TABLE
}
