//! The `snake` command: measures planners, prints their games and checks replays.

mod bench;
mod bot;
mod entrant;
mod failure;
mod options;
mod output;
mod play;
mod source;
mod verify;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::failure::Failure;

/// Measures Snake's autoplayers, prints their games and checks replays.
#[derive(Parser)]
#[command(name = "snake", version)]
enum Command {
    /// Play many seeded games on all cores, and print the figures
    Bench(bench::Bench),
    /// Play one game, and print it
    Play(play::Play),
    /// Check a replay, and print its outcome
    Verify(verify::Verify),
}

fn main() -> ExitCode {
    let out = &mut io::stdout();
    let result = match Command::parse() {
        Command::Bench(bench) => bench.run(out),
        Command::Play(play) => play.run(out),
        Command::Verify(verify) => verify.run(out),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has seen all that it wants.
        Err(Failure::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            // Unlike `eprintln!`, this does not panic when nobody is listening.
            _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::FAILURE
        }
    }
}
