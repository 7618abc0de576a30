//! Colours, as the bytes that a canvas takes.

/// Red, green, blue and alpha.
pub type Color = [u8; 4];

/// The opaque colour `0xRRGGBB`.
pub(super) const fn rgb(hex: u32) -> Color {
    (hex << 8 | 0xff).to_be_bytes()
}

/// The colour `part / whole` of the way from `from` to `to`.
pub(super) fn mix(from: Color, to: Color, part: u8, whole: u8) -> Color {
    let (part, whole) = (u16::from(part), u16::from(whole));
    std::array::from_fn(|i| {
        ((u16::from(from[i]) * (whole - part) + u16::from(to[i]) * part) / whole) as u8
    })
}
