//! Exact games of every planner, which show that a refactoring changed none of its decisions.
//!
//! A change that is meant to alter them updates this table, and says so in the changelog.

mod common;

use wasm_snake::{
    planner::{
        PlannerKind::{self, Astar, AstarCruise, Cruise, Streets, TailChase},
        Trial,
    },
    rules::{
        Mode::{self, Classic, Pixel},
        Variant,
    },
};

/// The board and seed, then the number of moves and the CRC-32 of their letters.
const GAMES: &[(PlannerKind, Mode, &str, u32, usize, u32)] = &[
    (Streets, Pixel, "10x10", 1, 868, 0x57b6facb),
    (Streets, Classic, "10x10", 2, 944, 0x502df509),
    (Streets, Classic, "12x7", 3, 651, 0xc0cb67f5),
    (Streets, Pixel, "7x7", 4, 328, 0xbbbdb952),
    (Streets, Classic, "9x11", 5, 1164, 0xb9fef0af),
    (Streets, Classic, "18x18", 6, 5870, 0xa947a9c5),
    (Astar, Pixel, "10x10", 1, 3650, 0x7e5b60d6),
    (Astar, Classic, "10x10", 2, 3778, 0x294a91bc),
    (Astar, Classic, "12x7", 3, 3121, 0x3f514372),
    (Astar, Pixel, "7x7", 4, 356, 0xfd0aac34),
    (Astar, Classic, "9x11", 5, 2680, 0xecbe547c),
    (AstarCruise, Pixel, "10x10", 1, 1384, 0x7a0dabe8),
    (AstarCruise, Classic, "10x10", 2, 1365, 0xf9d8b7f7),
    (AstarCruise, Classic, "12x7", 3, 869, 0x86d8e206),
    (AstarCruise, Pixel, "7x7", 4, 472, 0xb704b471),
    (AstarCruise, Classic, "9x11", 5, 1946, 0xf9061ff3),
    (Cruise, Pixel, "10x10", 1, 2571, 0xe53b09dd),
    (Cruise, Classic, "10x10", 2, 2483, 0x4548b8ae),
    (Cruise, Classic, "12x7", 3, 1760, 0x9971be8e),
    (TailChase, Pixel, "10x10", 1, 1651, 0xb216c2e6),
    (TailChase, Classic, "10x10", 2, 2704, 0xcee6b4b3),
    (TailChase, Classic, "12x7", 3, 3405, 0x30034557),
    (TailChase, Pixel, "7x7", 4, 560, 0x798d0d95),
    (TailChase, Classic, "9x11", 5, 2662, 0xefd9249a),
];

#[test]
fn every_planner_plays_its_pinned_games() {
    for &(planner, mode, size, seed, moves, checksum) in GAMES {
        let trial =
            Trial { planner, variant: Variant::plain(mode, common::grid(size)), effort: 1.0 };
        let game = trial.play(seed).unwrap();
        let letters: Vec<_> = game.moves().iter().map(|way| b"URDL"[way as usize]).collect();
        let played = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&letters);
        assert_eq!((letters.len(), played), (moves, checksum), "{planner:?} on {size}");
    }
}
