//! The `snake` command, run as a user runs it.

use std::{
    collections::VecDeque,
    fs, io,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_snake::{
    replay::{MAX_TEXT_BYTES, Notes, Replay},
    rules::{Outcome, Pace},
};

const WON: &str = "tests/frozen/replay-v1-won.snake";
const UNFINISHED: &str = "tests/frozen/replay-v1-unfinished.snake";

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

/// A file that holds `bytes`.
fn scratch(name: &str, bytes: Vec<u8>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, bytes).unwrap();
    path
}

/// `text` after a byte order mark, as Windows PowerShell's `>` writes it.
fn utf_16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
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
    edges: String,
    obstacles: Vec<[i32; 2]>,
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
    fn referee(self, foods_at_once: usize) -> String {
        let Self { width, height, edges, obstacles, mut body, mut foods, moves, outcome } = self;
        let area = (width * height) as usize - obstacles.len();
        let (mut lying, mut hungry_moves) = (Vec::new(), 0);
        for letter in moves.chars() {
            while lying.len() < foods_at_once.min(area - body.len()) {
                let food = foods.pop_front().unwrap();
                assert!(!body.iter().chain(&obstacles).chain(&lying).any(|&cell| cell == food));
                lying.push(food);
            }
            let [x, y] = body[0];
            let mut head =
                [[x, y - 1], [x, y + 1], [x - 1, y], [x + 1, y]]["UDLR".find(letter).unwrap()];
            if edges == "wrap" {
                head = [head[0].rem_euclid(width), head[1].rem_euclid(height)];
            }
            if lying.contains(&head) {
                lying.retain(|&food| food != head);
                hungry_moves = 0;
            } else {
                body.pop_back();
                hungry_moves += 1;
            }
            assert!((0..width).contains(&head[0]) && (0..height).contains(&head[1]));
            assert!(!body.contains(&head) && !obstacles.contains(&head));
            body.push_front(head);
        }
        assert!(foods.is_empty());
        match &*outcome {
            "won" => assert_eq!(body.len(), area),
            _ => assert_eq!((&*outcome, hungry_moves), ("stalled", 20 * area)),
        }
        outcome
    }
}

#[test]
fn printed_games_satisfy_a_referee() {
    let mut outcomes = Vec::new();
    for planner in ["astar", "astar-cruise", "cruise", "tail-chase"] {
        for setup in ["--mode pixel", "--board 7x12 --seed 2", "--board 12x8 --seed 3"] {
            outcomes.push(Transcript::of(&format!("--planner {planner} {setup}")).referee(1));
        }
    }
    outcomes.sort();
    outcomes.dedup();
    assert_eq!(outcomes, ["stalled", "won"]);
}

#[test]
fn games_under_other_rules_satisfy_a_referee() {
    let setup = "--board 10x8 --edges Wrap --obstacles MANY --foods 4 --effort 0.1";
    let game = Transcript::of(setup);
    assert_eq!((&*game.edges, game.obstacles.len()), ("wrap", 12));
    let moves = game.moves.len() as f64;
    assert_eq!(game.referee(4), "won");
    assert_eq!(figures(&mut snake(&format!("bench --games 1 {setup}")))[0]["mean_moves"], moves);
    assert!(printed(&mut snake(&format!("play {setup}"))).contains("length:   68 of 68\n"));
    for planner in ["astar", "tail-chase"] {
        Transcript::of(&format!("--planner {planner} {setup}")).referee(4);
    }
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
        ("play --edges open", "Allowed: walls, wrap"),
        ("bench --obstacles lots", "Allowed: none, few, many"),
        ("bench --foods 6", "1 – 5"),
        ("play --foods -1", "1 – 5"),
        ("bench --obstacles few --board 8x8,9x9", "9x9 cannot have obstacles"),
        ("play --obstacles few --planner cruise", "cannot play with obstacles"),
        ("play --from tests/frozen/replay-v1-dead.snake", "That game is over (dead)"),
        ("play --from tests/frozen/replay-v1-unfinished.snake --seed 2", "cannot be used with"),
        ("play --from missing.snake", "Cannot read \"missing.snake\""),
        ("verify -", "not a Snake replay"),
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
fn verify_names_other_rules_and_practice() {
    let rules = printed(&mut snake("verify tests/frozen/replay-v2-rules.snake"));
    assert!(rules.contains("\nrules:    edges=wrap obstacles=few foods=3\n"), "{rules}");
    let practice = printed(&mut snake("verify tests/frozen/replay-v2-practice.snake"));
    assert!(practice.ends_with("autoplay: no\npractice: yes\n"), "{practice}");
    let docs = fs::read_to_string("docs/command-line.md").unwrap();
    assert!(docs.contains(&format!("verify {WON}\n{}```", printed(snake("verify").arg(WON)))));
}

#[test]
fn a_printed_replay_verifies_as_the_same_game() {
    let play = "play --planner tail-chase --board 12x12 --seed 5 --foods 2";
    let replay = printed(snake(play).arg("--replay"));
    let (played, verified) = (printed(&mut snake(play)), printed(snake("verify").arg(replay)));
    assert!(played.contains("\nrules:    edges=walls obstacles=none foods=2\n"), "{played}");
    assert!(verified.starts_with(played.strip_suffix("planner:  tail-chase\n").unwrap()));
}

#[test]
fn verify_reads_utf_16_and_standard_input() {
    let (text, expected) = (fs::read_to_string(WON).unwrap(), printed(snake("verify").arg(WON)));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let path = scratch("utf-16.snake", utf_16(&format!("{}\r\n", text.trim()), order));
        assert_eq!(printed(snake("verify").arg(&path)), expected);
        assert_eq!(printed(snake("verify -").stdin(fs::File::open(path).unwrap())), expected);
    }
}

#[test]
fn the_limit_on_a_file_is_that_of_its_text() {
    let text = fs::read_to_string(WON).unwrap();
    let padded = |bytes: usize| text.clone() + &" ".repeat(bytes - text.len());
    for encode in [|text: String| text.into_bytes(), |text: String| utf_16(&text, u16::to_le_bytes)]
    {
        printed(snake("verify").arg(scratch("large.snake", encode(padded(MAX_TEXT_BYTES)))));
        let path = scratch("large.snake", encode(padded(MAX_TEXT_BYTES + 1)));
        assert_refused(snake("verify").arg(path), "the limit is 4 MB");
    }
}

#[test]
fn a_planner_finishes_a_saved_game() {
    let saved = Replay::decode(&fs::read_to_string(UNFINISHED).unwrap()).unwrap();
    let text = printed(snake("play --replay --from").arg(UNFINISHED));
    let finished = Replay::decode(&text).unwrap();
    assert_eq!(finished.start(), saved.start());
    assert!(finished.moves().iter().take(saved.moves().len()).eq(saved.moves().iter()));
    assert_eq!(finished.end().outcome(), Some(Outcome::Won));
    assert_eq!(finished.notes(), &Notes { pace: Pace::Turbo, ..Notes::autoplay() });
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for arguments in ["play --planner cruise --json", "bench --planner cruise --games 1"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        printed(snake(arguments).stdout(writer));
    }
}
