//! The daily game, races, practice and medals.

mod screen;

use std::cmp::Ordering;

use screen::Screen;
use wasm_snake::{
    replay::{Player, Replay},
    rules::{Direction, Edges, Game, Outcome},
    session::{Daily, Medal, Rival, Setting, Settings, Status},
};

fn daily(date: &str) -> Settings {
    Settings::default().with(&[(Setting::Daily, Some(date.into()))]).unwrap()
}

/// A person eats so many meals on one seed, and then lets the snake crash.
fn played(meals: usize) -> Replay {
    let mut screen = Screen::new(Settings { seed: Some(4), ..Settings::default() });
    play_out(&mut screen, meals);
    screen.session.live().replay()
}

fn play_out(screen: &mut Screen, meals: usize) {
    (0..meals).for_each(|_| screen.eat());
    screen.finish();
}

fn racing(rival: Replay) -> Screen {
    let mut screen = Screen::new(Settings::default());
    screen.session.race(Rival::Recorded(rival.into()));
    screen
}

fn ghost(screen: &Screen) -> &Game {
    screen.session.frame().ghost.unwrap()
}

#[test]
fn the_date_alone_fixes_a_daily_game() {
    let tuesday = daily("2027-03-09");
    assert_eq!((tuesday.seed, tuesday.rules.edges), (Some(20_270_309), Edges::Wrap));
    let others = [(Setting::Mode, Some("classic".into())), (Setting::Foods, Some("4".into()))];
    let chosen = Settings::default().with(&others).unwrap();
    assert_eq!(chosen.with(&[(Setting::Daily, Some(" 2027/3/9 ".into()))]), Ok(tuesday));

    let week: Vec<_> = (8..=15).map(|day| daily(&format!("2027-03-{day}"))).collect();
    let games: Vec<_> = week.iter().map(|it| (it.variant(), it.pace)).collect();
    assert!((0..7).all(|day| !games[..day].contains(&games[day])) && games[7] == games[0]);
    for text in ["2027-02-29", "2027-13-01", "09-03-2027", "1999-12-31", "2027-03", "", "soon"] {
        assert!(text.parse::<Daily>().is_err(), "{text}");
    }
}

#[test]
fn a_daily_game_is_known_by_its_start_and_stays_one_through_a_load_and_a_restart() {
    let mut screen = Screen::new(daily("2027-03-12"));
    screen.eat();
    let mut later = Screen::new(Settings::default());
    later.session.load(&screen.session.live().replay(), false, None);
    later.session.restart();
    assert_eq!(later.session.live().summary().daily().unwrap().to_string(), "2027-03-12");
    later.session.configure(&[(Setting::Pace, Some("turbo".into()))]).unwrap();
    assert_eq!(later.session.live().summary().daily(), None);
}

#[test]
fn a_ghost_makes_one_move_for_each_of_the_players_and_hits_nothing() {
    let rival = played(3);
    let mut screen = racing(rival.clone());
    assert_eq!((screen.game(), screen.status()), (&rival.start(), Status::Ready));
    // The player goes exactly where the ghost does.
    for way in rival.moves().iter() {
        screen.session.steer(way);
        screen.make_moves(1);
        assert_eq!(ghost(&screen), screen.game());
    }
    assert_eq!(screen.session.live().race().unwrap().result, Some(Ordering::Equal));
}

#[test]
fn the_longer_snake_wins_a_race_and_then_the_one_with_fewer_moves() {
    let result = |meals, detour: &[Direction]| {
        let mut screen = racing(played(2));
        for &way in detour {
            screen.session.steer(way);
            screen.make_moves(1);
        }
        play_out(&mut screen, meals);
        (screen.game().meals(), screen.session.live().race().unwrap().result.unwrap())
    };
    use Direction::*;
    assert_eq!(result(3, &[]), (3, Ordering::Greater));
    assert_eq!(result(1, &[]), (1, Ordering::Less));
    assert_eq!(result(2, &[Down, Left, Up, Right].repeat(5)), (2, Ordering::Less));
}

#[test]
fn a_race_outlasts_a_restart_and_a_load() {
    for rival in [Rival::Recorded(played(2).into()), Rival::Autoplayer] {
        let mut screen = Screen::new(Settings::default());
        screen.session.race(rival);
        let start = screen.game().clone();
        screen.eat();
        let (record, mut later) =
            (screen.session.live().record(), Screen::new(Settings::default()));
        later.session.load(&record.replay, false, record.rival);
        later.finish();
        assert_eq!(ghost(&later), ghost(&screen));
        assert_eq!(ghost(&later).moves().len(), later.moves());
        later.session.restart();
        assert_eq!((later.game(), ghost(&later)), (&start, &start));
    }
}

#[test]
fn the_autoplayer_is_beaten_only_by_a_quicker_win() {
    let mut screen = Screen::new(Settings { board: "4x4".parse().ok(), ..Settings::default() });
    screen.session.race(Rival::Autoplayer);
    screen.session.steer(Direction::Right);
    screen.finish();
    assert_eq!(screen.session.live().race().unwrap().result, Some(Ordering::Less));
    screen.session.toggle_autoplay();
    screen.finish();
    assert_eq!(screen.status(), Status::Over(Outcome::Won));
    assert_eq!(screen.session.live().race().unwrap().result, Some(Ordering::Equal));
}

#[test]
fn a_loaded_race_has_no_lead_until_the_ghost_has_caught_up() {
    let mut screen = Screen::new(Settings::default());
    screen.session.set_autoplay(true);
    screen.session.advance(100);
    screen.session.load(&screen.session.live().replay(), false, Some(Rival::Autoplayer));
    assert_eq!(screen.session.live().race().unwrap().lead, None);
    screen.session.advance(0);
    assert_eq!(screen.session.live().race().unwrap().lead, Some(0));
}

#[test]
fn practice_goes_on_from_before_the_crash_and_never_scores() {
    let replay = played(2);
    let mut screen = Screen::new(Settings::default());
    screen.session.watch(replay.clone());
    screen.session.seek(usize::MAX);
    screen.session.play_from_here();
    assert_eq!((screen.moves(), screen.status()), (replay.moves().len() - 1, Status::Ready));
    screen.session.toggle_autoplay();
    screen.make_moves(3);
    screen.session.undo();
    play_out(&mut screen, 1);
    let record = screen.session.live().record();
    assert_eq!((record.summary.player, record.scores), (Player::Practice, false));
}

#[test]
fn medals_are_for_a_tenth_a_quarter_half_and_all_of_the_board() {
    use Medal::*;
    assert_eq!(Medal::earned(3, 9, 100), (None, Some((Bronze, 10))));
    assert_eq!(Medal::earned(3, 25, 100), (Some(Silver), Some((Gold, 50))));
    assert_eq!(Medal::earned(3, 100, 100), (Some(Crown), None));
    assert_eq!(Medal::earned(3, 3, 16), (None, Some((Bronze, 4))));
}
