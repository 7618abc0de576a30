//! The class that a page drives.

use js_sys::{Array, Function, Number};
use wasm_bindgen::prelude::*;

use super::{
    arguments::{flag, number, refuse, text},
    canvas::Canvas,
    clock, options,
    values::{StatusName, object},
};
use crate::{
    draw::{Look, Painter},
    error::Error,
    planner::Planner,
    play::{Play, Settings, Speed},
    replay::{self, Replay},
    rules::Direction,
    typed::Named,
};

/// The time in a frame for moves and planning, at `rate` moves a second.
fn work_ms(rate: f64) -> f64 {
    match rate {
        ..=60.0 => 3.0,
        ..=1e6 => 13.0,
        // Flat out, few frames are drawn, and any wait for the next one would be wasted.
        _ => 20.0,
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = queueMicrotask)]
    fn queue_microtask(callback: &Function);
}

fn fresh_seed() -> u32 {
    getrandom::u32().expect("browsers have a source of random numbers")
}

/// A game of Snake on a canvas. It adds no listener and no timer: call `tick` on each animation
/// frame, and pass it the player's input. Bad arguments throw a `SnakeError`.
#[wasm_bindgen]
pub struct SnakeGame {
    live: Play,
    /// While there is one, it is what is shown, read and controlled, and the live game waits.
    watched: Option<Play>,
    painter: Painter,
    canvas: Canvas,
    on_change: Option<Function>,
}

#[wasm_bindgen]
impl SnakeGame {
    /// A game that waits for a direction. Until `resize`, it fits the size that the canvas has now.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Self, Error> {
        let canvas = Canvas::new(canvas)?;
        let (settings, look) = options::read(&options, Settings::default(), Look::default())?;
        let mut painter = Painter::new(look);
        let (width, height) = canvas.size();
        painter.set_room(width, height);
        let live = Play::new(settings, fresh_seed())?;
        Ok(Self { live, watched: None, painter, canvas, on_change: None })
    }

    /// Throws what the constructor would throw for these options, and makes no game.
    pub fn check(
        #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    ) -> Result<(), Error> {
        let (settings, _) = options::read(options, Settings::default(), Look::default())?;
        settings.planner.check(settings.variant())
    }

    /// Changes options, all or none. Another mode, board, pace or seed starts a new game.
    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    ) -> Result<(), Error> {
        let shown = Settings { speed: self.shown().settings().speed, ..self.live.settings() };
        let (mut settings, look) = options::read(options, shown, self.painter.look)?;
        let speed = settings.speed;
        if self.watched.is_some() {
            settings.speed = self.live.settings().speed;
        }
        self.live.configure(settings, fresh_seed())?;
        self.painter.look = look;
        self.cut().set_speed(speed);
        Ok(())
    }

    /// Sizes the canvas to fill as much of this room, in CSS pixels, as whole cells can.
    pub fn resize(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number", js_name = pixelRatio)]
        pixel_ratio: &JsValue,
    ) -> Result<(), Error> {
        let width = number("width", width, 0.0..=1e6)?;
        let height = number("height", height, 0.0..=1e6)?;
        let ratio = number("pixel ratio", pixel_ratio, 0.01..=100.0)?;
        self.canvas.pixel_ratio = ratio;
        self.painter.set_room((width * ratio) as usize, (height * ratio) as usize);
        self.change();
        Ok(())
    }

    /// Plays and draws the frame at `now`, the time that `requestAnimationFrame` passes. Returns
    /// false when nothing will change until the next command, so that the loop can rest.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    ) -> Result<bool, Error> {
        let now = number("time", now, 0.0..=Number::MAX_SAFE_INTEGER)?;
        let play = self.watched.as_mut().unwrap_or(&mut self.live);
        // Most frames never ask the time, so the work is timed from the first asking.
        let (allowed, mut began) = (work_ms(play.rate()), None);
        let playing = play.tick(now, || {
            let time = clock();
            time - *began.get_or_insert(time) < allowed
        });
        Ok(self.painter.paint(play.frame(), now, &mut self.canvas) || playing)
    }

    /// Calls `listener` just after each command, to wake a resting loop. It replaces any other.
    #[wasm_bindgen(js_name = onChange)]
    pub fn on_change(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "() => void")] listener: JsValue,
    ) -> Result<(), Error> {
        let refusal = |value| refuse("listener", &value, "a function");
        self.on_change = Some(listener.dyn_into().map_err(refusal)?);
        Ok(())
    }

    /// Queues a turn, or starts a waiting game. Up to three turns wait, and reversals are ignored.
    pub fn steer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<(), Error> {
        let direction = Direction::from_name(&text(direction))?;
        self.change().steer(direction);
        Ok(())
    }

    /// Presses or releases the dash, which lasts at least 300 ms.
    #[wasm_bindgen(js_name = setDash)]
    pub fn set_dash(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] held: &JsValue,
    ) -> Result<(), Error> {
        let held = flag("dash", held)?;
        self.change().hold_dash(held);
        Ok(())
    }

    /// Hands the snake to the planner, or takes it back and holds it until the first direction.
    #[wasm_bindgen(js_name = setAutoplay)]
    pub fn set_autoplay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) -> Result<(), Error> {
        let on = flag("autoplay", on)?;
        self.change().set_autoplay(on);
        Ok(())
    }

    /// Pauses.
    pub fn pause(&mut self) {
        self.change().pause();
    }

    /// Goes on after a pause. A replay at its end starts over.
    pub fn resume(&mut self) {
        self.change().resume();
    }

    /// Says that the player has left: a person's moving snake pauses, and autoplay goes on.
    #[wasm_bindgen(js_name = lookAway)]
    pub fn look_away(&mut self) {
        self.change().look_away();
    }

    /// Starts a new game, still on autoplay if this one was. A replay starts over.
    pub fn restart(&mut self) {
        self.cut().restart(fresh_seed());
    }

    /// Pauses autoplay or a replay, and has the coming frames make one more move. Calls before
    /// that move count as one.
    pub fn step(&mut self) {
        self.change().step();
    }

    /// The game so far, or the replay being watched, as text for `load` and `watch`.
    pub fn save(&self) -> Result<String, Error> {
        self.shown().replay().encode()
    }

    /// Replaces the game with a saved one, paused, and on autoplay if asked.
    pub fn load(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] autoplay: JsValue,
    ) -> Result<(), Error> {
        let autoplay = !autoplay.is_undefined() && flag("autoplay", &autoplay)?;
        self.live = Play::restored(self.live.settings(), &Replay::decode(&text(saved))?, autoplay);
        self.stop_watching();
        Ok(())
    }

    /// Plays a replay, or a link to one, at the original speed. The game waits behind it.
    pub fn watch(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] replay: &JsValue,
    ) -> Result<(), Error> {
        let replay = Replay::decode(&text(replay))?;
        self.live.set_aside();
        let settings = Settings { speed: Speed::Original, ..self.live.settings() };
        self.watched = Some(Play::watching(settings, replay));
        self.cut();
        Ok(())
    }

    /// Shows the replay after this many moves, or at its end if it has fewer.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
    ) -> Result<(), Error> {
        let moves = number("move", moves, 0.0..=f64::INFINITY)?;
        self.cut().seek(moves as usize);
        Ok(())
    }

    /// Closes the replay and shows the game again.
    #[wasm_bindgen(js_name = stopWatching)]
    pub fn stop_watching(&mut self) {
        self.watched = None;
        self.cut();
    }

    /// The board as it is now.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        let position = self.shown().game().position();
        let body: Array = position.body().iter().copied().map(JsValue::from).collect();
        object(&[
            ("status", self.status().into()),
            ("autoplay", self.autoplay().into()),
            ("width", position.grid().width().into()),
            ("height", position.grid().height().into()),
            ("body", body.into()),
            ("food", position.food().map_or(JsValue::NULL, JsValue::from)),
            ("moves", self.moves().into()),
        ])
    }

    /// What the shown game is played under.
    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn setup(&self) -> JsValue {
        let settings = self.shown().settings();
        object(&[
            ("mode", settings.mode.name().into()),
            ("board", settings.grid().to_string().into()),
            ("pace", settings.pace.name().into()),
            ("seed", self.shown().game().seed().into()),
            ("planner", settings.planner.name().into()),
            (
                "speed",
                match settings.speed {
                    Speed::Original => "original".into(),
                    Speed::PerSecond(rate) => rate.into(),
                    Speed::Max => "max".into(),
                },
            ),
        ])
    }

    /// What the game is doing. After a takeover it is `ready` again.
    #[wasm_bindgen(getter, unchecked_return_type = "Status")]
    pub fn status(&self) -> StatusName {
        self.shown().status().into()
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

    /// The number of cells on the board.
    #[wasm_bindgen(getter)]
    pub fn cells(&self) -> usize {
        self.shown().game().position().grid().area()
    }

    /// The moves so far, a fatal one included.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> usize {
        self.shown().game().moves().len()
    }

    /// Moves a second, now.
    #[wasm_bindgen(getter)]
    pub fn rate(&self) -> f64 {
        self.shown().rate()
    }

    /// Whether a person's snake is dashing.
    #[wasm_bindgen(getter)]
    pub fn dashing(&self) -> bool {
        self.shown().is_dashing()
    }

    /// Whether the planner is steering.
    #[wasm_bindgen(getter)]
    pub fn autoplay(&self) -> bool {
        self.shown().planner().is_some()
    }

    /// Whether the planner will win from here, wherever the food appears.
    #[wasm_bindgen(getter)]
    pub fn assured(&self) -> bool {
        self.shown().planner().is_some_and(Planner::is_assured)
    }

    /// Whether autoplay has had any part in this game.
    #[wasm_bindgen(getter)]
    pub fn assisted(&self) -> bool {
        self.shown().is_assisted()
    }

    /// The number of moves in the replay being watched, if one is.
    #[wasm_bindgen(getter, js_name = replayMoves)]
    pub fn replay_moves(&self) -> Option<usize> {
        self.shown().watched().map(|replay| replay.moves().len())
    }

    /// The size in bytes of the largest replay that is accepted.
    #[wasm_bindgen(getter, js_name = maxReplayBytes)]
    pub fn max_replay_bytes() -> usize {
        replay::MAX_TEXT_BYTES
    }
}

impl SnakeGame {
    fn shown(&self) -> &Play {
        self.watched.as_ref().unwrap_or(&self.live)
    }

    /// The shown game, for a command.
    fn change(&mut self) -> &mut Play {
        if let Some(listener) = &self.on_change {
            // Deferred, because the game is borrowed now and the listener may well read it.
            queue_microtask(listener);
        }
        self.watched.as_mut().unwrap_or(&mut self.live)
    }

    /// As [`Self::change`], for a command after which nothing should glide.
    fn cut(&mut self) -> &mut Play {
        self.painter.cut();
        self.change()
    }
}
