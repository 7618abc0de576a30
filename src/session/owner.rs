//! Which game is on the board. Every game that leaves it is reported, so none can be lost.

mod bots;
mod challenges;
mod controls;
mod time;
mod undo;

use super::{
    dash::Dash,
    event::Event,
    ghost::Rival,
    play::{Play, Status},
    record::{GameId, Record, Standing},
    settings::{Change, Settings},
    speed::Speed,
};
use crate::{
    error::Error,
    planner::{Autopilot, BotMaker, PlannerKind},
    random::{Random, Stream},
    replay::{Notes, Replay},
    rules::Game,
};

/// The live game, the replay being watched, and the settings and controls that they share.
///
/// ```
/// use wasm_snake::{rules::Direction, session::{Session, Settings}};
///
/// let mut session = Session::new(Settings::default(), 1)?;
/// session.steer(Direction::Down);
/// session.tick(0.0, || true);
/// session.restart();
/// session.undo();
/// assert_eq!(session.shown().game().moves().len(), 1);
/// # Ok::<(), wasm_snake::error::Error>(())
/// ```
pub struct Session {
    /// They can always be played. The live game may have begun under others.
    settings: Settings,
    live: Play,
    /// While there is a replay, it is what is shown and controlled, at a speed of its own.
    watched: Option<(Play, Speed)>,
    /// The game that an undo would bring back.
    undo: Option<Play>,
    /// It plays in place of the planner of the settings.
    bot: Option<BotMaker>,
    bot_failure: Option<Error>,
    dash: Dash,
    touch: bool,
    seeds: Random,
    last_id: GameId,
    events: Vec<Event>,
}

impl Session {
    /// A session whose game waits for a direction. Fresh seeds are drawn from `entropy`.
    ///
    /// # Errors
    /// When the settings cannot be played.
    pub fn new(settings: Settings, entropy: u32) -> Result<Self, Error> {
        let mut seeds = Random::new(Stream::Seeds, entropy);
        let game = deal(settings.with(&[])?, &mut seeds);
        Ok(Self {
            settings,
            live: Play::new(0, game, Notes::fresh(settings.pace)),
            watched: None,
            undo: None,
            bot: None,
            bot_failure: None,
            dash: Dash::default(),
            touch: false,
            seeds,
            last_id: 0,
            events: Vec::new(),
        })
    }

    /// The settings of the next game, with the speed of what is shown.
    pub fn settings(&self) -> Settings {
        let speed = self.watched.as_ref().map_or(self.settings.speed, |&(_, speed)| speed);
        Settings { speed, ..self.settings }
    }

    /// The game that is being played, even behind a replay.
    pub fn live(&self) -> &Play {
        &self.live
    }

    /// The replay being watched, or else the live game.
    pub fn shown(&self) -> &Play {
        self.watched.as_ref().map_or(&self.live, |(play, _)| play)
    }

    fn shown_mut(&mut self) -> &mut Play {
        self.watched.as_mut().map_or(&mut self.live, |(play, _)| play)
    }

    /// The live game, and then the one that an undo would bring back. No other can change again.
    pub fn held_games(&self) -> impl Iterator<Item = GameId> {
        std::iter::once(&self.live).chain(&self.undo).map(Play::id)
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Changes settings. Those that shape a game start a new one, still on autoplay if this one
    /// was, unless it has them already or waits behind a replay.
    ///
    /// # Errors
    /// As [`Settings::with`]. Nothing changes then.
    pub fn configure(&mut self, changes: &[Change]) -> Result<(), Error> {
        let (old, new) = (self.settings, self.settings().with(changes)?);
        self.settings = new;
        if let Some((_, speed)) = &mut self.watched {
            (*speed, self.settings.speed) = (new.speed, old.speed);
        }
        let autoplay = self.live.planner().is_some();
        let reshapes = changes.iter().any(|(setting, _)| setting.shapes_game());
        if reshapes && self.watched.is_none() && !new.allow(self.live.game(), self.live.pace()) {
            let play = self.dealt();
            self.switch_to(play);
            self.set_autoplay(autoplay);
        } else if autoplay && new.planner != old.planner {
            self.engage_planner();
        }
        Ok(())
    }

    /// Changes settings, and sets the live game aside for a new one that waits for a person.
    ///
    /// # Errors
    /// As [`Settings::with`]. Nothing changes then.
    pub fn new_game(&mut self, changes: &[Change]) -> Result<(), Error> {
        self.settings = self.settings.with(changes)?;
        let play = self.dealt();
        self.switch_to(play);
        Ok(())
    }

    /// Gives the live game up for a new one, still on autoplay if it was. A race or a replay
    /// starts over.
    pub fn restart(&mut self) {
        if let Some((replay, _)) = &mut self.watched {
            replay.resume();
            return replay.seek(0);
        }
        let autoplay = self.live.planner().is_some();
        self.undo_idle_handover();
        let play = match self.live.rival() {
            None => self.dealt(),
            rival => {
                let (game, notes) = (self.live.game().restarted(), Notes::fresh(self.live.pace()));
                Play::new(self.next_id(), game, notes).against(rival)
            }
        };
        let left = self.replace_live(play, Standing::GivenUp);
        self.offer_undo_of_restart(left);
        self.set_autoplay(autoplay);
    }

    /// Sets the live game aside for a saved one, paused, and takes up its settings.
    pub fn load(&mut self, saved: &Replay, autoplay: bool, rival: Option<Rival>) {
        let play = self.reopened(saved, autoplay, rival);
        self.switch_to(play);
    }

    /// Plays `replay` from its start, at the original speed. The live game waits behind it.
    pub fn watch(&mut self, replay: Replay) {
        if self.live.status() == Status::Playing {
            self.live.pause();
        }
        self.watched = Some((Play::watching(self.next_id(), replay), Speed::Original));
    }

    /// Closes the replay, and shows the live game again.
    pub fn stop_watching(&mut self) {
        self.watched = None;
    }

    fn next_id(&mut self) -> GameId {
        self.last_id += 1;
        self.last_id
    }

    fn dealt(&mut self) -> Play {
        let game = deal(self.settings, &mut self.seeds);
        Play::new(self.next_id(), game, Notes::fresh(self.settings.pace))
    }

    /// A saved game, paused.
    fn reopened(&mut self, saved: &Replay, autoplay: bool, rival: Option<Rival>) -> Play {
        let mut play = Play::new(self.next_id(), saved.end(), saved.notes().clone()).against(rival);
        if autoplay && play.game().outcome().is_none() {
            play.hand_to(Some(self.autopilot_for(play.game())));
        }
        play.running_ms = f64::INFINITY;
        play.pause();
        play
    }

    fn engage_planner(&mut self) {
        self.live.hand_to(Some(self.autopilot_for(self.live.game())));
    }

    fn autopilot_for(&self, game: &Game) -> Autopilot {
        match &self.bot {
            Some(make_bot) => Autopilot::for_bot(make_bot(), game),
            None => {
                let kind = self.settings.planner_for(game.variant());
                Autopilot::new(kind.build(game.position().board(), PlannerKind::DEFAULT_EFFORT))
            }
        }
    }

    /// Moves on to `play`, which the player has picked. The live game stays unfinished.
    fn switch_to(&mut self, play: Play) {
        self.take_up_settings_of(&play);
        (self.watched, self.undo) = (None, None);
        self.replace_live(play, Standing::Unfinished);
    }

    /// Makes the next game one of the same kind as `play`.
    fn take_up_settings_of(&mut self, play: &Play) {
        if !self.settings.allow(play.game(), play.pace()) || play.summary().daily().is_some() {
            self.settings = self.settings.fitted_to(play.game(), play.pace());
        }
    }

    /// Puts another game on the board, and returns the one that leaves with this `standing`.
    fn replace_live(&mut self, play: Play, standing: Standing) -> Play {
        let left = self.swap_live(play, standing, standing == Standing::GivenUp);
        self.events.push(Event::NewGame);
        left
    }

    /// The only place where the live game changes.
    fn swap_live(&mut self, play: Play, standing: Standing, may_score: bool) -> Play {
        let left = std::mem::replace(&mut self.live, play);
        if left.is_under_way() {
            let record =
                Record { standing, scores: may_score && left.has_score(), ..left.record() };
            self.events.push(Event::Recorded(record.into()));
        }
        left
    }
}

fn deal(settings: Settings, seeds: &mut Random) -> Game {
    // `expect` would add 3 KB to the page, to `Debug` the error's text.
    let Ok(variant) = settings.variant() else { unreachable!("the settings were checked") };
    Game::new(variant, settings.seed.unwrap_or_else(|| seeds.bits()))
}
