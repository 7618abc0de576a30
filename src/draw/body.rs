//! Lays a snake out over the tiles.

use super::{
    animation::Pose,
    tile::{ART, BRIGHTEST, Head, Segment, Skin, Snake, TAPER},
    tiling::Tiling,
};
use crate::rules::{Direction, Edges, Game, Outcome};

/// Whose snake it is, which decides its skin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Player,
    /// The player's, with a skin that shows the body's order.
    Explained,
    Ghost,
}

pub(super) fn has_just_eaten(game: &Game) -> bool {
    game.meals() > 0 && game.last_meal() == game.moves().len()
}

/// Sets `layer` to the snake of `game`, in `pose`.
pub(super) fn lay(game: &Game, pose: Pose, role: Role, layer: &mut Vec<Snake>) {
    let tiling = Tiling::of(game);
    layer.clear();
    layer.resize(tiling.columns * tiling.rows, Snake::default());
    let position = game.position();
    let length = position.length();
    let dead = game.outcome() == Some(Outcome::Dead);
    let made = game.moves().len() - usize::from(dead);
    // Segments count from the head. Those that no move made lay heading right at the start.
    let entering = |segment: usize| {
        let made_by = made.checked_sub(segment + 1);
        made_by.and_then(|index| game.moves().get(index)).unwrap_or(Direction::Right)
    };
    let skin = |segment: usize| {
        let reached = (segment as f64) < pose.ending * length as f64;
        let levels = usize::from(BRIGHTEST);
        match game.outcome() {
            _ if role == Role::Ghost => Skin::Ghost,
            _ if role == Role::Explained => {
                Skin::Ordered((length.saturating_sub(segment) * levels / length) as u8)
            }
            Some(Outcome::Dead) if reached => Skin::Pale,
            Some(Outcome::Won) if reached => Skin::Gold,
            _ => {
                let phase = (made + levels * length * 2 - segment) % (2 * levels);
                Skin::Banded(phase.abs_diff(levels) as u8)
            }
        }
    };
    let lag = ART - pose.glide;
    let tail_lag = if has_just_eaten(game) { 0 } else { lag };
    let piece = |segment: usize| {
        let (art, from_head) = (i32::from(ART), segment as i32);
        let from_tail = length as i32 - 1 - from_head;
        Segment {
            entering: entering(segment),
            exiting: entering(segment.saturating_sub(1)),
            tip: (1 - i32::from(tail_lag) - art * from_tail).max((-TAPER).into()) as i8,
            end: (art / 2 - i32::from(lag) + art * from_head).min(art) as i8,
            skin: skin(segment),
        }
    };

    for (segment, &cell) in position.body().iter().enumerate() {
        layer[tiling.index(cell)].segment = Some(piece(segment));
    }
    let behind = |cell, segment| position.board().neighbour(cell, entering(segment).opposite());
    if let Some(cell) = behind(position.tail(), length - 1).filter(|_| tail_lag > 0) {
        layer[tiling.index(cell)].leaving = Some(piece(length));
    }
    let head = Head { facing: position.heading(), ahead: -lag, skin: skin(0), dead };
    layer[tiling.index(position.head())].head = Some(head);
    if let Some(cell) = behind(position.head(), 0).filter(|_| lag > 0) {
        layer[tiling.index(cell)].head = Some(Head { ahead: pose.glide, ..head });
    }

    if position.board().edges() == Edges::Wrap {
        let links = length - usize::from(tail_lag == 0);
        for (segment, &cell) in position.body().iter().enumerate().take(links) {
            let Some(from) = behind(cell, segment) else { continue };
            // Where the body crosses an edge, the ring on each side shows the cell beyond.
            for (near, side, far) in
                [(from, entering(segment), cell), (cell, entering(segment).opposite(), from)]
            {
                if let Some(ring) = tiling.ring_beside(near, side) {
                    layer[ring] = layer[tiling.index(far)];
                }
            }
        }
    }
}
