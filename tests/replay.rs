//! Replays open as they were saved, and damaged ones are refused with the right cause.

mod common;

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use common::{board, directions, grid};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::{collection::vec, prelude::*, sample::select};
use wasm_snake::{
    error::Error,
    planner::{PlannerKind, Trial},
    replay::{MAX_PROOF_LINES, MAX_TEXT_BYTES, Notes, Player, Replay},
    rules::{
        Direction, Edges, Foods, Game, Grid, Mode, Moves, Obstacles, Outcome, Pace, Rules, Variant,
    },
    typed::Named,
};

// Players hold files like these. Never change one, or what it is expected to give.
const WON: &str = include_str!("frozen/replay-v1-won.snake");
const DEAD: &str = include_str!("frozen/replay-v1-dead.snake");
const STALLED: &str = include_str!("frozen/replay-v1-stalled.snake");
const UNFINISHED: &str = include_str!("frozen/replay-v1-unfinished.snake");
const RULES: &str = include_str!("frozen/replay-v2-rules.snake");
const PRACTICE: &str = include_str!("frozen/replay-v2-practice.snake");
const PROOF: &str = include_str!("frozen/replay-v2-proof.snake");
const FROZEN: [&str; 7] = [WON, DEAD, STALLED, UNFINISHED, RULES, PRACTICE, PROOF];

/// Wraps a payload as `docs/replays.md` describes, so that tests can forge a valid checksum.
fn sealed(payload: &[u8]) -> String {
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(payload);
    let rest = Base64::encode_string(&[payload, &checksum.to_le_bytes()].concat());
    format!("SNK_{}{rest}", Base64::encode_string(&rest.len().to_le_bytes()[..3]))
}

/// The payload of a word.
fn unsealed(word: &str) -> Vec<u8> {
    let bytes = Base64::decode_vec(&word.trim()[8..]).unwrap();
    bytes[..bytes.len() - 4].to_vec()
}

/// A Pixel game before its first move, which claims the level `obstacles` and those in `drawing`.
fn with_obstacles(obstacles: u8, drawing: &str) -> Result<Replay, Error> {
    let rows: Vec<_> = drawing.split_whitespace().collect();
    let byte =
        |marks: &[u8]| marks.iter().rfold(0, |byte, &mark| byte << 1 | u8::from(mark == b'#'));
    let mut bits: Vec<u8> = rows.concat().as_bytes().chunks(8).map(byte).collect();
    if !drawing.contains('#') {
        bits.clear();
    }
    let base = [2, 0, rows[0].len() as u8, rows.len() as u8, 0, 9, 0, 0, 0, 0];
    let rules = [1, obstacles, 0, bits.len() as u8];
    Replay::decode(&sealed(&[&base[..], &rules, &bits, &[0, 0, 0]].concat()))
}

#[test]
fn frozen_replays_of_version_1_open() {
    use {Mode::*, Outcome::*, Pace::*};
    let cases = [
        (WON, (Pixel, 1, Original, true, 61, Some(Won)), ">>>v @v<< ^>>v ^<<<"),
        (
            DEAD,
            (Classic, 4_000_000_000, Fast, false, 62, Some(Dead)),
            ">@*... ^..... ^..... ^..... ^.....",
        ),
        (STALLED, (Classic, 2, Original, true, 320, Some(Stalled)), "@... .... *... ...."),
        (UNFINISHED, (Pixel, 300, Turbo, false, 70, None), "...>v .v<<< .>>>@ ..... ..... ....*"),
    ];
    for (text, facts, drawing) in cases {
        let replay = Replay::decode(text).unwrap();
        let (game, moves) = (replay.end(), replay.moves().len());
        assert_eq!(
            (
                game.mode(),
                game.seed(),
                replay.notes().pace,
                replay.notes().player == Player::Autoplay,
                moves,
                game.outcome()
            ),
            facts
        );
        assert_eq!(common::draw(game.position()), common::draw(&board(drawing)));
    }
}

#[test]
fn frozen_replays_of_version_2_open() {
    let [rules, practice, proof] = [RULES, PRACTICE, PROOF].map(|it| Replay::decode(it).unwrap());
    let game = rules.end();
    let foods = Foods::new(3).unwrap();
    assert_eq!(
        game.variant().rules(),
        Rules { edges: Edges::Wrap, obstacles: Obstacles::Few, foods }
    );
    assert_eq!((game.seed(), game.moves().len(), game.outcome()), (7, 44, Some(Outcome::Dead)));
    assert_eq!(rules.notes(), &Notes::default());
    let drawing =
        ".......... ..*....... <<.....v<< >^.....>v. ..##....v. ..##....@. ...*....## .....*..##";
    assert_eq!(common::draw(game.position()), common::draw(&common::torus(drawing)));

    let notes = Notes { pace: Pace::Turbo, player: Player::Practice, waiting: true, proof: vec![] };
    assert_eq!(
        (practice.end(), practice.notes()),
        (Replay::decode(UNFINISHED).unwrap().end(), &notes)
    );

    let lines = ["D", "R"].map(|line| directions(line).collect()).into();
    assert_eq!(proof.notes(), &Notes { proof: lines, ..Notes::autoplay() });
    assert_eq!((proof.moves().len(), proof.end().outcome()), (65, None));
}

#[test]
fn a_frozen_proof_still_assures_the_win() {
    let saved = Replay::decode(PROOF).unwrap();
    let game = saved.end();
    let trial = Trial { planner: PlannerKind::Streets, variant: game.variant(), effort: 1.0 };
    let mut autopilot = trial.pilot(&game).unwrap();
    assert!(!autopilot.planner().is_assured());
    autopilot.adopt(game.position(), &saved.notes().proof);
    assert!(autopilot.planner().is_assured());
}

#[test]
fn a_game_is_written_in_the_oldest_version_that_holds_it() {
    for text in FROZEN {
        let replay = Replay::decode(text).unwrap();
        assert_eq!(
            Replay::of(&replay.end(), replay.notes().clone()).encode().unwrap(),
            text.trim()
        );
    }
}

#[test]
fn obstacles_are_the_replays_own_unless_they_are_impossible() {
    let board = |top: &str| top.to_owned() + &" ........".repeat(4);
    let possible = board("......## ......## ##..#### ##..####");
    let start = with_obstacles(1, &possible).unwrap().start();
    assert_eq!(start.position().board().area(), 64 - 16);
    assert_eq!(start.restarted(), start);
    for (what, level, drawing) in [
        ("obstacles that the rules deny", 0, possible.clone()),
        ("an unknown level", 3, possible),
        ("no obstacles", 1, board("........ ........ ........ ........")),
        ("a covered head", 1, board("..##.... ..##.... ........ ........")),
        ("a covered tail", 1, board("##...... ##...... ........ ........")),
        ("a part of a block", 1, board("........ ........ ..##.... ........")),
        ("a block out of line", 1, board("........ ........ ...##... ...##...")),
        ("a closed corner", 1, board("....##.. ....##.. ......## ......##")),
        ("parts that only the seam joins", 2, board("........ ........ ######## ########")),
        ("a small board", 1, "...... ...... ..##.. ..##.. ...... ......".into()),
        (
            "an odd board",
            1,
            ["......... ", "..##..... ", "......... ", "......... "]
                .map(|row| row.repeat(2))
                .concat()
                + ".........",
        ),
    ] {
        assert_eq!(with_obstacles(level, &drawing), Err(Error::ReplayAltered), "{what}");
    }
}

#[test]
fn streets_wins_among_obstacles_that_no_seed_lays_out() {
    for blocks in ["..## #### #### ####", "..#. #.#. #... ##.#", ".... ###. .... .###"] {
        let rows = blocks.split(' ').map(|row| row.replace('.', "..").replace('#', "##") + " ");
        let drawing = String::from_iter(rows.map(|row| row.repeat(2)));
        let mut game = with_obstacles(2, &drawing).unwrap().start();
        let trial = Trial { planner: PlannerKind::Streets, variant: game.variant(), effort: 0.1 };
        trial.pilot(&game).unwrap().finish(&mut game).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Won), "{blocks}");
    }
}

#[test]
fn a_proof_has_a_bounded_number_of_lines() {
    let forged = |claimed: usize, lines: usize| {
        let fields = [2_u8, 1, 4, 4, 0, 9, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let start = postcard::to_allocvec(&(fields, claimed)).unwrap();
        let replay = Replay::decode(&sealed(&[start, vec![0; 2 * lines]].concat()))?;
        Ok(replay.notes().proof.len())
    };
    assert_eq!(forged(MAX_PROOF_LINES, MAX_PROOF_LINES), Ok(MAX_PROOF_LINES));
    let over = MAX_PROOF_LINES + 1;
    for (claimed, lines) in [(over, over), (1_400_000, 1_400_000), (usize::MAX, 0), (2, 1), (1, 2)]
    {
        assert_eq!(forged(claimed, lines), Err(Error::ReplayAltered), "{claimed}");
    }

    let game = Replay::decode(UNFINISHED).unwrap().end();
    let notes = Notes { proof: vec![Moves::default(); over], ..Notes::autoplay() };
    let saved = Replay::of(&game, notes).encode().unwrap();
    assert_eq!(Replay::decode(&saved), Ok(Replay::of(&game, Notes::autoplay())));
}

#[test]
fn a_link_opens_as_chat_and_mail_programs_leave_it() {
    let escaped = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let wrapped =
        |link: &str| format!("https://filter.example/?url={}&data=05%7C02&x=0", escaped(link));
    for word in FROZEN.map(str::trim) {
        let link = format!("https://example.org/?lang=zh#replay={word}");
        let in_chat = link.replace('_', "%5F").replace('-', "%2d");
        for text in [
            wrapped(&link),
            wrapped(&wrapped(&in_chat)),
            format!("{link}<{}>", wrapped(&link)),
            format!("[{link}]({link})"),
            format!("100% {in_chat}%20"),
            format!("{}\u{200b}{}\u{ad}{}", &link[..45], &link[45..50], &link[50..]),
            in_chat,
        ] {
            assert_eq!(Replay::decode(&text).unwrap().encode().unwrap(), word, "{text}");
        }
    }
}

#[test]
fn a_replay_survives_editors_mailers_and_links() {
    let word = WON.trim();
    let (start, end) = word.split_at(20);
    for text in [
        format!("\u{feff}{word}\r\n"),
        format!("  \t{word} \u{a0}\u{3000}\n\n"),
        format!("{start}\r\n {end}"),
        format!("https://example.org/games/snake/?mode=classic&replay=no#replay={word}"),
        format!("\u{feff} http://localhost:8080/#rep\nlay={start}\n{end}\r\n"),
    ] {
        assert_eq!(Replay::decode(&text).unwrap(), Replay::decode(word).unwrap(), "{text:?}");
    }
}

#[test]
fn every_truncation_is_reported_as_one() {
    for word in FROZEN.map(str::trim) {
        for end in 1..word.len() {
            assert_eq!(Replay::decode(&word[..end]), Err(Error::ReplayTruncated), "{end}");
        }
    }
    assert_eq!(Replay::decode("https://example.org/#replay="), Err(Error::ReplayTruncated));
}

#[test]
fn every_changed_character_is_noticed() {
    for word in FROZEN.map(str::trim) {
        for (index, old) in word.char_indices() {
            let cause = if index < "SNK_".len() { Error::NotAReplay } else { Error::ReplayAltered };
            for new in ('!'..='~').chain(['é', '蛇']).filter(|&new| new != old && new != '%') {
                let text = format!("{}{new}{}", &word[..index], &word[index + 1..]);
                assert_eq!(Replay::decode(&text), Err(cause.clone()), "{text}");
            }
        }
    }
}

#[test]
fn trailing_text_is_an_alteration() {
    for extra in ["A", "AAAA", "-", &format!("\n{DEAD}")] {
        assert_eq!(Replay::decode(&format!("{}{extra}", WON.trim())), Err(Error::ReplayAltered));
    }
}

#[test]
fn an_impossible_game_is_refused_despite_its_checksum() {
    // Version, mode, width, height, pace, seed, assisted, stalled, moves, bytes of moves, Right.
    let valid = [1, 1, 4, 4, 0, 9, 0, 0, 1, 1, 0b01];
    assert!(Replay::decode(&sealed(&valid)).is_ok());
    let changes: [(&str, &[(usize, u8)]); 10] = [
        ("version 0", &[(0, 0)]),
        ("an unknown mode", &[(1, 2)]),
        ("a narrow board", &[(2, 3)]),
        ("a tall board", &[(3, 65)]),
        ("an unknown pace", &[(4, 3)]),
        ("a flag that is neither 0 nor 1", &[(6, 2)]),
        ("more moves than bytes", &[(8, 5)]),
        ("spare bits", &[(10, 0b0101)]),
        ("a move after a crash", &[(8, 2), (10, 0b0100)]),
        ("a stall after a crash", &[(7, 1), (10, 0b00)]),
    ];
    for (what, bytes) in changes {
        let mut payload = valid;
        bytes.iter().for_each(|&(index, byte)| payload[index] = byte);
        assert_eq!(Replay::decode(&sealed(&payload)), Err(Error::ReplayAltered), "{what}");
    }
    let trailing = sealed(&[&valid[..], &[0]].concat());
    assert_eq!(Replay::decode(&trailing), Err(Error::ReplayAltered));
}

#[test]
fn a_changed_byte_under_a_valid_checksum_gives_just_that_replay_or_none() {
    for payload in FROZEN.map(unsealed) {
        let mut opened = 0;
        for (index, byte) in (1..payload.len()).flat_map(|at| (0..=255).map(move |it| (at, it))) {
            let mut changed = payload.clone();
            changed[index] = byte;
            let text = sealed(&changed);
            match Replay::decode(&text) {
                Ok(replay) => {
                    assert_eq!(
                        Replay::of(&replay.end(), replay.notes().clone()).encode(),
                        Ok(text)
                    );
                    opened += usize::from(changed != payload);
                }
                Err(error) => assert_eq!(error, Error::ReplayAltered, "{text}"),
            }
        }
        assert!(opened > 0, "another pace is another replay");
    }
}

#[test]
fn a_later_version_is_reported_as_newer() {
    assert_eq!(Replay::decode(&sealed(b"\x03any layout")), Err(Error::ReplayNewer));
}

#[test]
fn other_text_is_not_a_replay() {
    for text in ["", " \r\n", "Snake is fun", "SNAKE", "{}", "贪吃蛇", "https://example.org/#top"]
    {
        assert_eq!(Replay::decode(text), Err(Error::NotAReplay), "{text}");
    }
}

#[test]
fn the_size_limit_is_exact() {
    let padded = |bytes: usize| WON.to_owned() + &" ".repeat(bytes - WON.len());
    assert!(Replay::decode(&padded(MAX_TEXT_BYTES)).is_ok());
    assert_eq!(
        Replay::decode(&padded(MAX_TEXT_BYTES + 1)),
        Err(Error::ReplayTooLarge { megabytes: 4 })
    );
}

#[test]
fn a_game_over_the_limit_is_not_written() {
    let mut game = Game::new(Variant::plain(Mode::Classic, grid("64x64")), 1);
    // A character holds three moves.
    for _ in 0..MAX_TEXT_BYTES * 3 / 4 {
        directions("RDLU").for_each(|direction| _ = game.step(direction));
    }
    assert_eq!(
        Replay::of(&game, Notes::default()).encode(),
        Err(Error::ReplayTooLarge { megabytes: 4 })
    );
}

#[test]
fn a_whole_cruise_on_the_largest_board_fits() {
    let grid = grid("64x64");
    let trial = Trial {
        planner: PlannerKind::Cruise,
        variant: Variant::plain(Mode::Classic, grid),
        effort: 1.0,
    };
    let text = Replay::of(&trial.play(1).unwrap(), Notes::autoplay()).encode().unwrap();
    assert_eq!(Replay::decode(&text).unwrap().end().outcome(), Some(Outcome::Won));
}

#[test]
fn seeks_anywhere_in_a_long_replay() {
    let grid = grid("32x32");
    let trial = Trial {
        planner: PlannerKind::Cruise,
        variant: Variant::plain(Mode::Pixel, grid),
        effort: 1.0,
    };
    let recorded = Replay::of(&trial.play(1).unwrap(), Notes::autoplay());
    let decoded = Replay::decode(&recorded.encode().unwrap()).unwrap();
    let mut game = decoded.start();
    for moves in [200_001, 65_535, 65_536, 65_537, 131_072, usize::MAX, 196_608, 3, 250_000] {
        let mut from_start = recorded.start();
        recorded.seek(&mut from_start, moves);
        decoded.seek(&mut game, moves);
        assert_eq!(game.position(), from_start.position(), "{moves}");
        assert_eq!((game.moves(), game.outcome()), (from_start.moves(), from_start.outcome()));
    }
    assert_eq!(game.moves().len(), 250_000);
}

#[test]
fn a_long_replay_that_goes_on_after_a_crash_is_refused() {
    let forged = |packed: &[u8]| {
        let header = (1_u8, 1_u8, 8_u8, 8_u8, 0_u8, 9_u32, false, false);
        Replay::decode(&sealed(
            &postcard::to_allocvec(&(header, 4 * packed.len(), packed)).unwrap(),
        ))
    };
    let [circle, four_ups] = [0b00_11_10_01, 0];
    for circles in [0, 16_383, 16_384] {
        let mut packed = vec![circle; circles];
        assert!(forged(&packed).is_ok());
        packed.resize(32_769, four_ups);
        assert_eq!(forged(&packed), Err(Error::ReplayAltered), "{circles}");
    }
}

prop_compose! {
    /// Every state of a game, which may end in any way but a win.
    fn history()(
        (width, height) in (Grid::SIDES, 4..=10_u8),
        (edges, obstacles, foods) in (select(Edges::ALL), select(Obstacles::ALL), Foods::COUNTS),
        mode in select(Mode::ALL),
        seed: u32,
        wishes in vec((select(Direction::ALL), prop::bool::weighted(0.02)), 0..200),
        stalls: bool,
    ) -> Vec<Game> {
        let grid = Grid::new(width, height).unwrap();
        let rules = Rules { edges, obstacles, foods: Foods::new(foods).unwrap() };
        let variant = Variant::new(mode, grid, rules).unwrap_or(Variant::plain(mode, grid));
        let mut game = Game::new(variant, seed);
        let mut states = vec![game.clone()];
        for (way, reckless) in wishes {
            if (reckless || game.position().destination(way).is_some()) && game.step(way).is_some() {
                states.push(game.clone());
            }
        }
        if stalls {
            states.last_mut().unwrap().stall();
        }
        states
    }
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn any_game_round_trips(states in history(), pace in select(Pace::ALL), player in select(Player::ALL), waiting: bool) {
        let proof = states.iter().take(3).map(|game| game.moves().clone()).collect();
        let replay = Replay::of(states.last().unwrap(), Notes { pace, player, waiting, proof });
        let text = replay.encode().unwrap();
        prop_assert!(text.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_".contains(&c)));
        prop_assert_eq!(Replay::decode(&text), Ok(replay));
    }

    #[test]
    fn seeking_in_any_order_gives_the_game_as_it_was(
        states in history(),
        targets in vec(prop_oneof![5 => 0..100_usize, 1 => Just(usize::MAX)], 1..10),
    ) {
        let replay = Replay::of(states.last().unwrap(), Notes::default());
        let mut game = replay.start();
        for target in targets {
            replay.seek(&mut game, target);
            let then = &states[target.min(states.len() - 1)];
            prop_assert_eq!(
                (game.position(), game.moves(), game.outcome()),
                (then.position(), then.moves(), then.outcome())
            );
        }
    }

    #[test]
    fn arbitrary_bytes_are_refused_but_hide_no_link(bytes in vec(any::<u8>(), 0..60)) {
        for text in [String::from_utf8_lossy(&bytes).into_owned(), Base64::encode_string(&bytes)] {
            prop_assert!(Replay::decode(&text).is_err());
            let marked = Replay::decode(&["SNK_", &text].concat());
            prop_assert!(matches!(marked, Err(Error::ReplayAltered | Error::ReplayTruncated)));
            let around = Replay::decode(&format!("{text} #replay={} {text}", WON.trim()));
            prop_assert_eq!(around.unwrap().encode().unwrap(), WON.trim());
        }
    }

    #[test]
    fn arbitrary_moves_open_unless_they_go_on_after_the_end(ways in vec(select(Direction::ALL), 0..8)) {
        let mut game = Game::new(Variant::plain(Mode::Classic, grid("9x9")), 5);
        let possible = ways.iter().all(|&way| game.step(way).is_some());
        let moves = Moves::from_iter(ways);
        let header = [1, 1, 9, 9, 0, 5, 0, 0, moves.len() as u8, moves.packed().len() as u8];
        let opened = Replay::decode(&sealed(&[&header, moves.packed()].concat()));
        let expected = if possible { Ok(game) } else { Err(Error::ReplayAltered) };
        prop_assert_eq!(opened.map(|replay| replay.end()), expected);
    }
}

#[test]
fn a_link_opens_from_inside_a_sentence() {
    let (word, replay) = (WON.trim(), Replay::decode(WON));
    for text in [
        format!("look https://example.org/#replay={word} nice"),
        format!("<https://example.org/%23replay={word}>."),
        format!("看：https://example.org/#replay={word}。"),
        format!("\"{word}\"\u{200b}"),
    ] {
        assert_eq!(Replay::decode(&text), replay, "{text}");
    }
}
