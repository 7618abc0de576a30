//! Programs that play through `--bot`. The tests need `python3` and `node`.

#![cfg(unix)]

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Command, Output, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use wasm_snake::{
    replay::{Player, Replay},
    rules::{
        Cell,
        Direction::{Down, Right},
        Game, Outcome, Step,
    },
    typed::Named,
};

const GREEDY: &str = "python3 docs/bots/greedy.py";
const SHORTCUTS: &str = "node docs/bots/bot.mjs";

/// A bot that is a shell script.
fn sh(script: &str) -> String {
    shlex::try_join(["sh", "-c", script]).unwrap()
}

/// A bot that always gives one answer, and copies each question to standard error.
fn repeating(answer: &str) -> String {
    sh(&format!(r#"while read -r line; do echo "$line" >&2; printf '{answer}\n'; done"#))
}

fn snake(arguments: &str, bot: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.args(arguments.split_whitespace()).args(["--bot", bot]);
    // It would hide a starter that does not flush.
    command.env_remove("PYTHONUNBUFFERED");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Every process that a bot starts shares our pipe for standard error. So a read to its end
/// returns only if none is left.
#[track_caller]
fn unless_processes_are_left<T: Send + 'static>(read: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    receiver.recv_timeout(Duration::from_secs(100)).expect("a process is left")
}

/// The exit code, standard output and standard error.
#[track_caller]
fn run(mut command: Command) -> (Option<i32>, String, String) {
    let Output { status, stdout, stderr } =
        unless_processes_are_left(move || command.output().unwrap());
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn figures(arguments: &str, bot: &str) -> Vec<Value> {
    let (code, out, errors) = run(snake(&format!("bench --json {arguments}"), bot));
    assert_eq!((code, &*errors), (Some(0), ""));
    json_lines(&out)
}

/// The game that `bot` plays, and what it wrote to standard error.
#[track_caller]
fn played(arguments: &str, bot: &str) -> (Replay, String) {
    let (code, out, errors) = run(snake(&format!("play --replay {arguments}"), bot));
    assert_eq!(code, Some(0), "{errors}");
    (Replay::decode(&out).unwrap(), errors)
}

fn question(game: &Game) -> Value {
    let pairs = |cells: Vec<Cell>| Vec::from_iter(cells.iter().map(|cell| [cell.x, cell.y]));
    let (position, grid) = (game.position(), game.variant().grid());
    json!({
        "width": grid.width(),
        "height": grid.height(),
        "edges": position.board().edges().name(),
        "obstacles": pairs(position.board().obstacles().collect()),
        "body": pairs(position.body().clone().into()),
        "foods": pairs(position.foods().into()),
        "moves": game.moves().len(),
    })
}

#[test]
fn the_docs_show_the_starters_as_they_are() {
    let docs = fs::read_to_string("docs/bots.md").unwrap();
    for name in ["greedy.py", "shortcuts.mjs", "bot.mjs"] {
        assert!(docs.contains(&fs::read_to_string(format!("docs/bots/{name}")).unwrap()), "{name}");
    }
}

#[test]
fn the_javascript_starter_wins_in_fewer_moves_than_a_plain_cycle() {
    for setup in ["--board 6x7", "--board 7x6 --mode pixel --edges wrap --foods 2"] {
        let rows = figures(&format!("--planner cruise --games 4 {setup}"), SHORTCUTS);
        let [bot, cruise] = &rows[..] else { panic!("{rows:?}") };
        assert_eq!((&bot["planner"], &bot["wins"]), (&json!("bot"), &json!(4)));
        assert!(bot["mean_moves"].as_f64() < cruise["mean_moves"].as_f64(), "{rows:?}");
    }
}

#[test]
fn the_python_starter_eats_under_every_rule() {
    for rules in ["", "--edges wrap --obstacles few --foods 5"] {
        let (replay, errors) = played(&format!("--board 10x10 {rules}"), GREEDY);
        assert!(replay.end().meals() >= 10 && errors.is_empty(), "{rules}");
        assert_eq!(replay.notes().player, Player::Autoplay);
    }
}

#[test]
fn a_bot_is_asked_when_its_moves_run_out_and_after_each_meal() {
    let mut dropped = 0;
    for seed in 1..=5 {
        let rules = format!("--board 8x10 --edges wrap --obstacles few --foods 5 --seed {seed}");
        let (replay, questions) = played(&rules, &repeating(r" r R\tr dR \r"));
        let (mut game, mut left, mut expected) = (replay.start(), Vec::new(), Vec::new());
        for direction in replay.moves().iter() {
            if left.is_empty() {
                expected.push(question(&game));
                left = vec![Right, Right, Right, Down, Right];
            }
            assert_eq!(direction, left.remove(0));
            if game.step(direction) == Some(Step::Ate) {
                dropped += left.drain(..).count();
            }
        }
        assert_eq!(json_lines(&questions), expected);
    }
    assert!(dropped > 0);
}

#[test]
fn a_bot_finishes_a_saved_game() {
    let path = "tests/frozen/replay-v2-practice.snake";
    let saved = Replay::decode(&fs::read_to_string(path).unwrap()).unwrap();
    let (_, questions) = played(&format!("--from {path}"), &repeating("U"));
    assert_eq!(json_lines(&questions)[0], question(&saved.end()));
}

#[test]
fn a_bot_that_crashes_or_never_eats_has_simply_lost() {
    for (mode, answer, outcome, moves) in [
        ("classic", "U", Outcome::Dead, 1),
        ("pixel", "L", Outcome::Dead, 1),
        ("classic", "RL", Outcome::Stalled, 20 * 36),
    ] {
        let game = played(&format!("--board 6x6 --mode {mode}"), &repeating(answer)).0.end();
        assert_eq!((game.outcome(), game.moves().len()), (Some(outcome), moves));
    }
}

#[test]
fn each_game_has_a_new_process_which_may_have_the_last_word() {
    let bot = sh("read -r line; echo U; read -r line || echo bye >&2");
    let (code, out, errors) = run(snake("bench --games 3 --json", &bot));
    let rows = json_lines(&out);
    assert_eq!((code, rows.len(), &rows[0]["deaths"]), (Some(0), 1, &json!(3)));
    assert_eq!(errors, "bye\n".repeat(3));
}

#[test]
fn a_fault_is_reported_with_its_seed_and_move_and_leaves_no_process() {
    for (misdeed, cause) in [
        ("exit 3", "exited before the game was over (exit status: 3)"),
        ("kill -s KILL $$", "exited before the game was over (signal: 9"),
        ("exec >&-; sleep 300", "closed its output"),
        ("echo left", "answered \"left\", not letters from U, D, L and R"),
        (r"printf '\033[2J\377\n'", "answered \"\\u{1b}[2J\u{fffd}\""),
        ("echo", "answered with no move"),
        ("yes R", "flooded its output with more than one line"),
        (r"yes R | tr -d '\n'", "flooded its output with a line of over 1000000 bytes"),
    ] {
        let bot = sh(&format!("sleep 300 >&- & read -r a; echo RD; read -r b; {misdeed}; wait"));
        for command in ["play --seed 7", "bench --seed 7 --games 50"] {
            let (code, _, errors) = run(snake(command, &bot));
            let message = format!("error: The bot failed at move 3 of seed 7: it {cause}");
            assert!(code == Some(1) && errors.contains(&message), "{misdeed}: {errors}");
        }
    }
}

#[test]
fn silence_is_a_fault_however_it_comes_about() {
    for (script, cause) in [
        ("sleep 300", "was silent for 1.5 s"),
        ("printf R; sleep 300", "was silent for 1.5 s"),
        ("sleep 300 & exit 4", "exited before the game was over (exit status: 4)"),
    ] {
        let (code, _, errors) = run(snake("play --bot-timeout 1.5", &sh(script)));
        let message = format!("error: The bot failed at move 1 of seed 1: it {cause}");
        assert!(code == Some(1) && errors.starts_with(&message), "{script}: {errors}");
    }
}

#[test]
fn the_timeout_is_for_one_answer() {
    let slow = sh("while read -r line; do sleep 0.4; echo R; done");
    assert_eq!(played("--board 8x8 --bot-timeout 2", &slow).0.moves().len(), 8);
}

#[test]
fn a_bot_that_outstays_its_game_is_ended_with_its_children() {
    let bot = sh("trap '' HUP INT TERM; (sleep 300 &); echo U; sleep 300");
    assert_eq!(played("", &bot).0.end().outcome(), Some(Outcome::Dead));
}

#[test]
fn no_process_is_left_after_a_signal() {
    let bot = sh("trap '' HUP INT TERM; (sleep 300 &); echo ready >&2; sleep 300");
    for signal in [2, 9, 15] {
        // Tests that run as a background job ignore Ctrl+C, and `snake` would inherit that.
        let as_in_a_terminal = "import os, signal, sys; signal.signal(2, signal.SIG_DFL); \
            os.execv(sys.argv[1], sys.argv[1:])";
        let mut command = Command::new("python3");
        command.args(["-c", as_in_a_terminal, env!("CARGO_BIN_EXE_snake")]);
        command.args(["bench", "--bot-timeout", "300", "--bot", &bot]);
        command.stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.process_group(0).spawn().unwrap();
        let mut errors = BufReader::new(child.stderr.take().unwrap());
        errors.read_line(&mut String::new()).unwrap();
        // A terminal sends Ctrl+C to the whole group.
        let kill = format!("kill -{signal} -{}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        unless_processes_are_left(move || errors.read_to_end(&mut Vec::new()).unwrap());
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
    }
}

#[test]
fn a_command_that_cannot_run_is_refused() {
    for (arguments, bot, cause) in [
        ("play", "no-such-program x", "Cannot start the bot \"no-such-program\""),
        ("bench", "docs/bots.md", "Cannot start the bot \"docs/bots.md\""),
        ("play", " ", "names no program"),
        ("play", "python3 'bot.py", "left open"),
        ("play --planner astar", GREEDY, "cannot be used with"),
        ("play --bot-timeout 0", GREEDY, "0.01 – 86400"),
    ] {
        let (code, _, errors) = run(snake(arguments, bot));
        assert!(matches!(code, Some(1 | 2)) && errors.contains(cause), "{bot}: {errors}");
    }
}
