//! Plays a game with a new process of a bot, and watches that it keeps answering.

use std::{
    process::{ChildStdin, ChildStdout, Command, ExitStatus},
    str::FromStr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use wasm_snake::{
    error::Error,
    planner::{Autopilot, Bot},
    rules::{Game, Moves, Position},
};

use super::{process::Process, protocol::Pipes};
use crate::failure::Failure;

/// Silence is counted in looks at the bot, so that time spent suspended by Ctrl+Z is not.
const LOOKS_PER_TIMEOUT: u32 = 20;

/// A program and its arguments.
#[derive(Clone)]
pub struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = shlex::split(text).ok_or("a quote or an escape is left open")?.into_iter();
        let program = words.next().ok_or("it names no program")?;
        Ok(Self { program, arguments: words.collect() })
    }
}

/// A bot that is a program.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub command: &'a CommandLine,
    /// How many seconds an answer may take.
    pub timeout: f64,
}

/// What the thread that plays shares with the one that watches.
struct Watched {
    process: Process,
    /// The game's moves at the latest question.
    asked_at: AtomicUsize,
}

impl Program<'_> {
    /// Plays `game` to its end.
    pub fn finish(self, mut game: Game) -> Result<Game, Failure> {
        let CommandLine { program, arguments } = self.command;
        let mut command = Command::new(program);
        command.args(arguments);
        let (process, input, output) = Process::start(command)
            .map_err(|cause| Failure::BotStart { program: program.clone(), cause })?;
        let watched = Arc::new(Watched { process, asked_at: game.moves().len().into() });
        let bot = Running { watched: watched.clone(), pipes: Pipes::new(input, output) };
        let (seed, (sender, receiver)) = (game.seed(), mpsc::channel());
        // Plain blocking pipes make the fastest turn. If they block for good, the thread is left.
        thread::spawn(move || {
            let finished = Autopilot::for_bot(Box::new(bot), &game).finish(&mut game);
            _ = sender.send(finished.map(|()| game));
        });
        let finished = self.watch(&watched, &receiver, seed);
        if finished.is_ok() {
            watched.process.await_exit();
        }
        watched.process.kill();
        Ok(finished?)
    }

    /// The game from `finished`, unless the bot falls silent first.
    fn watch(
        self,
        watched: &Watched,
        finished: &Receiver<Result<Game, Error>>,
        seed: u32,
    ) -> Result<Game, Error> {
        let between_looks = Duration::from_secs_f64(self.timeout) / LOOKS_PER_TIMEOUT;
        let (mut moves, mut silent_looks) = (watched.asked_at.load(Relaxed), 0);
        while silent_looks < LOOKS_PER_TIMEOUT {
            match finished.recv_timeout(between_looks) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.expect("the game's thread does not panic"),
            }
            let before = std::mem::replace(&mut moves, watched.asked_at.load(Relaxed));
            silent_looks = if moves == before { silent_looks + 1 } else { 0 };
        }
        let silent = || {
            let seconds = self.timeout;
            format!(
                "was silent for {seconds} s (end each answer with a newline and flush it, or raise --bot-timeout)"
            )
        };
        Err(Error::bot_failed(seed, moves, watched.process.status().map_or_else(silent, exited)))
    }
}

struct Running {
    watched: Arc<Watched>,
    pipes: Pipes<ChildStdin, ChildStdout>,
}

impl Bot for Running {
    fn answer(&mut self, position: &Position, moves: usize) -> Result<Moves, String> {
        let Watched { process, asked_at } = &*self.watched;
        asked_at.store(moves, Relaxed);
        // Ended before its pipes close, the bot cannot bury our message under its own complaints.
        let answer = self.pipes.ask(position, moves).inspect_err(|_| process.kill())?;
        answer.ok_or_else(|| process.await_exit().map_or("closed its output".into(), exited))
    }
}

fn exited(status: ExitStatus) -> String {
    format!("exited before the game was over ({status})")
}
