//! What the painter puts on a surface.

mod common;

use proptest::prelude::*;
use wasm_snake::{
    draw::{Color, Look, Painter, Surface},
    planner::PlannerKind,
    play::{Play, Settings, Speed},
    rules::{Direction, Grid, Mode},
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

struct View {
    play: Play,
    painter: Painter,
    picture: Picture,
    now: f64,
}

impl View {
    fn new(settings: Settings, look: Look, room: usize) -> Self {
        let mut painter = Painter::new(look);
        painter.set_room(room, room);
        let play = Play::new(Settings { planner: PlannerKind::TailChase, ..settings }, 1).unwrap();
        let mut view = Self { play, painter, picture: Picture::default(), now: 0.0 };
        view.frame();
        view
    }

    /// Says how many times the frame put pixels, and whether another frame is wanted.
    fn frame(&mut self) -> (usize, bool) {
        self.now += FRAME_MS;
        self.picture.puts = 0;
        let playing = self.play.tick(self.now, || true);
        let animating = self.painter.paint(self.play.frame(), self.now, &mut self.picture);
        (self.picture.puts, playing || animating)
    }

    fn frames_that_paint(&mut self, frames: usize) -> usize {
        (0..frames).filter(|_| self.frame().0 > 0).count()
    }
}

#[test]
fn classic_has_the_squares_of_its_original() {
    let mut view =
        View::new(Settings { mode: Mode::Classic, ..Settings::default() }, Look::default(), 400);
    view.play.set_autoplay(true);
    while view.play.game().position().length() < 5 {
        view.frame();
    }
    let position = view.play.game().position();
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
        let settings = Settings { mode, board: Grid::new(10, 10), ..Settings::default() };
        let mut view = View::new(settings, Look::default(), 120);
        view.play.set_autoplay(true);
        while view.play.game().position().length() < 95 {
            let (puts, more) = view.frame();
            assert!(puts <= 14 && more, "{puts} strips");
        }
    }
}

#[test]
fn pixel_glides_unless_motion_is_off() {
    for (look, frames) in [(Look::default(), 10..=14), (STILL, 1..=1)] {
        let mut view = View::new(Settings::default(), look, 192);
        view.play.steer(Direction::Down);
        assert!(view.frame().0 > 0, "the turn shows in the frame of its move");
        assert!(frames.contains(&(1 + view.frames_that_paint(50))));
    }
}

#[test]
fn the_ending_plays_briefly_and_then_nothing_is_painted() {
    let mut view = View::new(Settings::default(), Look::default(), 192);
    view.play.steer(Direction::Up);
    let frames = (0..100).take_while(|_| view.frame().1).count();
    assert!((30..45).contains(&frames), "{frames}");
    assert_eq!(view.frames_that_paint(10), 0);
}

#[test]
fn a_blur_of_moves_is_shown_five_times_a_second_at_most() {
    let settings =
        Settings { mode: Mode::Classic, speed: Speed::PerSecond(1000), ..Settings::default() };
    let mut view = View::new(settings, Look::default(), 100);
    view.play.set_autoplay(true);
    assert!((8..=10).contains(&view.frames_that_paint(120)));
    view.play.pause();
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
        let settings = Settings { mode, board: Grid::new(width, height), ..Settings::default() };
        let mut view = View::new(settings, Look { motion, show_plan }, room);
        view.play.configure(Settings { planner: PlannerKind::Streets, ..settings }, 1).unwrap();
        view.play.set_autoplay(true);
        for _ in 0..frames {
            view.frame();
        }
        let mut whole = Picture::default();
        view.painter.paint(view.play.frame(), view.now, &mut view.picture);
        view.painter.set_room(room, room);
        view.painter.paint(view.play.frame(), view.now, &mut whole);
        prop_assert!(whole.pixels == view.picture.pixels);
        prop_assert!(whole.pixels.iter().all(|pixel| pixel[3] == 255), "a seam");
    }
}
