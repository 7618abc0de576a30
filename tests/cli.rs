//! The `snake` command, run as a user runs it.

use std::{
    collections::VecDeque,
    fs, io,
    path::Path,
    process::{Command, Output},
};

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_snake::replay::MAX_TEXT_BYTES;

const WON: &str = "tests/frozen/replay-v1-won.snake";

fn snake(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.args(arguments.split_whitespace());
    command
}

#[track_caller]
fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!((status.code(), &*String::from_utf8_lossy(&stderr)), (Some(0), ""));
    String::from_utf8(stdout).unwrap()
}

/// Checks that the command fails before it prints anything, and names `cause`.
#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let message = String::from_utf8_lossy(&stderr);
    assert!(matches!(status.code(), Some(1 | 2)), "{command:?}: {status}");
    assert!(stdout.is_empty() && message.contains(cause), "{command:?}: {message}");
}

/// The lines of `bench --json`, without their times.
fn figures(command: &mut Command) -> Vec<Value> {
    let untimed = |line| {
        let mut figures: Value = serde_json::from_str(line).unwrap();
        assert!(figures.as_object_mut().unwrap().remove("seconds_per_game").unwrap().is_f64());
        figures
    };
    printed(command.arg("--json")).lines().map(untimed).collect()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Transcript {
    width: i32,
    height: i32,
    body: VecDeque<[i32; 2]>,
    foods: VecDeque<[i32; 2]>,
    moves: String,
    outcome: String,
}

impl Transcript {
    fn of(arguments: &str) -> Self {
        serde_json::from_str(&printed(&mut snake(&format!("play --json {arguments}")))).unwrap()
    }

    /// Plays a game without a crash by the rules, using none of the crate, and gives its outcome.
    fn referee(self) -> String {
        let Self { width, height, mut body, mut foods, moves, outcome } = self;
        let area = (width * height) as usize;
        let mut hungry_moves = 0;
        for letter in moves.chars() {
            assert!(!body.contains(&foods[0]));
            let [x, y] = body[0];
            let head =
                [[x, y - 1], [x, y + 1], [x - 1, y], [x + 1, y]]["UDLR".find(letter).unwrap()];
            if head == foods[0] {
                foods.pop_front();
                hungry_moves = 0;
            } else {
                body.pop_back();
                hungry_moves += 1;
            }
            assert!((0..width).contains(&head[0]) && (0..height).contains(&head[1]));
            assert!(!body.contains(&head));
            body.push_front(head);
        }
        match &*outcome {
            "won" => assert_eq!((body.len(), foods.len()), (area, 0)),
            _ => assert_eq!((&*outcome, hungry_moves, foods.len()), ("stalled", 20 * area, 1)),
        }
        outcome
    }
}

#[test]
fn printed_games_satisfy_a_referee() {
    let mut outcomes = Vec::new();
    for planner in ["astar", "astar-cruise", "cruise", "tail-chase"] {
        for setup in ["--mode pixel", "--board 7x12 --seed 2", "--board 12x8 --seed 3"] {
            outcomes.push(Transcript::of(&format!("--planner {planner} {setup}")).referee());
        }
    }
    outcomes.sort();
    outcomes.dedup();
    assert_eq!(outcomes, ["stalled", "won"]);
}

#[test]
fn the_mode_sets_the_start_and_the_default_board() {
    let classic = Transcript::of("--planner cruise");
    assert_eq!((classic.width, classic.height, classic.body), (20, 20, [[0, 0]].into()));
    let pixel = Transcript::of("--planner cruise --mode Pixel");
    assert_eq!((pixel.width, pixel.height, pixel.body), (10, 10, [[2, 0], [1, 0], [0, 0]].into()));
}

#[test]
fn bench_counts_the_games_that_play_prints_and_its_seeds_wrap() {
    let setup = "--planner cruise --board 6x4";
    let [a, b] = [u32::MAX, 0]
        .map(|seed| Transcript::of(&format!("{setup} --seed {seed}")).moves.len() as f64);
    let expected = json!({
        "planner": "cruise", "board": "6x4", "games": 2, "wins": 2, "deaths": 0, "stalls": 0,
        "mean_moves": (a + b) / 2.0, "std_error": (a - b).abs() / 2.0,
    });
    assert_eq!(
        figures(&mut snake(&format!("bench {setup} --games 2 --seed 4294967295"))),
        [expected]
    );
}

#[test]
fn figures_do_not_depend_on_the_number_of_threads() {
    let [one, five] = ["1", "5"].map(|threads| {
        let mut bench = snake("bench --planner astar,tail-chase --board 6x6,5x7 --games 100");
        figures(bench.env("RAYON_NUM_THREADS", threads))
    });
    assert_eq!(one.len(), 4);
    assert_eq!(one, five);
}

#[test]
fn lists_are_read_as_people_type_them() {
    let plain = figures(&mut snake("bench --games 1 --planner astar,cruise --board 4x4,6x4"));
    let unquoted = &mut snake("bench --games 1 --planner Astar, cruise, --board 4X4, 6 × 4");
    let quoted = ["--planner", "astar， cruise", "--board", "4*4 , ６x４"];
    assert_eq!(figures(unquoted), plain);
    assert_eq!(figures(snake("bench --games 1").args(quoted)), plain);
}

#[test]
fn the_table_has_an_aligned_row_for_each_pair() {
    let table = printed(&mut snake("bench --planner cruise,astar-cruise --board 4x4 --games 3"));
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines.len(), 3);
    assert!(lines[2].split_whitespace().take(5).eq(["astar-cruise", "4x4", "3", "0", "0"]));
    assert!(lines.iter().all(|line| line.chars().count() == lines[0].chars().count()), "{table}");
}

#[test]
fn bad_input_is_refused_before_any_game() {
    for (arguments, cause) in [
        ("", "Usage"),
        ("bench --planner astar,dfs", "\"dfs\" is not a valid planner. Allowed: streets, astar"),
        ("bench --board 4x4,3x3", "\"3x3\" is not a valid board. Allowed: 4x4 – 64x64"),
        ("bench --planner astar,cruise --board 4x4,5x5", "cruise planner cannot play on 5x5"),
        ("bench --games 0", "1 – 10000000"),
        ("bench --effort nan", "0 – 100"),
        ("bench --effort -1", "0 – 100"),
        ("play --seed -1", "0 – 4294967295"),
        ("play --mode retro", "pixel, classic"),
        ("bench --board 4x4 --board 5x5", "cannot be used multiple times"),
        ("play --planner cruise --board 5x5", "even side"),
        ("play --json --replay", "cannot be used with"),
        ("verify missing.snake", "Cannot read \"missing.snake\""),
        ("verify tests", "Cannot read \"tests\""),
        ("verify Cargo.toml", "not a Snake replay"),
        ("verify https://example.invalid/", "not a Snake replay"),
        ("verify https://example.invalid/#replay=SNK_KAAAAQ", "cut short"),
    ] {
        assert_refused(&mut snake(arguments), cause);
    }
}

#[test]
fn verify_takes_a_file_a_link_or_the_text() {
    let text = fs::read_to_string(WON).unwrap();
    for source in [WON, &text, &format!("https://example.invalid/snake/?lang=zh#replay={text}")] {
        let summary = printed(snake("verify").arg(source));
        assert!(
            summary.starts_with("outcome:  won\nlength:   16 of 16\nmoves:    61\n"),
            "{summary}"
        );
    }
}

#[test]
fn a_printed_replay_verifies_as_the_same_game() {
    let play = "play --planner tail-chase --board 12x12 --seed 5";
    let replay = printed(snake(play).arg("--replay"));
    let (played, verified) = (printed(&mut snake(play)), printed(snake("verify").arg(replay)));
    assert!(verified.starts_with(played.strip_suffix("planner:  tail-chase\n").unwrap()));
}

#[test]
fn verify_refuses_a_file_over_the_limit() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("oversized.snake");
    fs::File::create(&path).unwrap().set_len(MAX_TEXT_BYTES as u64 + 1).unwrap();
    assert_refused(snake("verify").arg(&path), "the limit is 4 MB");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for arguments in ["play --planner cruise --json", "bench --planner cruise --games 1"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        printed(snake(arguments).stdout(writer));
    }
}
