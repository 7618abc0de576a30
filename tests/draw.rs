//! What the painter puts on a surface.

mod common;

use proptest::prelude::*;
use wasm_snake::{
    draw::{Color, Frame, Look, Painter, Surface},
    planner::{Autopilot, PlannerKind},
    rules::{Direction, Game, Grid, Mode, Variant},
    typed::Named,
};

const FRAME_MS: f64 = 1000.0 / 60.0;
const STILL: Look = Look { motion: false, show_plan: false };

#[derive(Default)]
struct Picture {
    width: usize,
    pixels: Vec<Color>,
    puts: usize,
}

impl Surface for Picture {
    fn set_size(&mut self, width: usize, height: usize) {
        (self.width, self.pixels) = (width, vec![[0; 4]; width * height]);
    }

    fn put(&mut self, x: usize, y: usize, width: usize, pixels: &[Color]) {
        for (row, line) in pixels.chunks(width).enumerate() {
            self.pixels[(y + row) * self.width + x..][..width].copy_from_slice(line);
        }
        self.puts += 1;
    }
}

/// A game that moves at a steady rate, and its picture.
struct View {
    game: Game,
    autopilot: Option<Autopilot>,
    rate: f64,
    progress: f64,
    painter: Painter,
    picture: Picture,
    now: f64,
}

impl View {
    fn new(variant: Variant, look: Look, room: usize) -> Self {
        let mut painter = Painter::new(look);
        painter.set_room(room, room);
        let (game, picture) = (Game::new(variant, 1), Picture::default());
        let mut view =
            Self { game, autopilot: None, rate: 0.0, progress: 0.0, painter, picture, now: 0.0 };
        view.paint();
        view
    }

    fn autoplay(&mut self, planner: PlannerKind, rate: f64) {
        let planner = planner.build(self.game.position().board(), PlannerKind::DEFAULT_EFFORT);
        (self.autopilot, self.rate) = (Some(Autopilot::new(planner)), rate);
    }

    /// Makes a move now, in a game of one move a second.
    fn steer(&mut self, direction: Direction) {
        self.game.step(direction);
        (self.rate, self.progress) = (1.0, 0.0);
    }

    /// Lets a frame's time pass, and paints.
    fn frame(&mut self) -> (usize, bool) {
        self.now += FRAME_MS;
        self.progress += self.rate * FRAME_MS / 1000.0;
        if let Some(autopilot) = &mut self.autopilot {
            while self.progress >= 1.0 && self.game.outcome().is_none() {
                self.progress -= f64::from(autopilot.drive(&mut self.game).is_some());
            }
        }
        if self.game.outcome().is_some() {
            self.rate = 0.0;
        }
        self.paint()
    }

    /// Says how many times the painter put pixels, and whether it wants another frame.
    fn paint(&mut self) -> (usize, bool) {
        let frame = Frame {
            game: &self.game,
            ghost: None,
            planner: self.autopilot.as_ref().map(Autopilot::planner),
            rate: self.rate,
            progress: self.progress.min(1.0),
        };
        self.picture.puts = 0;
        let animating = self.painter.paint(frame, self.now, &mut self.picture);
        (self.picture.puts, animating)
    }

    fn frames_that_paint(&mut self, frames: usize) -> usize {
        (0..frames).filter(|_| self.frame().0 > 0).count()
    }
}

fn original(mode: Mode) -> Variant {
    Variant::plain(mode, mode.default_grid())
}

#[test]
fn classic_has_the_squares_of_its_original() {
    let mut view = View::new(original(Mode::Classic), Look::default(), 400);
    view.autoplay(PlannerKind::TailChase, 20.0);
    while view.game.position().length() < 5 {
        view.frame();
    }
    let position = view.game.position();
    for (index, &pixel) in view.picture.pixels.iter().enumerate() {
        let (x, y) = (index % 400, index / 400);
        let cell = position.grid().cells().nth(y / 20 * 20 + x / 20).unwrap();
        let expected = match cell {
            _ if !(1..19).contains(&(x % 20)) || !(1..19).contains(&(y % 20)) => [0, 0, 0, 255],
            _ if cell == position.head() => [138, 43, 226, 255],
            _ if Some(cell) == position.food() => [255, 255, 0, 255],
            _ if !position.is_free(cell) => [0, 255, 0, 255],
            _ => [0, 0, 0, 255],
        };
        assert_eq!(pixel, expected, "at {x}, {y}");
    }
}

#[test]
fn a_frame_of_play_puts_a_few_strips_at_any_length() {
    for &mode in Mode::ALL {
        let mut view = View::new(Variant::plain(mode, common::grid("10x10")), Look::default(), 120);
        view.autoplay(PlannerKind::TailChase, 16.0);
        while view.game.position().length() < 95 {
            let (puts, _) = view.frame();
            assert!(puts <= 14, "{puts} strips");
        }
    }
}

#[test]
fn pixel_glides_unless_motion_is_off() {
    for (look, frames) in [(Look::default(), 10..=14), (STILL, 1..=1)] {
        let mut view = View::new(original(Mode::Pixel), look, 192);
        view.steer(Direction::Down);
        assert!(view.frame().0 > 0, "the turn shows in the frame of its move");
        assert!(frames.contains(&(1 + view.frames_that_paint(50))));
    }
}

#[test]
fn the_ending_plays_briefly_and_then_nothing_is_painted() {
    let mut view = View::new(original(Mode::Pixel), Look::default(), 192);
    view.steer(Direction::Up);
    let frames = (0..100).take_while(|_| view.frame().1).count();
    assert!((30..45).contains(&frames), "{frames}");
    assert_eq!(view.frames_that_paint(10), 0);
}

#[test]
fn a_blur_of_moves_is_shown_five_times_a_second_at_most() {
    let mut view = View::new(original(Mode::Classic), Look::default(), 100);
    view.autoplay(PlannerKind::TailChase, 1000.0);
    assert!((8..=10).contains(&view.frames_that_paint(120)));
    view.rate = 0.0;
    assert!(!view.frame().1);
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn painting_changes_alone_gives_the_whole_picture(
        classic: bool,
        motion: bool,
        show_plan: bool,
        (width, height) in (4..12_u8, 4..12_u8),
        room in 0..260_usize,
        frames in 0..400,
    ) {
        let mode = if classic { Mode::Classic } else { Mode::Pixel };
        let variant = Variant::plain(mode, Grid::new(width, height).unwrap());
        let mut view = View::new(variant, Look { motion, show_plan }, room);
        view.autoplay(PlannerKind::Streets, 16.0);
        for _ in 0..frames {
            view.frame();
        }
        let patched = std::mem::take(&mut view.picture);
        view.painter.set_room(room, room);
        view.paint();
        prop_assert!(patched.pixels == view.picture.pixels);
        prop_assert!(patched.pixels.iter().all(|pixel| pixel[3] == 255), "a seam");
    }
}
