//! No command loses a game, and no save loses an assured win.

mod common;
mod screen;

use std::collections::BTreeMap;

use proptest::{collection::vec, prelude::*, sample::select};
use screen::Screen;
use wasm_snake::{
    error::Error,
    planner::PlannerKind,
    replay::{Player, Replay},
    rules::{Direction, Game, Mode, Outcome, Pace},
    session::{Change, Event, GameId, Record, Rival, Session, Setting, Settings, Standing, Status},
    typed::Named,
};

/// Changes as a link spells them.
fn changes(query: &str) -> Vec<Change> {
    let change =
        |(name, value): (&str, &str)| (Setting::from_name(name).unwrap(), Some(value.into()));
    query.split('&').filter_map(|pair| pair.split_once('=')).map(change).collect()
}

fn fed() -> Screen {
    let mut screen = Screen::new(Settings::default());
    screen.eat();
    screen.session.take_events();
    screen
}

fn records(session: &mut Session) -> Vec<Record> {
    let record = |event| if let Event::Recorded(record) = event { Some(*record) } else { None };
    session.take_events().into_iter().filter_map(record).collect()
}

fn standings(session: &mut Session) -> Vec<(Standing, bool)> {
    records(session).iter().map(|record| (record.standing, record.scores)).collect()
}

/// As a reload brings it back.
fn reopened(replay: &Replay, autoplay: bool) -> Screen {
    let mut screen = Screen::new(Settings::default());
    screen.session.load(&Replay::decode(&replay.encode().unwrap()).unwrap(), autoplay, None);
    screen
}

#[test]
fn a_restart_scores_the_game_and_can_be_undone() {
    let mut screen = fed();
    let (game, id) = (screen.game().clone(), screen.session.live().id());
    screen.session.restart();
    assert_eq!(standings(&mut screen.session), [(Standing::GivenUp, true)]);
    screen.session.undo();
    assert_eq!((screen.game(), screen.session.live().id()), (&game, id));
    assert_eq!((screen.status(), screen.session.can_undo()), (Status::Paused, false));
    assert_eq!(standings(&mut screen.session), [(Standing::Unfinished, false)]);
}

#[test]
fn further_slips_do_not_bury_the_undo_and_a_meal_ends_it() {
    let mut screen = fed();
    let game = screen.game().clone();
    screen.session.restart();
    screen.session.restart();
    screen.session.steer(Direction::Down);
    screen.make_moves(1);
    screen.session.toggle_autoplay();
    screen.moves_in(1.5);
    screen.session.restart();
    screen.session.undo();
    assert_eq!(screen.game(), &game);

    screen.session.restart();
    screen.eat();
    assert!(!screen.session.can_undo());
}

#[test]
fn a_load_or_a_new_planner_does_not_make_a_long_autoplay_game_a_slip() {
    let mut screen = fed();
    let own = screen.session.live().replay();
    screen.session.toggle_autoplay();
    screen.moves_in(5.0);
    let mut later = reopened(&screen.session.live().replay(), true);
    later.session.load_undo(&own, false, None);
    screen.session.configure(&changes("planner=astar")).unwrap();
    for mut screen in [screen, later] {
        let game = screen.game().clone();
        screen.session.restart();
        screen.session.undo();
        assert_eq!(screen.game(), &game);
    }
}

#[test]
fn a_restart_before_autoplay_has_moved_gives_up_one_game() {
    let mut screen = fed();
    let id = screen.session.live().id();
    screen.session.toggle_autoplay();
    screen.session.restart();
    let last = records(&mut screen.session).into_iter().map(|it| (it.id, it.standing));
    let last = BTreeMap::from_iter(last);
    assert_eq!(Vec::from_iter(last), [(id, Standing::GivenUp), (id + 1, Standing::Withdrawn)]);
}

#[test]
fn a_handover_can_be_undone_even_after_autoplay_has_won() {
    let mut screen = fed();
    let game = screen.game().clone();
    screen.session.toggle_autoplay();
    screen.finish();
    let handed_over = [(Standing::GivenUp, false), (Standing::Finished, false)];
    assert_eq!(standings(&mut screen.session), handed_over);
    screen.session.undo();
    assert_eq!((screen.game(), screen.session.live().player()), (&game, Player::Person));
    assert!(screen.session.live().has_person());
}

#[test]
fn a_game_counts_if_autoplay_made_no_move() {
    let mut screen = fed();
    screen.session.toggle_autoplay();
    screen.session.toggle_autoplay();
    screen.steer_safely();
    screen.finish();
    let last = standings(&mut screen.session).pop();
    assert_eq!((last, screen.session.can_undo()), (Some((Standing::Finished, true)), false));
}

#[test]
fn a_handover_that_was_loaded_is_taken_back_like_any_other() {
    let saved = fed().session.live().replay();
    for (moves, copy) in [(0, Standing::Withdrawn), (1, Standing::GivenUp)] {
        let mut screen = reopened(&saved, true);
        screen.session.load_undo(&saved, false, None);
        screen.session.advance(moves);
        screen.session.take_events();
        screen.session.undo();
        assert_eq!(standings(&mut screen.session), [(copy, false), (Standing::Unfinished, false)]);
        assert_eq!(
            (screen.session.live().replay(), screen.status()),
            (saved.clone(), Status::Paused)
        );
    }
}

#[test]
fn only_the_shape_of_the_game_sets_it_aside() {
    let mut screen = fed();
    let game = screen.game().clone();
    let same = format!("planner=cruise&speed=max&board=10x10&seed={}", game.seed());
    screen.session.configure(&changes(&same)).unwrap();
    let settings = screen.session.settings();
    let refusal = screen.session.configure(&changes("pace=fast&board=5x5"));
    assert!(matches!(refusal, Err(Error::NeedsEvenSide { .. })));
    assert_eq!((screen.game(), screen.session.settings()), (&game, settings));

    screen.session.configure(&changes("edges=wrap")).unwrap();
    assert_eq!((screen.moves(), screen.game().seed()), (0, game.seed()));
    assert_eq!(standings(&mut screen.session), [(Standing::Unfinished, false)]);
}

#[test]
fn settings_changed_during_a_replay_wait_for_the_next_game() {
    let mut screen = fed();
    let game = screen.game().clone();
    screen.session.watch(screen.session.live().replay());
    screen.session.configure(&changes("pace=fast&speed=max")).unwrap();
    screen.session.stop_watching();
    screen.session.configure(&changes("planner=astar")).unwrap();
    assert_eq!((screen.game(), screen.session.live().pace()), (&game, Pace::Original));
    assert_eq!(screen.session.settings().speed, Default::default());
    screen.session.restart();
    assert_eq!(screen.session.live().pace(), Pace::Fast);
}

#[test]
fn a_loaded_game_is_paused_and_brings_its_settings() {
    let settings = Settings::default().with(&changes("mode=classic&board=9x9&pace=fast&foods=2"));
    let mut saved = Screen::new(settings.unwrap());
    saved.eat();
    let mut screen = Screen::new(Settings { planner: PlannerKind::Cruise, ..Settings::default() });
    screen.session.load(&saved.session.live().replay(), false, None);
    assert_eq!((screen.game(), screen.status()), (saved.game(), Status::Paused));
    assert_eq!(screen.session.settings(), saved.session.settings());
    assert_eq!(screen.session.live().summary().category(), "classic:9x9:fast:foods=2");

    let mut screen = Screen::new(Settings::default());
    screen.session.load_undo(&saved.session.live().replay(), false, None);
    screen.session.undo();
    assert_eq!(screen.session.settings(), saved.session.settings());
}

#[test]
fn a_snake_that_was_taken_over_still_waits_after_a_load() {
    let mut screen = Screen::new(Settings { mode: Mode::Classic, ..Settings::default() });
    screen.session.set_autoplay(true);
    screen.make_moves(3);
    screen.session.set_autoplay(false);
    let mut later = reopened(&screen.session.live().replay(), false);
    later.session.resume();
    assert_eq!((later.moves_in(3.0), later.status()), (0, Status::Ready));
}

#[derive(Clone, Debug)]
enum Action {
    Frames(u8),
    /// Plays sensibly for so many frames.
    Attend(u8),
    Steer(Direction),
    Command(fn(&mut Session)),
    Configure(&'static str),
    NewGame(&'static str),
    Load(prop::sample::Index),
    Watch(prop::sample::Index),
    Seek(usize),
    Reload,
}

fn action() -> impl Strategy<Value = Action> {
    const COMMANDS: &[fn(&mut Session)] = &[
        Session::restart,
        Session::undo,
        Session::toggle_autoplay,
        Session::toggle_autoplay,
        Session::toggle_pause,
        Session::step,
        Session::look_away,
        Session::stop_watching,
        Session::play_from_here,
        |session| session.race(Rival::Autoplayer),
        |session| session.hold_dash(true),
    ];
    const QUERIES: &[&str] = &[
        "board=4x4",
        "board=5x5",
        "board=6x5&mode=classic",
        "pace=turbo",
        "seed=7",
        "edges=wrap&foods=3",
        "planner=cruise",
        "planner=astar",
        "planner=streets",
        "speed=64",
        "speed=original",
    ];
    prop_oneof![
        2 => (0..60_u8).prop_map(Action::Frames),
        4 => (0..120_u8).prop_map(Action::Attend),
        1 => select(Direction::ALL).prop_map(Action::Steer),
        7 => select(COMMANDS).prop_map(Action::Command),
        2 => select(QUERIES).prop_map(Action::Configure),
        1 => select(QUERIES).prop_map(Action::NewGame),
        1 => any::<prop::sample::Index>().prop_map(Action::Load),
        1 => any::<prop::sample::Index>().prop_map(Action::Watch),
        1 => (0..40_usize).prop_map(Action::Seek),
        2 => Just(Action::Reload),
    ]
}

/// A page's store, which knows only what the session has reported.
struct Page {
    screen: Screen,
    store: BTreeMap<GameId, Record>,
}

impl Page {
    fn act(&mut self, action: &Action) {
        let Self { screen, store } = self;
        let pick =
            |index: &prop::sample::Index| store.values().nth(index.index(store.len().max(1)));
        match action {
            Action::Frames(count) => (0..*count).for_each(|_| _ = screen.frame()),
            Action::Attend(frames) => (0..*frames).for_each(|_| {
                screen.steer_safely();
                screen.frame();
            }),
            Action::Steer(way) => screen.session.steer(*way),
            Action::Command(command) => command(&mut screen.session),
            Action::Configure(query) => _ = screen.session.configure(&changes(query)),
            Action::NewGame(query) => _ = screen.session.new_game(&changes(query)),
            Action::Load(index) => pick(index).into_iter().for_each(|record| {
                screen.session.load(&record.replay, record.autoplay, record.rival.clone())
            }),
            Action::Watch(index) => pick(index)
                .into_iter()
                .for_each(|record| screen.session.watch(record.replay.clone())),
            Action::Seek(moves) => screen.session.seek(*moves),
            Action::Reload => {
                let Record { replay, autoplay, .. } = screen.session.live().record();
                screen.session.load(
                    &Replay::decode(&replay.encode().unwrap()).unwrap(),
                    autoplay,
                    None,
                );
            }
        }
        for record in records(&mut screen.session) {
            match record.standing {
                Standing::Withdrawn => store.remove(&record.id),
                _ => store.insert(record.id, record),
            };
        }
    }

    /// Whether `game`, as it is or played on, is on the board or in the store. A game that could
    /// score must still be able to, unless it has ended.
    fn holds(&self, game: &Game, player: Player) -> bool {
        let live = self.screen.session.live().record();
        self.store.values().chain([&live]).any(|Record { replay, summary, .. }| {
            replay.start() == game.restarted()
                && replay.moves().iter().take(game.moves().len()).eq(game.moves().iter())
                && (summary.player == player || game.meals() == 0)
        })
    }
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn no_game_is_lost_and_every_assured_one_is_won(actions in vec(action(), 1..60)) {
        let settings = Settings::default().with(&changes("board=6x6&pace=turbo")).unwrap();
        let mut page = Page { screen: Screen::new(settings), store: BTreeMap::new() };
        let mut seen = Vec::new();
        for action in &actions {
            page.act(action);
            let live = page.screen.session.live();
            // A copy for autoplay is the person's until its first move, and their own game is kept.
            let is_copy = !live.has_person() && live.player() != Player::Autoplay;
            if !live.game().moves().is_empty() && !is_copy {
                seen.push((live.game().clone(), live.player()));
            }
            for (game, player) in &seen {
                prop_assert!(page.holds(game, *player), "lost after {action:?}");
            }
            if live.is_assured() && live.game().outcome().is_none() {
                let mut later = reopened(&live.replay(), true);
                let planner = page.screen.session.settings().planner.name();
                _ = later.session.configure(&changes(&format!("planner={planner}")));
                later.finish();
                prop_assert!(later.session.live().is_assured(), "not assured after a load");
                later.session.configure(&changes("speed=max")).unwrap();
                later.session.resume();
                later.finish();
                prop_assert_eq!(later.status(), Status::Over(Outcome::Won));
            }
        }
    }
}
