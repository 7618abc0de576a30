//! Glides and effects, which begin on the frame that first shows a move.

use super::{
    frame::Frame,
    tile::{ART, SPARK_AGES},
};
use crate::rules::{Cell, Game};

/// A slow snake glides for this long and then rests, so that it is seen where it really is.
const LONGEST_GLIDE_MS: f64 = 200.0;
const SPARKS_MS: f64 = 360.0;
const ENDING_MS: f64 = 600.0;
/// Above this many moves a second, effects would only flicker.
const MOST_ANIMATED_RATE: f64 = 40.0;

/// How far each motion has got in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    /// How far the snake has come on its last move, up to [`ART`].
    pub glide: i8,
    /// The centre and age of a burst of sparks.
    pub sparks: Option<(Cell, u8)>,
    /// The share of the body, from the head, that shows the game's outcome.
    pub ending: f64,
}

impl Pose {
    pub const STILL: Self = Self { glide: ART, sparks: None, ending: 1.0 };
}

/// What the last frame showed, and when each effect began.
#[derive(Debug)]
pub(super) struct Animation {
    moves: usize,
    pose: Pose,
    meal: Option<(Cell, f64)>,
    ended_at: Option<f64>,
}

impl Animation {
    /// At rest, showing `game` as it is.
    pub fn resting(game: &Game) -> Self {
        Self {
            moves: game.moves().len(),
            pose: Pose::STILL,
            meal: None,
            ended_at: game.outcome().map(|_| f64::NEG_INFINITY),
        }
    }

    /// Whether an effect needs more frames of a game that has stopped.
    pub fn is_running(&self) -> bool {
        self.pose.ending < 1.0
    }

    /// The pose for a frame at `now`.
    pub fn advance(&mut self, frame: Frame, now: f64) -> Pose {
        let Frame { game, rate, progress, .. } = frame;
        let moves = game.moves().len();
        if moves != self.moves {
            let single = moves == self.moves + 1;
            self.pose.glide = if single { 0 } else { ART };
            if single && game.last_meal() == moves {
                self.meal = Some((game.position().head(), now));
            }
            self.moves = moves;
        }

        if rate > 0.0 && rate <= MOST_ANIMATED_RATE {
            let share = progress * (1000.0 / rate / LONGEST_GLIDE_MS).max(1.0);
            // A dash stretches the glide over the whole wait, which must not pull the snake back.
            self.pose.glide = self.pose.glide.max((share.min(1.0) * f64::from(ART)).ceil() as i8);
        } else {
            (self.pose.glide, self.meal) = (ART, None);
        }
        self.pose.sparks = self.meal.and_then(|(cell, at)| {
            let age = ((now - at) / SPARKS_MS * f64::from(SPARK_AGES)) as u8;
            (age < SPARK_AGES).then_some((cell, age))
        });
        self.ended_at = game.outcome().map(|_| self.ended_at.unwrap_or(now));
        self.pose.ending = self.ended_at.map_or(1.0, |at| ((now - at) / ENDING_MS).min(1.0));
        self.pose
    }
}
