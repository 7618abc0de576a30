//! What a page can read of a [`SnakeGame`].

use wasm_bindgen::prelude::*;

use super::{
    arguments::text,
    snake_game::SnakeGame,
    values::{StatusName, list, object, or_null, snapshot},
};
use crate::{
    draw,
    replay::{self, Player, Replay},
    session::{Play, Setting},
    typed::Named,
};

#[wasm_bindgen]
impl SnakeGame {
    /// The board as it is now.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        let shown = self.shown();
        snapshot(shown.game().position(), self.moves(), shown.status(), self.autoplay())
    }

    /// What the shown game is played under.
    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn setup(&self) -> JsValue {
        let (shown, settings) = (self.shown(), self.session.settings());
        let (variant, rules) = (shown.game().variant(), shown.game().variant().rules());
        let bot = self.bot.as_ref().map(|bot| JsValue::from(&bot.function));
        object(&[
            ("mode", variant.mode().name().into()),
            ("board", variant.grid().to_string().into()),
            ("pace", shown.pace().name().into()),
            ("edges", rules.edges.name().into()),
            ("obstacles", rules.obstacles.name().into()),
            ("foods", rules.foods.count().into()),
            ("seed", shown.game().seed().into()),
            ("planner", bot.unwrap_or_else(|| settings.planner.name().into())),
            ("speed", settings.speed.into()),
        ])
    }

    /// The options of the next game, as text. Those that are left open are `null`.
    #[wasm_bindgen(unchecked_return_type = "Chosen")]
    pub fn options(&self) -> JsValue {
        each_setting(|setting| or_null(self.session.settings().get(setting)))
    }

    /// Each option that a link can set, in an order in which they can be set one at a time, with its
    /// values if they are few. The default comes first.
    #[wasm_bindgen(unchecked_return_type = "Choices")]
    pub fn choices() -> JsValue {
        each_setting(|setting| list(setting.choices()))
    }

    /// The speeds to offer for autoplay or for the replay being watched, slowest first.
    #[wasm_bindgen(unchecked_return_type = "Speed[]")]
    pub fn speeds(&self) -> JsValue {
        list(self.session.speeds())
    }

    /// How far the game has got, or how the replay being watched ends.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        self.shown().summary().into()
    }

    /// The directions in which the snake can move without crashing or reversing.
    #[wasm_bindgen(unchecked_return_type = "Direction[]")]
    pub fn ways(&self) -> JsValue {
        list(self.shown().game().position().legal_moves().map(|it| it.direction.name()))
    }

    /// With `showPlan`: why the planner makes the next move from the board that was last drawn.
    #[wasm_bindgen(getter, unchecked_return_type = "string | null")]
    pub fn reason(&self) -> JsValue {
        or_null(self.painter.reason().map(Named::name))
    }

    /// Whether the planner's marks are drawn.
    #[wasm_bindgen(getter, js_name = showPlan)]
    pub fn show_plan(&self) -> bool {
        self.painter.look.show_plan
    }

    /// The marks that `showPlan` draws for the chosen planner.
    #[wasm_bindgen(unchecked_return_type = "Mark[]")]
    pub fn legend(&self) -> JsValue {
        let marks = draw::legend(self.session.settings().planner, self.shown().game().mode());
        list(marks.map(|mark| {
            object(&[
                ("name", mark.name.into()),
                ("color", mark.color.into()),
                ("shape", mark.shape.into()),
            ])
        }))
    }

    /// How the race stands, if the game on show is one.
    #[wasm_bindgen(unchecked_return_type = "Race | null")]
    pub fn race(&self) -> JsValue {
        or_null(self.shown().race())
    }

    /// The game that is being played, even behind a replay, as a store keeps it.
    #[wasm_bindgen(unchecked_return_type = "GameRecord")]
    pub fn record(&self) -> JsValue {
        self.session.live().record().into()
    }

    /// The `id` of the live game, and then that of the game which `undo` would bring back.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn ids(&self) -> JsValue {
        list(self.session.held_games())
    }

    /// The width of the board's picture divided by its height.
    #[wasm_bindgen(getter)]
    pub fn aspect(&self) -> f64 {
        draw::aspect(self.shown().game())
    }

    /// What the game is doing. After a takeover it is `ready` again.
    #[wasm_bindgen(getter, unchecked_return_type = "Status")]
    pub fn status(&self) -> StatusName {
        self.shown().status().into()
    }

    /// Who moves the snake on show.
    #[wasm_bindgen(getter, unchecked_return_type = "Driver")]
    pub fn driver(&self) -> JsValue {
        match self.shown() {
            shown if shown.has_person() => "person",
            shown if shown.watched().is_some() => "replay",
            _ => "autoplay",
        }
        .into()
    }

    /// Whether the game is paused, or is a replay at its end.
    #[wasm_bindgen(getter)]
    pub fn stopped(&self) -> bool {
        self.session.is_stopped()
    }

    /// Whether `undo` would bring a game back.
    #[wasm_bindgen(getter, js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.session.can_undo()
    }

    /// The snake's length.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.shown().game().position().length()
    }

    /// How many times the snake has eaten.
    #[wasm_bindgen(getter)]
    pub fn meals(&self) -> usize {
        self.shown().game().meals()
    }

    /// The number of open cells, which is the length that wins.
    #[wasm_bindgen(getter)]
    pub fn cells(&self) -> usize {
        self.shown().game().position().board().area()
    }

    /// The moves so far, a fatal one included.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> usize {
        self.shown().game().moves().len()
    }

    /// Moves a second, now.
    #[wasm_bindgen(getter)]
    pub fn rate(&self) -> f64 {
        self.session.rate()
    }

    /// Whether a person's snake is dashing.
    #[wasm_bindgen(getter)]
    pub fn dashing(&self) -> bool {
        self.session.is_dashing()
    }

    /// Whether the planner is steering.
    #[wasm_bindgen(getter)]
    pub fn autoplay(&self) -> bool {
        self.shown().planner().is_some()
    }

    /// Whether the planner will win from here, wherever the food appears.
    #[wasm_bindgen(getter)]
    pub fn assured(&self) -> bool {
        self.shown().is_assured()
    }

    /// Whether autoplay has made a move in this game.
    #[wasm_bindgen(getter)]
    pub fn assisted(&self) -> bool {
        self.shown().player() == Player::Autoplay
    }

    /// The number of moves in the replay being watched, if one is.
    #[wasm_bindgen(getter, js_name = replayMoves)]
    pub fn replay_moves(&self) -> Option<usize> {
        self.shown().watched().map(|replay| replay.moves().len())
    }

    /// Whether the replay `later` is the game of `earlier`, as it was or played on.
    pub fn continues(
        #[wasm_bindgen(unchecked_param_type = "string")] later: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] earlier: &JsValue,
    ) -> bool {
        let [later, earlier] = [later, earlier].map(|replay| Replay::decode(&text(replay)).ok());
        later.zip(earlier).is_some_and(|(later, earlier)| later.continues(&earlier))
    }

    /// The size in bytes of the largest replay that is accepted.
    #[wasm_bindgen(getter, js_name = maxReplayBytes)]
    pub fn max_replay_bytes() -> usize {
        replay::MAX_TEXT_BYTES
    }
}

impl SnakeGame {
    fn shown(&self) -> &Play {
        self.session.shown()
    }
}

fn each_setting(value: impl Fn(Setting) -> JsValue) -> JsValue {
    object(&Vec::from_iter(Setting::ALL.iter().map(|&setting| (setting.name(), value(setting)))))
}
