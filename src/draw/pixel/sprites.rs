//! Pixel's art. A letter is a colour of [`ink`], and a dot is clear.

use super::art::Art;
use crate::draw::color::{Color, rgb};

pub type Sprite = [[u8; 16]; 16];

/// Paints a tile's worth of `rows`, from the first, and from column `left` on.
pub fn paint<const WIDTH: usize>(rows: &[[u8; WIDTH]], left: usize, art: &mut Art) {
    for (colors, letters) in art.iter_mut().zip(rows) {
        for (color, &letter) in colors.iter_mut().zip(&letters[left..]) {
            *color = ink(letter).unwrap_or(*color);
        }
    }
}

#[inline(always)]
pub fn ink(letter: u8) -> Option<Color> {
    Some(rgb(match letter {
        b'k' => 0x14210f, // black
        b'w' => 0xffffff, // white
        b't' => 0xff7fa6, // tongue
        b's' => 0x74a078, // shadow
        b'F' => 0x0f4434, // foliage, dark to light
        b'G' => 0x1c6b4b,
        b'g' => 0x34936a,
        b'h' => 0x62b884,
        b'B' => 0x4a2a14, // bark, dark and light
        b'b' => 0x84512a,
        b'N' => 0x73300f, // autumn leaves, dark to light
        b'O' => 0xb85a1a,
        b'n' => 0xe69032,
        b'M' => 0x5e0f1c, // red fruit, dark to light
        b'R' => 0xb81d2e,
        b'r' => 0xee3b3b,
        b'p' => 0xffb3ad,
        b'Y' => 0xe0a521, // yellow fruit, dark and light
        b'y' => 0xffe359,
        b'l' => 0x5ccb45, // leaf
        b'c' => 0xe9f7c8, // rind
        b'K' => 0x2f333d, // stone, dark to light
        b'T' => 0x626977,
        b'S' => 0x8d95a1,
        b'u' => 0xc3c9cf,
        b'E' => 0x173a63, // water, dark to light
        b'D' => 0x2763a3,
        b'W' => 0x3c8bd0,
        b'a' => 0xa5dcf5,
        b'e' => 0xcfae72, // sand
        _ => return None,
    }))
}

/// Facing right. `#` is the snake's outline, `+` outline that the neck hides, and `=` its skin.
pub const HEAD: Sprite = [
    *b"................",
    *b"...+++####......",
    *b"..+===wwww##....",
    *b".+===wwwkkw=#...",
    *b".+===wwwkkw==#..",
    *b".+====wwww===#..",
    *b".+=========#=#.t",
    *b".+===========tt.",
    *b".+===========tt.",
    *b".+=========#=#.t",
    *b".+====wwww===#..",
    *b".+===wwwkkw==#..",
    *b".+===wwwkkw=#...",
    *b"..+===wwww##....",
    *b"...+++####......",
    *b"................",
];

pub const DEAD_HEAD: Sprite = [
    *b"................",
    *b"....+++#####....",
    *b"..++========##..",
    *b".+=====k=k====#.",
    *b".+======k======#",
    *b".+=====k=k=====#",
    *b".+===========#=#",
    *b".+=============#",
    *b".+=============#",
    *b".+===========#=t",
    *b".+=====k=k====tt",
    *b".+======k=====tt",
    *b".+=====k=k====#t",
    *b"..++========##..",
    *b"....+++#####....",
    *b"................",
];

pub const PINE: Sprite = [
    *b".......FF.......",
    *b"......FggF......",
    *b".....FggGGF.....",
    *b"....FggGGGGF....",
    *b"...FFgGGGGFFF...",
    *b"....FFGFFGFF....",
    *b"...FgggGGGGGF...",
    *b"..FgggGGGGGGGF..",
    *b".FFFgGGGGGGFFFF.",
    *b"...FFFGGFFGFF...",
    *b"..FggggGGGGGGF..",
    *b".FgggGGGGGGGGGF.",
    *b".FFFFFFFFFFFFFF.",
    *b"......BbbB......",
    *b"...sssBbbBsss...",
    *b"....ssssssss....",
];

pub const OAK: Sprite = [
    *b"................",
    *b".....NNNNNN.....",
    *b"...NNnnnnOONN...",
    *b"..NnnnnnOOOOON..",
    *b"..NnnOnOOOnnON..",
    *b".NnnOOOOOnnOOON.",
    *b".NnOOnnOOOOOOON.",
    *b".NOOnnOOOOONOON.",
    *b".NOOOOOONOOOONN.",
    *b"..NONOOOOOONNN..",
    *b"...NNNONNONNN...",
    *b".....NNBBNN.....",
    *b"......BbbB......",
    *b"......BbbB......",
    *b"...ssBbbbbBss...",
    *b"....ssssssss....",
];

pub const CHERRY: Sprite = [
    *b"................",
    *b".........BBFFF..",
    *b"........BBFlllF.",
    *b".......B.B.FFF..",
    *b"......B..B......",
    *b".....B....B.....",
    *b"....B.....B.....",
    *b"...MMMM...B.....",
    *b"..MrrrrM.MMMM...",
    *b".MrpprrRMrrrrM..",
    *b".MrprrRMrpprrRM.",
    *b".MrrrrRMrprrrRM.",
    *b"..MRRRRMrrrrRRM.",
    *b"...MMMM.MRRRRM..",
    *b"...sssss.MMMM...",
    *b"........ssssss..",
];

pub const APPLE: Sprite = [
    *b"................",
    *b"........B.FFF...",
    *b".......BBFlllF..",
    *b".......B.FFFF...",
    *b"....MMMBMMMM....",
    *b"...MrrrMMrrrM...",
    *b"..MrpprrrrrrRM..",
    *b"..MpprrrrrrrRM..",
    *b"..MprrrrrrrrRM..",
    *b"..MrrrrrrrrrRM..",
    *b"..MrrrrrrrrRRM..",
    *b"...MrrrrrrRRM...",
    *b"...MRrrRRRRRM...",
    *b"....MMRMMRMM....",
    *b"....ssMssMss....",
    *b".....ssssss.....",
];

pub const BANANA: Sprite = [
    *b"................",
    *b"...........BB...",
    *b"...........BbB..",
    *b"...........ByB..",
    *b"..........ByyYB.",
    *b"..........BwyYB.",
    *b".........BywyYB.",
    *b".........BwyyYB.",
    *b".......BBywyYYB.",
    *b".BBBBBByywyyYB..",
    *b".BbyyywwyyyYYB..",
    *b"..BYyyyyyYYYB...",
    *b"...BYYYYYYBB....",
    *b"....BBBBBBss....",
    *b"....ssssss......",
    *b"................",
];

pub const WATERMELON: Sprite = [
    *b"................",
    *b".......MM.......",
    *b"......MrrM......",
    *b"......MprM......",
    *b".....MprrrM.....",
    *b".....MrrkrM.....",
    *b"....MprrrrrM....",
    *b"....MrkrrrrM....",
    *b"...MprrrrkrrM...",
    *b"..MrrrrkrrrrRM..",
    *b"..FcRrrrrrrRcF..",
    *b".FlccRRRRRRcclF.",
    *b".FGllccccccllGF.",
    *b"..FFGllllllGFF..",
    *b"...sFFFFFFFFs...",
    *b"....ssssssss....",
];
