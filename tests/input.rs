//! Settings are read as people type them, and refusals name the cause.

use wasm_snake::{
    error::Error,
    planner::PlannerKind,
    rules::{Grid, Mode},
    typed::{self, Named},
};

#[test]
fn boards_are_read_in_every_usual_spelling() {
    for text in ["20x15", "20X15", "20×15", "20*15", " 20 x 15\n", "２０ｘ１５", "020x15"] {
        assert_eq!(text.parse().ok(), Grid::new(20, 15), "{text}");
    }
}

#[test]
fn a_board_needs_two_sides_from_4_to_64() {
    assert!("4x64".parse::<Grid>().is_ok());
    for text in ["", "20", "x", "3x4", "4x65", "260x20", "-4x4", "4.5x4", "4x4x4", "2 0x20"] {
        assert_eq!(text.parse::<Grid>(), Err(Error::bad_value("board", text, "4x4 – 64x64")));
    }
}

#[test]
fn names_ignore_case_spaces_and_full_width() {
    for text in ["tail-chase", " Tail-Chase ", "ｔａｉｌ－ｃｈａｓｅ"] {
        assert_eq!(PlannerKind::from_name(text), Ok(PlannerKind::TailChase));
    }
}

#[test]
fn a_refusal_names_the_value_the_setting_and_the_choices() {
    let message = Mode::from_name("Retro").unwrap_err().to_string();
    assert_eq!(message, "\"Retro\" is not a valid mode. Allowed: pixel, classic.");
}

#[test]
fn a_long_value_is_cut_short_in_the_message() {
    let message = Mode::from_name(&"蛇".repeat(1000)).unwrap_err().to_string();
    assert!(message.starts_with(&format!("\"{}…\"", "蛇".repeat(40))), "{message}");
}

#[test]
fn a_seed_is_a_whole_number_of_32_bits() {
    for (text, seed) in [("0", 0), (" 42 ", 42), ("４２", 42), ("4294967295", u32::MAX)] {
        assert_eq!(typed::seed(text), Ok(seed));
    }
    for text in ["", "-1", "1.5", "1e3", "4294967296", "one"] {
        assert_eq!(typed::seed(text).map_err(|error| error.code()), Err("bad-value"), "{text}");
    }
}
