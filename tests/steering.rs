//! Steering, time and who is in control.

mod screen;

use screen::Screen;
use wasm_snake::{
    planner::{PlannerKind, Trial},
    replay::Player,
    rules::{Cell, Direction::*, Mode, Outcome, Pace},
    session::{Event, Setting, Settings, Speed, Status},
};

fn classic() -> Settings {
    Settings { mode: Mode::Classic, ..Settings::default() }
}

fn small(planner: PlannerKind) -> Settings {
    Settings { board: "6x6".parse().ok(), planner, ..Settings::default() }
}

#[test]
fn waits_for_a_direction_and_then_moves_at_once() {
    let mut screen = Screen::new(Settings::default());
    screen.session.hold_dash(true);
    assert_eq!((screen.moves_in(5.0), screen.status()), (0, Status::Ready));
    assert!(!screen.frame());
    screen.session.steer(Down);
    screen.frame();
    assert_eq!(screen.game().position().head(), Cell::new(2, 1));
}

#[test]
fn two_quick_turns_happen_on_two_moves() {
    let mut screen = Screen::under_way(classic());
    screen.session.steer(Down);
    screen.session.steer(Left);
    assert_eq!(screen.make_moves(2), [Down, Left]);
}

#[test]
fn reversals_and_repeats_are_ignored() {
    let mut screen = Screen::under_way(classic());
    for direction in [Left, Right, Down, Up, Down, Right] {
        screen.session.steer(direction);
    }
    assert_eq!(screen.make_moves(3), [Down, Right, Right]);
}

#[test]
fn at_most_three_turns_wait() {
    let mut screen = Screen::under_way(classic());
    for direction in [Down, Right].repeat(6) {
        screen.session.steer(direction);
    }
    assert_eq!(screen.make_moves(5), [Down, Right, Down, Down, Down]);
}

#[test]
fn a_direction_resumes_and_is_the_next_move() {
    let mut screen = Screen::under_way(classic());
    screen.session.steer(Up);
    screen.session.pause();
    screen.session.steer(Left);
    assert_eq!((screen.moves_in(3.0), screen.status()), (0, Status::Paused));
    screen.session.steer(Down);
    assert_eq!(screen.make_moves(2), [Down, Down]);
}

#[test]
fn a_turn_queued_before_a_pause_is_dropped() {
    let mut screen = Screen::under_way(classic());
    screen.session.steer(Down);
    screen.session.pause();
    screen.session.resume();
    assert_eq!(screen.make_moves(2), [Right, Right]);
}

#[test]
fn no_first_direction_kills_while_another_is_safe() {
    let mut screen = Screen::new(Settings::default());
    screen.session.steer(Up);
    assert_eq!((screen.moves_in(2.0), screen.status()), (0, Status::Ready));
    screen.session.steer(Left);
    assert_eq!(screen.make_moves(7), [Right; 7]);

    // It now faces the wall, in a corner.
    screen.session.toggle_pause();
    screen.session.toggle_pause();
    for _takeover in 0..2 {
        [Up, Right, Left].into_iter().for_each(|way| screen.session.steer(way));
        assert_eq!((screen.moves_in(2.0), screen.status()), (0, Status::Ready));
        screen.session.toggle_autoplay();
        screen.session.toggle_autoplay();
    }
    screen.session.steer(Down);
    assert_eq!(screen.make_moves(1), [Down]);
}

#[test]
fn a_dash_that_is_released_during_a_replay_is_released() {
    let mut screen = Screen::under_way(classic());
    screen.session.hold_dash(true);
    screen.session.watch(screen.session.live().replay());
    screen.session.hold_dash(false);
    screen.session.stop_watching();
    screen.session.resume();
    assert_eq!(screen.session.rate(), 2.5);
}

#[test]
fn a_persons_game_goes_over_slowly_enough_to_take_back() {
    let mut screen = Screen::under_way(Settings { speed: Speed::Max, ..classic() });
    screen.session.toggle_autoplay();
    assert_eq!((screen.moves_in(0.5), screen.session.rate()), (0, 20.0));
    screen.session.toggle_autoplay();
    assert_eq!(screen.session.live().player(), Player::Person);

    let mut fresh = Screen::new(Settings { speed: Speed::Max, ..small(PlannerKind::Cruise) });
    fresh.session.toggle_autoplay();
    fresh.moves_in(0.1);
    assert_eq!(fresh.status(), Status::Over(Outcome::Won));
}

#[test]
fn each_stop_of_the_speed_slider_is_faster_than_the_last() {
    for mode in [Mode::Pixel, Mode::Classic] {
        for pace in [Pace::Original, Pace::Fast, Pace::Turbo] {
            let mut session =
                Screen::under_way(Settings { mode, pace, ..Settings::default() }).session;
            session.set_autoplay(true);
            for _of_replay in [false, true] {
                let speeds = session.speeds();
                let rate = |speed: Speed| {
                    session.configure(&[(Setting::Speed, Some(speed.to_string()))]).unwrap();
                    session.rate()
                };
                let rates: Vec<_> = speeds.into_iter().map(rate).collect();
                assert!(rates.is_sorted_by(|a, b| a < b), "{mode:?} {pace:?}: {rates:?}");
                session.watch(session.live().replay());
            }
        }
    }
}

#[test]
fn every_meal_and_the_end_are_reported_and_seeking_reports_none() {
    let mut screen = Screen::new(Settings { speed: Speed::Max, ..small(PlannerKind::Cruise) });
    screen.session.set_autoplay(true);
    screen.finish();
    let mut events = screen.session.take_events();
    events.retain(|event| matches!(event, Event::Ate(_) | Event::Ended(..)));
    let expected = (4..=36).map(Event::Ate).chain([Event::Ended(Outcome::Won, 36)]);
    assert_eq!(events, Vec::from_iter(expected));

    screen.session.watch(screen.session.live().replay());
    screen.session.seek(usize::MAX);
    screen.frame();
    assert_eq!(screen.session.take_events(), []);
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
            screen.session.hold_dash(true);
            near(screen.moves_in(2.0), dash);
            screen.session.set_autoplay(true);
            near(screen.moves_in(2.0), autoplay);
        }
    }
}

#[test]
fn pixel_speeds_up_with_each_meal_to_a_limit() {
    for (touch, rates) in [(false, [2, 3, 4, 5, 5]), (true, [2, 3, 3, 3, 3])] {
        let mut screen = Screen::new(Settings::default());
        screen.session.set_touch(touch);
        for (meals, rate) in (1..).zip(rates) {
            screen.session.set_autoplay(true);
            while screen.game().meals() < meals {
                screen.frame();
            }
            screen.session.set_autoplay(false);
            screen.steer_safely();
            assert_eq!(screen.session.rate(), f64::from(rate));
        }
    }
}

#[test]
fn a_tapped_dash_lasts_300_ms() {
    let mut screen = Screen::under_way(Settings::default());
    screen.session.hold_dash(true);
    screen.session.hold_dash(false);
    assert_eq!(screen.moves_in(0.25), 2);
    assert!(screen.session.is_dashing());
    screen.moves_in(0.1);
    assert!(!screen.session.is_dashing());
}

#[test]
fn looking_away_pauses_a_person_and_ends_the_dash() {
    let mut screen = Screen::under_way(classic());
    screen.session.hold_dash(true);
    screen.session.look_away();
    assert_eq!(screen.status(), Status::Paused);
    screen.session.resume();
    assert_eq!(screen.session.rate(), 2.5);
}

#[test]
fn a_long_frame_never_makes_the_snake_jump() {
    let mut screen = Screen::under_way(classic());
    screen.session.hold_dash(true);
    screen.hertz = 1.25;
    assert_eq!((screen.moves_in(0.8), screen.status()), (1, Status::Playing));
    screen.hertz = 0.5;
    assert_eq!((screen.moves_in(2.0), screen.status()), (0, Status::Paused));

    screen.session.set_autoplay(true);
    assert_eq!((screen.moves_in(4.0), screen.status()), (2, Status::Playing));
}

#[test]
fn a_takeover_holds_the_snake_until_a_direction_that_it_can_take() {
    let mut screen = Screen::under_way(classic());
    screen.session.set_autoplay(true);
    screen.make_moves(5);
    screen.session.steer(Up);
    screen.session.set_autoplay(false);
    let heading = screen.game().position().heading();
    screen.session.steer(heading.opposite());
    assert_eq!((screen.moves_in(2.0), screen.status()), (0, Status::Ready));
    let way = screen.steer_safely();
    assert_eq!(screen.make_moves(1), [way]);
    assert_eq!(screen.session.live().player(), Player::Autoplay);
}

#[test]
fn autoplay_survives_a_restart_and_a_pause_does_not() {
    let mut screen = Screen::new(classic());
    screen.session.set_autoplay(true);
    screen.make_moves(3);
    screen.session.pause();
    let seed = screen.game().seed();
    screen.session.restart();
    assert_eq!((screen.moves(), screen.status()), (0, Status::Playing));
    assert_ne!(screen.game().seed(), seed);
    screen.session.set_autoplay(false);
    assert_eq!(screen.session.live().player(), Player::Person);
}

#[test]
fn the_game_is_the_same_at_every_speed_and_however_the_work_is_cut() {
    let settings = Settings { seed: Some(1), ..small(PlannerKind::Streets) };
    let trial =
        Trial { planner: settings.planner, variant: settings.variant().unwrap(), effort: 1.0 };
    let expected = trial.play(1).unwrap();
    for speed in [Speed::Original, Speed::PerSecond(500), Speed::Max] {
        for has_time in [true, false] {
            let mut session = Screen::new(Settings { speed, ..settings }).session;
            session.set_autoplay(true);
            (0..).find(|&frame| !session.tick(f64::from(frame) * 16.0, || has_time));
            assert_eq!(session.live().game().moves(), expected.moves());
        }
    }
}

#[test]
fn a_step_makes_one_move_and_keeps_the_speed() {
    for (speed, rate) in [(Speed::PerSecond(0), 0.0), (Speed::Original, 20.0)] {
        let mut screen = Screen::new(Settings { speed, ..classic() });
        screen.session.set_autoplay(true);
        screen.session.step();
        assert_eq!((screen.moves_in(1.0), screen.status()), (1, Status::Paused));
        assert!(!screen.frame());
        screen.session.resume();
        assert_eq!(screen.session.rate(), rate);
    }
}

#[test]
fn a_person_has_time_to_steer_after_a_pause() {
    let mut screen = Screen::under_way(classic());
    assert_eq!(screen.moves_in(0.35), 0);
    screen.session.pause();
    screen.session.resume();
    assert_eq!((screen.moves_in(0.55), screen.moves_in(0.15)), (0, 1));
}

#[test]
fn a_held_dash_outlasts_a_pause_and_a_restart() {
    let mut screen = Screen::under_way(classic());
    screen.session.hold_dash(true);
    screen.session.pause();
    screen.session.restart();
    screen.session.steer(Right);
    assert!(screen.session.is_dashing());
    screen.session.pause();
    screen.session.hold_dash(false);
    screen.session.resume();
    assert!(!screen.session.is_dashing());
}

#[test]
fn a_replay_plays_to_its_end_and_starts_over() {
    let mut screen = Screen::new(small(PlannerKind::Cruise));
    screen.session.set_autoplay(true);
    screen.finish();
    let replay = screen.session.live().replay();

    screen.session.watch(replay.clone());
    screen.session.steer(Down);
    screen.session.set_autoplay(true);
    screen.finish();
    assert_eq!(
        (screen.status(), screen.moves()),
        (Status::Over(Outcome::Won), replay.moves().len())
    );
    screen.session.resume();
    assert_eq!((screen.status(), screen.moves()), (Status::Playing, 0));
}

#[test]
fn speeds_are_read_as_typed() {
    assert_eq!(" MAX ".parse(), Ok(Speed::Max));
    assert_eq!("１６".parse(), Ok(Speed::PerSecond(16)));
    for bad in ["", "-1", "1.5", "100001", "fast"] {
        assert!(bad.parse::<Speed>().is_err(), "{bad}");
    }
}
