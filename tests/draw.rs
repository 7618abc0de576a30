//! What the painter puts on a surface.

mod common;

use std::{collections::BTreeSet, sync::mpsc};

use common::{directions, every_rules, grid, rules};
use proptest::{prelude::*, sample::select};
use wasm_snake::{
    draw::{self, Color, Frame, Look, Painter, Surface},
    planner::{Autopilot, Explanation, Planner, PlannerKind, Reason},
    rules::{Cell, Direction, Edges, Game, Grid, Mode, Obstacles, Position, Rules, Variant},
    typed::Named,
};

const FRAME_MS: f64 = 1000.0 / 60.0;
const PLAN: Look = Look { motion: false, show_plan: true };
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
    ghost: Option<Game>,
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
        let mut view = Self {
            game,
            ghost: None,
            autopilot: None,
            rate: 0.0,
            progress: 0.0,
            painter,
            picture,
            now: 0.0,
        };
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
            ghost: self.ghost.as_ref(),
            planner: self.autopilot.as_ref().map(Autopilot::planner),
            rate: self.rate,
            progress: self.progress.min(1.0),
        };
        self.picture.puts = 0;
        let animating = self.painter.paint(frame, self.now, &mut self.picture);
        (self.picture.puts, animating)
    }

    /// The pixels of the tile in this column and row. Pixel's ring is at -1 and past the last.
    fn tile(&self, x: i8, y: i8) -> Vec<Color> {
        let ring = i8::from(self.game.mode() == Mode::Pixel);
        let Picture { width, pixels, .. } = &self.picture;
        let side = width / (usize::from(self.game.position().grid().width()) + 2 * ring as usize);
        let (left, top) = ((x + ring) as usize * side, (y + ring) as usize * side);
        (top..top + side).flat_map(|y| &pixels[y * width + left..][..side]).copied().collect()
    }

    fn cell(&self, cell: Cell) -> Vec<Color> {
        self.tile(cell.x as i8, cell.y as i8)
    }

    /// Makes these moves, and shows where they end.
    fn walk(&mut self, moves: &str) {
        directions(moves).for_each(|direction| _ = self.game.step(direction));
        self.paint();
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
        let is_heart = (6..14).contains(&(x % 20)) && (6..14).contains(&(y % 20));
        let expected = match cell {
            _ if !(1..19).contains(&(x % 20)) || !(1..19).contains(&(y % 20)) => [0, 0, 0, 255],
            _ if cell == position.head() => [138, 43, 226, 255],
            _ if Some(cell) == position.food() && is_heart => [0, 0, 0, 255],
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
        let mut view = View::new(Variant::plain(mode, grid("10x10")), Look::default(), 120);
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

fn ruled(mode: Mode, edges: Edges, obstacles: Obstacles, foods: u8) -> Variant {
    Variant::new(mode, grid("10x10"), rules(edges, obstacles, foods)).unwrap()
}

/// The share of `pixels` that are about as dark as an outline.
fn dark_share(pixels: &[Color]) -> f64 {
    pixels.iter().filter(|pixel| pixel[1] < 110).count() as f64 / pixels.len() as f64
}

#[test]
fn the_aspect_is_the_pictures() {
    for &mode in Mode::ALL {
        let view = View::new(Variant::plain(mode, grid("30x6")), STILL, 320);
        let Picture { width, pixels, .. } = view.picture;
        assert_eq!(draw::aspect(&view.game), width as f64 / (pixels.len() / width) as f64);
    }
}

#[test]
fn classics_food_differs_from_the_body_in_shape_at_any_usable_size() {
    for side in 4..40 {
        let mut view = View::new(original(Mode::Classic), STILL, 20 * side);
        view.autoplay(PlannerKind::Astar, 60.0);
        while view.game.position().length() < 2 {
            view.frame();
        }
        let lit = |cell| view.cell(cell).iter().filter(|pixel| pixel[1] > 0).count();
        let position = view.game.position();
        let (food, body) = (lit(position.food().unwrap()), lit(position.tail()));
        assert!((body / 2..=body * 9 / 10).contains(&food), "{food} of {body} at {side} px");
    }
}

#[test]
fn obstacles_change_their_own_cells_and_no_others() {
    for &mode in Mode::ALL {
        let view = View::new(ruled(mode, Edges::Walls, Obstacles::Many, 1), STILL, 192);
        let clear = View::new(ruled(mode, Edges::Walls, Obstacles::None, 1), STILL, 192);
        let foods = [&view, &clear].map(|view| view.game.position().food().unwrap());
        for cell in grid("10x10").cells().filter(|cell| !foods.contains(cell)) {
            let is_open = view.game.position().board().is_open(cell);
            assert_eq!(view.cell(cell) == clear.cell(cell), is_open, "{mode:?} at {cell:?}");
        }
    }
}

#[test]
fn an_edge_looks_open_exactly_where_it_can_be_crossed() {
    for (&mode, &edges) in Mode::ALL.iter().flat_map(|mode| [mode; 2].into_iter().zip(Edges::ALL)) {
        let mut view = View::new(original(mode), STILL, 240);
        for seed in 0..10 {
            view.game = Game::new(ruled(mode, edges, Obstacles::Many, 1), seed);
            view.paint();
            let (position, board) = (view.game.position(), view.game.position().board());
            let is_bare = |&cell: &Cell| position.is_free(cell) && position.food() != Some(cell);
            for cell in board.cells().filter(|cell| cell.x == 9 && cell.y % 9 != 0).filter(is_bare)
            {
                let looks_open = match mode {
                    Mode::Pixel => dark_share(&view.tile(10, cell.y as i8)) == 0.0,
                    Mode::Classic => {
                        dark_share(&view.cell(cell)) > 0.95 && dark_share(&view.cell(cell)) < 1.0
                    }
                };
                assert_eq!(looks_open, board.neighbour(cell, Direction::Right).is_some());
            }
        }
    }
}

#[test]
fn the_snake_glides_out_by_one_edge_as_it_comes_in_by_the_other() {
    let variant = ruled(Mode::Pixel, Edges::Wrap, Obstacles::None, 1);
    let mut view = View::new(variant, Look::default(), 192);
    let rings = |view: &View| [view.tile(2, -1), view.tile(2, 10)];
    let bare = rings(&view);
    view.steer(Direction::Up);
    let mut arrival = vec![];
    for _ in 0..12 {
        view.frame();
        arrival.push(dark_share(&view.tile(2, 9)));
    }
    assert!(arrival[0] < arrival[5] && arrival[5] < arrival[11], "{arrival:?}");
    assert!(rings(&view).iter().zip(&bare).all(|(now, before)| now != before));
    view.walk("UUUU");
    assert!(rings(&view) == bare);
}

#[test]
fn each_food_keeps_its_fruit_and_the_first_is_a_cherry() {
    let mut view = View::new(ruled(Mode::Pixel, Edges::Walls, Obstacles::None, 5), STILL, 192);
    let red = |view: &View, cell| view.cell(cell).iter().filter(|it| it[0] > it[1]).count();
    view.autoplay(PlannerKind::Astar, 60.0);
    let mut fruits = BTreeSet::new();
    while view.game.meals() < 20 {
        let foods = view.game.position().foods().iter();
        let before: Vec<_> = foods.map(|&food| (food, view.cell(food))).collect();
        view.frame();
        for (food, picture) in before {
            if view.game.position().foods().contains(&food) {
                assert!(view.cell(food) == picture);
                fruits.insert(red(&view, food));
            }
        }
    }
    assert_eq!(fruits.len(), 4);

    let firsts = (0..10).map(|seed| {
        view.game = Game::new(view.game.variant(), seed);
        view.paint();
        red(&view, view.game.position().foods()[0])
    });
    assert_eq!(BTreeSet::from_iter(firsts).len(), 1);
}

#[test]
fn a_ghost_is_faint_and_lies_under_the_snake() {
    for &mode in Mode::ALL {
        let mut view = View::new(ruled(mode, Edges::Walls, Obstacles::None, 1), STILL, 240);
        let mut ghost = view.game.clone();
        directions("RRD").for_each(|direction| _ = ghost.step(direction));
        view.walk("RRR");
        let (head, ghosts_head) = (view.game.position().head(), ghost.position().head());
        let (solid, bare) = (view.cell(head), view.cell(ghosts_head));
        let contrast = |pixels: &[Color]| -> u32 {
            let pairs = pixels.as_flattened().iter().zip(bare.as_flattened());
            pairs.map(|(&a, &b)| u32::from(a.abs_diff(b))).sum()
        };
        view.ghost = Some(ghost);
        view.paint();
        assert!((1..contrast(&solid) / 2).contains(&contrast(&view.cell(ghosts_head))), "{mode:?}");

        view.ghost = Some(view.game.clone());
        view.paint();
        assert!(view.cell(head) == solid && view.cell(ghosts_head) == bare, "{mode:?}");
    }
}

/// Goes straight on, and reports the head of each position that it is asked to explain.
struct Witness(mpsc::Sender<Cell>);

impl Planner for Witness {
    fn think(&mut self, position: &Position) -> Option<Direction> {
        Some(position.heading())
    }

    fn explain(&self, position: &Position) -> Explanation {
        self.0.send(position.head()).unwrap();
        Explanation { reason: Reason::StraightOn, markings: Vec::new() }
    }
}

#[test]
fn a_planner_is_asked_once_a_move_and_only_while_its_plan_is_shown() {
    for (look, columns) in [(STILL, &[][..]), (PLAN, &[2, 3, 4, 5])] {
        let (sender, heads) = mpsc::channel();
        let mut view = View::new(original(Mode::Pixel), look, 96);
        (view.autopilot, view.rate) = (Some(Autopilot::new(Box::new(Witness(sender)))), 4.0);
        view.frames_that_paint(50);
        assert_eq!(Vec::from_iter(heads.try_iter().map(|head| head.x)), columns);
        assert_eq!(view.painter.reason(), look.show_plan.then_some(Reason::StraightOn));
        view.autopilot = None;
        view.paint();
        assert_eq!(view.painter.reason(), None);
    }
}

#[test]
fn the_reason_follows_a_planner_that_decides_while_the_board_stands_still() {
    let mut view = View::new(original(Mode::Pixel), PLAN, 96);
    view.autoplay(PlannerKind::Astar, 0.0);
    view.paint();
    assert_eq!(view.painter.reason(), Some(Reason::Thinking));
    view.autopilot.as_mut().unwrap().think(view.game.position());
    view.paint();
    assert_eq!(view.painter.reason(), Some(Reason::ShortestWay));
}

#[test]
fn every_colour_of_a_legend_comes_up_on_the_board() {
    for (&mode, &planner) in
        Mode::ALL.iter().flat_map(|mode| std::iter::repeat(mode).zip(PlannerKind::ALL))
    {
        let mut unseen = Vec::from_iter(draw::legend(planner, mode).map(|entry| {
            let hex = entry.color.strip_prefix('#').filter(|hex| hex.len() == 6).unwrap();
            (u32::from_str_radix(hex, 16).unwrap() << 8 | 0xff).to_be_bytes()
        }));
        let mut view = View::new(ruled(mode, Edges::Walls, Obstacles::None, 1), PLAN, 96);
        for seed in 0..5 {
            view.game = Game::new(view.game.variant(), seed);
            // A snake that is handed over is off the cycle.
            view.autoplay(PlannerKind::Astar, 600.0);
            while view.game.position().length() < 20 {
                view.frame();
            }
            view.autoplay(planner, 60.0);
            view.painter.cut();
            while !unseen.is_empty() && view.game.outcome().is_none() {
                view.frame();
                view.autopilot.as_mut().unwrap().think(view.game.position());
                view.paint();
                unseen.retain(|color| !view.picture.pixels.contains(color));
            }
        }
        assert!(unseen.is_empty(), "{planner:?} in {mode:?}: {unseen:?}");
    }
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn painting_changes_alone_gives_the_whole_picture(
        classic: bool,
        motion: bool,
        show_plan: bool,
        (width, height) in (4..12_u8, 4..12_u8),
        rules in select(Vec::from_iter(every_rules())),
        planner in select(PlannerKind::ALL),
        ghostly: bool,
        room in 0..260_usize,
        frames in 0..400_usize,
    ) {
        let mode = if classic { Mode::Classic } else { Mode::Pixel };
        let grid = Grid::new(width, height).unwrap();
        let variant = Variant::new(mode, grid, Rules { obstacles: Obstacles::None, ..rules });
        let variant = Variant::new(mode, grid, rules).or(variant).unwrap();
        prop_assume!(planner.check(variant).is_ok());
        let mut view = View::new(variant, Look { motion, show_plan }, room);
        view.autoplay(planner, 16.0);
        view.ghost = ghostly.then(|| view.game.clone());
        for frame in 0..frames {
            if let Some(ghost) = view.ghost.as_mut().filter(|it| it.moves().len() < view.game.moves().len()) {
                ghost.step([Direction::Down, Direction::Right][frame / 9 % 2]);
            }
            view.frame();
        }
        let patched = std::mem::take(&mut view.picture);
        view.painter.set_room(room, room);
        view.paint();
        prop_assert!(patched.pixels == view.picture.pixels);
        prop_assert!(patched.pixels.iter().all(|pixel| pixel[3] == 255), "a seam");
    }
}
