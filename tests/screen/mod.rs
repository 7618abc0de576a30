//! A session that is driven by frames.

#![allow(dead_code, reason = "each test file compiles this module, and uses a part of it")]

use wasm_snake::{
    rules::{
        Direction::{self, Down, Right},
        Game, Move,
    },
    session::{Session, Settings, Status},
};

/// A game on a screen that shows `hertz` frames a second.
pub struct Screen {
    pub session: Session,
    pub hertz: f64,
    pub now: f64,
}

impl Screen {
    pub fn new(settings: Settings) -> Self {
        Self { session: Session::new(settings, 1).unwrap(), hertz: 60.0, now: 0.0 }
    }

    /// Heading right along row 8 of a wide board, just after a move.
    pub fn under_way(settings: Settings) -> Self {
        let mut screen = Self::new(Settings { board: "64x64".parse().ok(), ..settings });
        screen.session.steer(Down);
        screen.make_moves(8);
        screen.session.steer(Right);
        screen.make_moves(1);
        assert_eq!(screen.game().meals(), 0);
        screen
    }

    pub fn frame(&mut self) -> bool {
        self.now += 1000.0 / self.hertz;
        self.session.tick(self.now, || true)
    }

    pub fn game(&self) -> &Game {
        self.session.shown().game()
    }

    pub fn status(&self) -> Status {
        self.session.shown().status()
    }

    /// Steers by the legal move that is nearest to the food, if there is one.
    pub fn steer_safely(&mut self) -> Direction {
        let position = self.game().position();
        let to_food =
            |it: &Move| position.food().map(|food| position.board().distance(it.cell, food));
        let way = position
            .legal_moves()
            .min_by_key(to_food)
            .map_or(position.heading(), |it| it.direction);
        self.session.steer(way);
        way
    }

    /// Plays as a person until the next meal.
    pub fn eat(&mut self) {
        let meals = self.game().meals();
        while self.game().meals() == meals {
            self.steer_safely();
            self.make_moves(1);
        }
    }

    pub fn moves(&self) -> usize {
        self.game().moves().len()
    }

    pub fn moves_in(&mut self, seconds: f64) -> usize {
        let before = self.moves();
        for _ in 0..(seconds * self.hertz).round() as usize {
            self.frame();
        }
        self.moves() - before
    }

    pub fn make_moves(&mut self, count: usize) -> Vec<Direction> {
        let before = self.moves();
        while self.moves() < before + count {
            assert!(self.frame() || self.moves() == before + count, "the snake has stopped");
        }
        self.game().moves().iter().skip(before).collect()
    }

    pub fn finish(&mut self) {
        while self.frame() {}
    }
}
