//! How each of a planner's marks looks.

use super::color::{Color, rgb};
use crate::{
    planner::{Mark, PlannerKind},
    rules::Mode,
    typed::Named,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Line,
    Dashes,
    Fill,
    Arrow,
    Dot,
    Cross,
}

pub(super) fn shape(mark: Mark) -> Shape {
    match mark {
        Mark::Searched => Shape::Fill,
        Mark::IdleStreet | Mark::Street => Shape::Arrow,
        Mark::Cycle | Mark::Rejected | Mark::Route => Shape::Line,
        Mark::TailWay => Shape::Dashes,
        Mark::Safe => Shape::Dot,
        Mark::Unsafe => Shape::Cross,
    }
}

pub(super) fn color(mark: Mark, mode: Mode) -> Color {
    let (pixel, classic) = match mark {
        // It can cover the board on one move and go on the next. Within a tenth of the ground's
        // luminance, that is no flash by WCAG.
        Mark::Searched => (0xd4c984, 0x232c4d),
        Mark::IdleStreet => (0x84b083, 0x30364a),
        Mark::Street => (0x3c7046, 0x7f8db8),
        Mark::Cycle => (0x587f66, 0x55607a),
        Mark::Route => (0xa3001b, 0xffffff),
        Mark::TailWay | Mark::Safe => (0x1238c8, 0x4dc3ff),
        Mark::Rejected => (0xa56fd0, 0xc2552b),
        Mark::Unsafe => (0x45205c, 0xff7a45),
    };
    rgb(if mode == Mode::Pixel { pixel } else { classic })
}

/// One line of a legend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    /// The name of the [`Mark`].
    pub name: &'static str,
    /// Its colour on the board, as `#rrggbb`.
    pub color: String,
    /// `line`, `dashes`, `fill`, `arrow`, `dot` or `cross`.
    pub shape: &'static str,
}

/// The marks that `planner` can show, as they look in `mode`.
pub fn legend(planner: PlannerKind, mode: Mode) -> impl Iterator<Item = LegendEntry> {
    planner.marks().iter().map(move |&mark| LegendEntry {
        name: mark.name(),
        color: format!("#{:06x}", u32::from_be_bytes(color(mark, mode)) >> 8),
        shape: ["line", "dashes", "fill", "arrow", "dot", "cross"][shape(mark) as usize],
    })
}
