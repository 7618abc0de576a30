//! The class that a page drives, and its commands.

use js_sys::Number;
use wasm_bindgen::prelude::*;

use super::{
    arguments::{flag, number, text},
    canvas::Canvas,
    clock,
    function_bot::FunctionBot,
    listeners::{Listeners, listener},
    options::Options,
};
use crate::{
    draw::{Look, Painter},
    error::Error,
    planner::{BotMaker, PlannerKind},
    replay::Replay,
    rules::Direction,
    session::{GameId, Rival, Session, Settings},
    typed::Named,
};

/// The game on show, and the planner that steers it.
type Subject = (GameId, Option<PlannerKind>);

/// The time in a frame for moves and planning, at `rate` moves a second.
fn work_ms(rate: f64) -> f64 {
    match rate {
        ..=60.0 => 1.5,
        ..=1e6 => 13.0,
        // Flat out, few frames are drawn, and any wait for the next one would be wasted.
        _ => 20.0,
    }
}

/// A game of Snake on a canvas. It adds no listener and no timer: call `tick` on each animation
/// frame, and pass it the player's input. Bad arguments throw a `SnakeError`.
#[wasm_bindgen]
pub struct SnakeGame {
    pub(super) session: Session,
    pub(super) painter: Painter,
    canvas: Option<Canvas>,
    pub(super) bot: Option<FunctionBot>,
    listeners: Listeners,
}

#[wasm_bindgen]
impl SnakeGame {
    /// A game that waits for a direction. Until `resize`, it fits the size that the canvas has now.
    /// With `null` for a canvas it draws nothing, and runs in Node too.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement | null")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Self, Error> {
        let canvas = (!canvas.is_null()).then(|| Canvas::new(canvas)).transpose()?;
        let options = Options::read(&options)?;
        let entropy = getrandom::u32().ok().expect_throw("a source of random numbers");
        let session = Session::new(Settings::default().with(&options.changes)?, entropy)?;
        let mut painter = Painter::new(Look::default());
        if let Some((width, height)) = canvas.as_ref().map(Canvas::size) {
            painter.set_room(width, height);
        }
        let mut game =
            Self { session, painter, canvas, bot: None, listeners: Listeners::default() };
        game.apply_switches(&options);
        Ok(game)
    }

    /// Throws what the constructor would throw for these options, and makes no game.
    pub fn check(
        #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    ) -> Result<(), Error> {
        Settings::default().with(&Options::read(options)?.changes).map(drop)
    }

    /// Changes options, all or none. Another mode, board, pace, rule or seed starts a new game, or
    /// during a replay waits for the next one.
    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    ) -> Result<(), Error> {
        let options = Options::read(options)?;
        self.command(|session| session.configure(&options.changes))?;
        self.apply_switches(&options);
        Ok(())
    }

    /// Changes options, and sets the game aside for a new one that waits for a direction.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<(), Error> {
        let options = Options::read(&options)?;
        self.command(|session| session.new_game(&options.changes))?;
        self.apply_switches(&options);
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
        if let Some(canvas) = &mut self.canvas {
            canvas.pixel_ratio = ratio;
        }
        self.painter.set_room((width * ratio) as usize, (height * ratio) as usize);
        self.command(|_| ());
        Ok(())
    }

    /// Plays and draws the frame at `now`, the time that `requestAnimationFrame` passes. Returns
    /// false when nothing will change until the next command, so that the loop can rest.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    ) -> Result<bool, Error> {
        let now = number("time", now, 0.0..=Number::MAX_SAFE_INTEGER)?;
        // Most frames never ask the time, so the work is timed from the first asking.
        let (allowed, mut began) = (work_ms(self.session.rate()), None);
        let playing = self.session.tick(now, || {
            let time = clock();
            time - *began.get_or_insert(time) < allowed
        });
        self.listeners.report(self.session.take_events());
        if let Some(error) = self.bot_failure() {
            self.listeners.report_bot_failure(error);
        }
        let paint = |canvas| self.painter.paint(self.session.frame(), now, canvas);
        Ok(self.canvas.as_mut().is_some_and(paint) || playing)
    }

    /// Makes moves at once, with no clock: this many, or else all. Returns how many it made.
    /// Autoplay and replays move even while paused. A person's snake must be moving, and makes one
    /// at most. Throws if a bot fails.
    pub fn advance(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] moves: JsValue,
    ) -> Result<usize, JsValue> {
        let all = f64::INFINITY;
        let moves = if moves.is_undefined() { all } else { number("moves", &moves, 0.0..=all)? };
        let made = self.command(|session| session.advance(moves as usize));
        self.bot_failure().map_or(Ok(made), Err)
    }

    /// Calls `listener` just after each command, to wake a resting loop. It replaces any other.
    #[wasm_bindgen(js_name = onChange)]
    pub fn on_change(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "() => void", js_name = listener)] value: JsValue,
    ) -> Result<(), Error> {
        self.listeners.on_change = Some(listener(value)?);
        Ok(())
    }

    /// Adds a listener for what happens in the game. It is called just after the command or tick.
    #[wasm_bindgen(js_name = onEvent)]
    pub fn on_event(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(event: GameEvent) => void", js_name = listener)]
        value: JsValue,
    ) -> Result<(), Error> {
        self.listeners.on_event.push(listener(value)?);
        Ok(())
    }

    /// Queues a turn. Up to three wait, and reversals are ignored. A waiting or paused snake sets off
    /// that way at once, unless it would crash while another way would not.
    pub fn steer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<(), Error> {
        let direction = Direction::from_name(&text(direction))?;
        self.command(|session| session.steer(direction));
        Ok(())
    }

    /// Presses or releases the dash, which lasts at least 300 ms.
    #[wasm_bindgen(js_name = setDash)]
    pub fn set_dash(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] held: &JsValue,
    ) -> Result<(), Error> {
        let held = flag("dash", held)?;
        self.command(|session| session.hold_dash(held));
        Ok(())
    }

    /// Hands the snake to the planner, or takes it back and holds it until the first direction.
    #[wasm_bindgen(js_name = setAutoplay)]
    pub fn set_autoplay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) -> Result<(), Error> {
        let on = flag("autoplay", on)?;
        self.command(|session| session.set_autoplay(on));
        Ok(())
    }

    /// What an autoplay button does. After the end it starts a new game. A person's game goes over
    /// after a moment, and no faster than the original speed, so that they can take it back.
    #[wasm_bindgen(js_name = toggleAutoplay)]
    pub fn toggle_autoplay(&mut self) {
        self.command(Session::toggle_autoplay);
    }

    /// Resumes if the game is `stopped`, and otherwise pauses.
    #[wasm_bindgen(js_name = togglePause)]
    pub fn toggle_pause(&mut self) {
        self.command(Session::toggle_pause);
    }

    /// Pauses.
    pub fn pause(&mut self) {
        self.command(Session::pause);
    }

    /// Goes on after a pause. A replay at its end starts over.
    pub fn resume(&mut self) {
        self.command(Session::resume);
    }

    /// Says that the player has left: a person's moving snake pauses, and autoplay goes on.
    #[wasm_bindgen(js_name = lookAway)]
    pub fn look_away(&mut self) {
        self.command(Session::look_away);
    }

    /// Starts a new game, still on autoplay if this one was. A race or a replay starts over.
    pub fn restart(&mut self) {
        self.painter.cut();
        self.command(Session::restart);
    }

    /// Brings back, paused, the game that was restarted or handed to autoplay, if `canUndo`.
    pub fn undo(&mut self) {
        self.command(Session::undo);
    }

    /// Pauses autoplay or a replay, and has the coming frames make one more move. Calls before
    /// that move count as one.
    pub fn step(&mut self) {
        self.command(Session::step);
    }

    /// The game so far, or the replay being watched, as text for `load` and `watch`.
    pub fn save(&self) -> Result<String, Error> {
        self.session.shown().replay().encode()
    }

    /// Sets the game aside for a saved one, paused. It is on autoplay or in a race if asked.
    pub fn load(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] autoplay: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rival: JsValue,
    ) -> Result<(), Error> {
        self.load_by(Session::load, saved, &autoplay, &rival)
    }

    /// As `load`, but the game waits for `undo`. It lets an Undo button outlast a reload.
    #[wasm_bindgen(js_name = loadUndo)]
    pub fn load_undo(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] autoplay: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string | null")] rival: JsValue,
    ) -> Result<(), Error> {
        self.load_by(Session::load_undo, saved, &autoplay, &rival)
    }

    /// Plays a replay, or a link to one, at the original speed. The game waits behind it.
    pub fn watch(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] replay: &JsValue,
    ) -> Result<(), Error> {
        let replay = Replay::decode(&text(replay))?;
        self.command(|session| session.watch(replay));
        Ok(())
    }

    /// Sets the game aside for a race against a replay, from its start, or against `"autoplay"`, from
    /// the start of the game on show.
    #[wasm_bindgen(js_name = startRace)]
    pub fn start_race(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] rival: &JsValue,
    ) -> Result<(), Error> {
        let rival = Rival::decode(&text(rival))?;
        self.command(|session| session.race(rival));
        Ok(())
    }

    /// Sets the game aside, and goes on from the replay as it is shown, as practice.
    #[wasm_bindgen(js_name = playFromHere)]
    pub fn play_from_here(&mut self) {
        self.command(Session::play_from_here);
    }

    /// Shows the replay after this many moves, or at its end if it has fewer.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
    ) -> Result<(), Error> {
        let moves = number("move", moves, 0.0..=f64::INFINITY)?;
        self.painter.cut();
        self.command(|session| session.seek(moves as usize));
        Ok(())
    }

    /// Closes the replay and shows the game again.
    #[wasm_bindgen(js_name = stopWatching)]
    pub fn stop_watching(&mut self) {
        self.command(Session::stop_watching);
    }
}

impl SnakeGame {
    fn command<T>(&mut self, run: impl FnOnce(&mut Session) -> T) -> T {
        let before = self.subject();
        let result = run(&mut self.session);
        self.finish_command(before);
        result
    }

    fn load_by(
        &mut self,
        load: fn(&mut Session, &Replay, bool, Option<Rival>),
        saved: &JsValue,
        autoplay: &JsValue,
        rival: &JsValue,
    ) -> Result<(), Error> {
        let autoplay = !autoplay.is_undefined() && flag("autoplay", autoplay)?;
        let saved = Replay::decode(&text(saved))?;
        let rival =
            (!rival.is_null_or_undefined()).then(|| Rival::decode(&text(rival))).transpose()?;
        self.command(|session| load(session, &saved, autoplay, rival));
        Ok(())
    }

    #[inline(never)]
    fn subject(&self) -> Subject {
        let shown = self.session.shown();
        (shown.id(), shown.planner().and(Some(self.session.settings().planner)))
    }

    /// It is apart from [`Self::command`], of which every command has its own copy.
    fn finish_command(&mut self, before: Subject) {
        if self.subject() != before {
            self.painter.cut();
        }
        self.listeners.report_command(self.session.take_events());
    }

    fn apply_switches(&mut self, options: &Options) {
        self.painter.look = options.look(self.painter.look);
        if let Some(touch) = options.touch {
            self.session.set_touch(touch);
        }
        if let Some(bot) = &options.bot {
            let maker = |bot: FunctionBot| -> BotMaker { Box::new(move || Box::new(bot.clone())) };
            self.session.set_bot(bot.clone().map(maker));
            self.bot.clone_from(bot);
        }
    }

    fn bot_failure(&mut self) -> Option<JsValue> {
        Some(self.bot.as_ref()?.explain(self.session.take_bot_failure()?))
    }
}
