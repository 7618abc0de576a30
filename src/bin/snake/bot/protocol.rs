//! The lines that a bot reads and writes.

use std::io::{BufRead, BufReader, Read, Write};

use serde::Serialize;
use wasm_snake::{
    error::excerpt,
    rules::{Direction, Moves, Position},
    typed::Named,
};

use crate::output::{Layout, MOVE_LETTERS, Pair, pairs};

/// Far more than the 81,920 moves after which a snake stalls on the largest board.
const MAX_ANSWER_BYTES: usize = 1_000_000;

#[derive(Serialize)]
struct Question {
    #[serde(flatten)]
    layout: Layout,
    foods: Vec<Pair>,
    moves: usize,
}

/// Our ends of a bot's standard input and output.
pub struct Pipes<W, R> {
    questions: W,
    answers: BufReader<R>,
    line: Vec<u8>,
}

impl<W: Write, R: Read> Pipes<W, R> {
    pub fn new(questions: W, answers: R) -> Self {
        Self { questions, answers: BufReader::new(answers), line: Vec::new() }
    }

    /// Sends the position, and waits for the answer. There is none if the output has closed.
    pub fn ask(&mut self, position: &Position, moves: usize) -> Result<Option<Moves>, String> {
        let question =
            Question { layout: Layout::of(position), foods: pairs(position.foods()), moves };
        self.line.clear();
        serde_json::to_writer(&mut self.line, &question).expect("a question is valid JSON");
        self.line.push(b'\n');
        // If the bot has gone, its output tells more: it may have said why.
        _ = self.questions.write_all(&self.line);

        self.line.clear();
        let mut answer = self.answers.by_ref().take(MAX_ANSWER_BYTES as u64 + 1);
        match answer.read_until(b'\n', &mut self.line) {
            Ok(0) | Err(_) => Ok(None),
            Ok(bytes) if bytes > MAX_ANSWER_BYTES => {
                Err(format!("flooded its output with a line of over {MAX_ANSWER_BYTES} bytes"))
            }
            Ok(_) => {
                let moves = parse(&String::from_utf8_lossy(&self.line))?;
                let alone = self.answers.buffer().is_empty();
                let flood = "flooded its output with more than one line for one position";
                if alone { Ok(Some(moves)) } else { Err(flood.into()) }
            }
        }
    }
}

fn parse(line: &str) -> Result<Moves, String> {
    let direction = |letter: char| {
        let index = MOVE_LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?;
        Some(Direction::ALL[index])
    };
    let moves: Option<_> = line.chars().filter(|c| !c.is_whitespace()).map(direction).collect();
    moves.ok_or_else(|| {
        let shown = excerpt(line.trim());
        format!(
            "answered {shown:?}, not letters from U, D, L and R (print notes to standard error)"
        )
    })
}
