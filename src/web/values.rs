//! Rust values as JavaScript receives them.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::{
    error::Error,
    rules::{Cell, Outcome, Position},
    session::{Event, Medal, Race, Record, Speed, Status, Summary},
    typed::Named,
};

/// Crosses to JavaScript as a number, so reading it on every frame decodes no text.
#[wasm_bindgen(skip_typescript)]
#[derive(Clone, Copy)]
pub enum StatusName {
    Ready = "ready",
    Playing = "playing",
    Paused = "paused",
    Won = "won",
    Dead = "dead",
    Stalled = "stalled",
}

impl From<Status> for StatusName {
    fn from(status: Status) -> Self {
        match status {
            Status::Ready => Self::Ready,
            Status::Playing => Self::Playing,
            Status::Paused => Self::Paused,
            Status::Over(Outcome::Won) => Self::Won,
            Status::Over(Outcome::Dead) => Self::Dead,
            Status::Over(Outcome::Stalled) => Self::Stalled,
        }
    }
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).expect_throw("a new object takes any field");
    }
    object.into()
}

impl From<Cell> for JsValue {
    fn from(cell: Cell) -> Self {
        Array::of2(&cell.x.into(), &cell.y.into()).into()
    }
}

pub fn list<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}

pub fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}

/// The `Snapshot` of `types.d.ts`.
pub fn snapshot(position: &Position, moves: usize, status: Status, autoplay: bool) -> JsValue {
    object(&[
        ("status", StatusName::from(status).into()),
        ("autoplay", autoplay.into()),
        ("width", position.grid().width().into()),
        ("height", position.grid().height().into()),
        ("edges", position.board().edges().name().into()),
        ("obstacles", list(position.board().obstacles())),
        ("body", list(position.body().iter().copied())),
        ("food", or_null(position.food())),
        ("foods", list(position.foods().iter().copied())),
        ("moves", moves.into()),
    ])
}

impl From<Speed> for JsValue {
    fn from(speed: Speed) -> Self {
        match speed {
            Speed::PerSecond(rate) => rate.into(),
            named => named.to_string().into(),
        }
    }
}

impl From<Summary> for JsValue {
    fn from(summary: Summary) -> Self {
        let (medal, next) = summary.medals();
        let goal = |(medal, length): (Medal, usize)| {
            object(&[("medal", medal.name().into()), ("length", length.into())])
        };
        object(&[
            ("category", summary.category().into()),
            ("seed", summary.seed.into()),
            ("player", summary.player.name().into()),
            ("length", summary.length.into()),
            ("cells", summary.cells.into()),
            ("moves", summary.moves.into()),
            ("outcome", or_null(summary.outcome.map(Outcome::name))),
            ("daily", or_null(summary.daily().map(|daily| daily.to_string()))),
            ("medal", or_null(medal.map(Medal::name))),
            ("goal", or_null(next.map(goal))),
        ])
    }
}

impl From<Race> for JsValue {
    fn from(race: Race) -> Self {
        let result = race.result.map(|order| ["lost", "tied", "won"][(order as i8 + 1) as usize]);
        object(&[
            ("rival", race.rival.name().into()),
            ("lead", or_null(race.lead)),
            ("length", race.length.into()),
            ("moves", or_null(race.moves)),
            ("result", or_null(result)),
        ])
    }
}

impl From<Record> for JsValue {
    fn from(record: Record) -> Self {
        object(&[
            ("id", record.id.into()),
            ("replay", or_null(record.replay.encode().ok())),
            ("autoplay", record.autoplay.into()),
            ("rival", or_null(record.rival.and_then(|rival| rival.encode().ok()))),
            ("standing", record.standing.name().into()),
            ("scores", record.scores.into()),
            ("summary", record.summary.into()),
        ])
    }
}

impl From<Event> for JsValue {
    fn from(event: Event) -> Self {
        let of_type = |name: &str| ("type", name.into());
        match event {
            Event::NewGame => object(&[of_type("new-game")]),
            Event::Ate(length) => object(&[of_type("ate"), ("length", length.into())]),
            Event::Ended(outcome, length) => object(&[
                of_type("ended"),
                ("outcome", outcome.name().into()),
                ("length", length.into()),
            ]),
            Event::Dashed => object(&[of_type("dashed")]),
            Event::Recorded(record) => object(&[of_type("recorded"), ("record", (*record).into())]),
            Event::Changed => object(&[of_type("changed")]),
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let details = match &error {
            Error::BadValue { name, value, allowed } => object(&[
                ("setting", (*name).into()),
                ("value", value.into()),
                ("allowed", allowed.into()),
            ]),
            Error::NeedsEvenSide { planner, board } => {
                object(&[("planner", (*planner).into()), ("board", board.into())])
            }
            Error::NeedsClearBoard { planner } => object(&[("planner", (*planner).into())]),
            Error::NoRoomForObstacles { board, least_side } => {
                object(&[("board", board.into()), ("side", least_side.to_string().into())])
            }
            Error::BotFailed { seed, at_move, .. } => {
                object(&[("seed", seed.to_string().into()), ("move", at_move.to_string().into())])
            }
            Error::ReplayTooLarge { megabytes } => {
                object(&[("megabytes", megabytes.to_string().into())])
            }
            _ => object(&[]),
        };
        let fields =
            [("name", "SnakeError".into()), ("code", error.code().into()), ("details", details)];
        Object::assign(&js_sys::Error::new(&error.to_string()), object(&fields).unchecked_ref())
            .into()
    }
}
