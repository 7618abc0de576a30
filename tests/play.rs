//! Steering, time and who is in control.

use wasm_snake::{
    error::Error,
    planner::{PlannerKind, Trial},
    play::{Play, Settings, Speed, Status},
    rules::{
        Cell,
        Direction::{self, *},
        Mode, Outcome, Pace, Variant,
    },
};

/// A game on a screen that shows `hertz` frames a second.
struct Screen {
    play: Play,
    hertz: f64,
    now: f64,
}

impl Screen {
    fn new(settings: Settings) -> Self {
        Self { play: Play::new(settings, 1).unwrap(), hertz: 60.0, now: 0.0 }
    }

    /// Heading right along row 8 of a wide board, just after a move.
    fn under_way(settings: Settings) -> Self {
        let mut screen = Self::new(Settings { board: "64x64".parse().ok(), ..settings });
        screen.play.steer(Down);
        screen.make_moves(8);
        screen.play.steer(Right);
        screen.make_moves(1);
        assert_eq!(screen.play.game().meals(), 0);
        screen
    }

    fn frame(&mut self) -> bool {
        self.now += 1000.0 / self.hertz;
        self.play.tick(self.now, || true)
    }

    fn moves(&self) -> usize {
        self.play.game().moves().len()
    }

    fn moves_in(&mut self, seconds: f64) -> usize {
        let before = self.moves();
        for _ in 0..(seconds * self.hertz).round() as usize {
            self.frame();
        }
        self.moves() - before
    }

    fn make_moves(&mut self, count: usize) -> Vec<Direction> {
        let before = self.moves();
        while self.moves() < before + count {
            assert!(self.frame(), "the snake has stopped");
        }
        self.play.game().moves().iter().skip(before).collect()
    }

    fn finish(&mut self) {
        while self.frame() {}
    }
}

fn classic() -> Settings {
    Settings { mode: Mode::Classic, ..Settings::default() }
}

fn small(planner: PlannerKind) -> Settings {
    Settings { board: "6x6".parse().ok(), planner, ..Settings::default() }
}

#[test]
fn waits_for_a_direction_and_then_moves_at_once() {
    let mut screen = Screen::new(Settings::default());
    screen.play.hold_dash(true);
    assert_eq!((screen.moves_in(5.0), screen.play.status()), (0, Status::Ready));
    assert!(!screen.frame());
    screen.play.steer(Down);
    screen.frame();
    assert_eq!(screen.play.game().position().head(), Cell::new(2, 1));
}

#[test]
fn two_quick_turns_happen_on_two_moves() {
    let mut screen = Screen::under_way(classic());
    screen.play.steer(Down);
    screen.play.steer(Left);
    assert_eq!(screen.make_moves(2), [Down, Left]);
}

#[test]
fn reversals_and_repeats_are_ignored() {
    let mut screen = Screen::under_way(classic());
    for direction in [Left, Right, Down, Up, Down, Right] {
        screen.play.steer(direction);
    }
    assert_eq!(screen.make_moves(3), [Down, Right, Right]);
}

#[test]
fn at_most_three_turns_wait() {
    let mut screen = Screen::under_way(classic());
    for direction in [Down, Right].repeat(6) {
        screen.play.steer(direction);
    }
    assert_eq!(screen.make_moves(5), [Down, Right, Down, Down, Down]);
}

#[test]
fn steering_while_paused_queues_nothing() {
    let mut screen = Screen::under_way(classic());
    screen.play.pause();
    screen.play.steer(Down);
    assert_eq!(screen.moves_in(3.0), 0);
    screen.play.resume();
    assert_eq!(screen.make_moves(2), [Right, Right]);
}

#[test]
fn each_mode_has_its_speeds_on_any_screen() {
    let fast = |settings| Settings { pace: Pace::Fast, ..settings };
    for hertz in [30.0, 60.0, 144.0] {
        for (settings, person, dash, autoplay) in [
            (Settings::default(), 4, 20, 32),
            (classic(), 10, 20, 40),
            (fast(classic()), 20, 40, 40),
        ] {
            let near = |moves: usize, wanted| {
                assert!(moves.abs_diff(wanted) <= 1, "{moves} at {hertz} Hz")
            };
            let mut screen = Screen { hertz, ..Screen::under_way(settings) };
            near(screen.moves_in(4.0), person);
            screen.play.hold_dash(true);
            near(screen.moves_in(2.0), dash);
            screen.play.set_autoplay(true);
            near(screen.moves_in(2.0), autoplay);
        }
    }
}

#[test]
fn pixel_speeds_up_with_each_meal_to_a_limit() {
    for (touch, rates) in [(false, [2, 3, 4, 5, 5]), (true, [2, 3, 3, 3, 3])] {
        let mut screen = Screen::new(Settings { touch, ..Settings::default() });
        for (meals, rate) in (1..).zip(rates) {
            screen.play.set_autoplay(true);
            while screen.play.game().meals() < meals {
                screen.frame();
            }
            screen.play.set_autoplay(false);
            screen.play.steer(screen.play.game().position().heading());
            assert_eq!(screen.play.rate(), f64::from(rate));
        }
    }
}

#[test]
fn a_tapped_dash_lasts_300_ms() {
    let mut screen = Screen::under_way(Settings::default());
    screen.play.hold_dash(true);
    screen.play.hold_dash(false);
    assert_eq!(screen.moves_in(0.25), 2);
    assert!(screen.play.is_dashing());
    screen.moves_in(0.1);
    assert!(!screen.play.is_dashing());
}

#[test]
fn looking_away_pauses_a_person_and_ends_the_dash() {
    let mut screen = Screen::under_way(classic());
    screen.play.hold_dash(true);
    screen.play.look_away();
    assert_eq!(screen.play.status(), Status::Paused);
    screen.play.resume();
    assert_eq!(screen.play.rate(), 2.5);
}

#[test]
fn a_long_frame_never_makes_the_snake_jump() {
    let mut screen = Screen::under_way(classic());
    screen.play.hold_dash(true);
    screen.hertz = 1.25;
    assert_eq!((screen.moves_in(0.8), screen.play.status()), (1, Status::Playing));
    screen.hertz = 0.5;
    assert_eq!((screen.moves_in(2.0), screen.play.status()), (0, Status::Paused));

    screen.play.set_autoplay(true);
    assert_eq!((screen.moves_in(4.0), screen.play.status()), (2, Status::Playing));
}

#[test]
fn a_takeover_holds_the_snake_until_a_direction_that_it_can_take() {
    let mut screen = Screen::under_way(classic());
    screen.play.set_autoplay(true);
    screen.make_moves(5);
    screen.play.steer(Up);
    screen.play.set_autoplay(false);
    let heading = screen.play.game().position().heading();
    screen.play.steer(heading.opposite());
    assert_eq!((screen.moves_in(2.0), screen.play.status()), (0, Status::Ready));
    screen.play.steer(heading);
    assert_eq!(screen.make_moves(1), [heading]);
    assert!(screen.play.is_assisted());
}

#[test]
fn autoplay_survives_a_restart_and_a_pause_does_not() {
    let mut screen = Screen::new(classic());
    screen.play.set_autoplay(true);
    screen.make_moves(3);
    screen.play.pause();
    screen.play.restart(2);
    assert_eq!((screen.moves(), screen.play.status()), (0, Status::Playing));
    assert_eq!(screen.play.game().seed(), 2);
    screen.play.set_autoplay(false);
    assert!(!screen.play.is_assisted());
}

#[test]
fn the_game_is_the_same_at_every_speed_and_however_the_work_is_cut() {
    let settings = small(PlannerKind::Streets);
    let trial = Trial {
        planner: settings.planner,
        variant: Variant::plain(settings.mode, settings.grid()),
        effort: 1.0,
    };
    let expected = trial.play(1).unwrap();
    for speed in [Speed::Original, Speed::PerSecond(500), Speed::Max] {
        for has_time in [true, false] {
            let mut play = Play::new(Settings { speed, ..settings }, 1).unwrap();
            play.set_autoplay(true);
            (0..).find(|&frame| !play.tick(f64::from(frame) * 16.0, || has_time));
            assert_eq!(play.game().moves(), expected.moves());
        }
    }
}

#[test]
fn a_step_makes_one_move_and_keeps_the_speed() {
    for (speed, rate) in [(Speed::PerSecond(0), 0.0), (Speed::Original, 20.0)] {
        let mut screen = Screen::new(Settings { speed, ..classic() });
        screen.play.set_autoplay(true);
        screen.play.step();
        assert_eq!((screen.moves_in(1.0), screen.play.status()), (1, Status::Paused));
        assert!(!screen.frame());
        screen.play.resume();
        assert_eq!(screen.play.rate(), rate);
    }
}

#[test]
fn a_person_has_time_to_steer_after_a_pause() {
    let mut screen = Screen::under_way(classic());
    assert_eq!(screen.moves_in(0.35), 0);
    screen.play.pause();
    screen.play.resume();
    assert_eq!((screen.moves_in(0.55), screen.moves_in(0.15)), (0, 1));
}

#[test]
fn a_held_dash_outlasts_a_pause_and_a_restart() {
    let mut screen = Screen::under_way(classic());
    screen.play.hold_dash(true);
    screen.play.pause();
    screen.play.restart(1);
    screen.play.steer(Right);
    assert!(screen.play.is_dashing());
    screen.play.pause();
    screen.play.hold_dash(false);
    screen.play.resume();
    assert!(!screen.play.is_dashing());
}

#[test]
fn only_the_shape_of_the_game_restarts_it() {
    let mut screen = Screen::under_way(classic());
    let settings =
        Settings { planner: PlannerKind::Cruise, seed: Some(1), ..screen.play.settings() };
    screen.play.configure(settings, 2).unwrap();
    assert_eq!(screen.moves(), 9);

    let refusal = screen.play.configure(Settings { board: "5x5".parse().ok(), ..settings }, 2);
    assert!(matches!(refusal, Err(Error::NeedsEvenSide { .. })));
    assert_eq!((screen.moves(), screen.play.settings()), (9, settings));

    screen.play.configure(Settings { pace: Pace::Turbo, ..settings }, 2).unwrap();
    assert_eq!((screen.moves(), screen.play.game().seed()), (0, 1));
}

#[test]
fn a_restored_game_is_paused_and_has_its_own_settings() {
    let saved = Screen::under_way(Settings { pace: Pace::Fast, ..classic() }).play;
    let restored = Play::restored(Settings::default(), &saved.replay(), false);
    assert_eq!(restored.status(), Status::Paused);
    assert_eq!(restored.settings(), saved.settings());
    assert_eq!(restored.game().position(), saved.game().position());
}

#[test]
fn a_replay_plays_to_its_end_and_starts_over() {
    let mut screen = Screen::new(small(PlannerKind::Cruise));
    screen.play.set_autoplay(true);
    screen.finish();
    let replay = screen.play.replay();

    screen.play = Play::watching(Settings::default(), replay.clone());
    screen.play.steer(Down);
    screen.play.set_autoplay(true);
    screen.finish();
    assert_eq!(
        (screen.play.status(), screen.moves()),
        (Status::Over(Outcome::Won), replay.moves().len())
    );
    screen.play.resume();
    assert_eq!((screen.play.status(), screen.moves()), (Status::Playing, 0));
}

#[test]
fn speeds_are_read_as_typed() {
    assert_eq!(" MAX ".parse(), Ok(Speed::Max));
    assert_eq!("１６".parse(), Ok(Speed::PerSecond(16)));
    for bad in ["", "-1", "1.5", "100001", "fast"] {
        assert!(bad.parse::<Speed>().is_err(), "{bad}");
    }
}
