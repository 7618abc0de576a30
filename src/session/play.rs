//! One game, and the person, planner or replay that moves it.

use super::{
    clock::Clock,
    event::Event,
    ghost::{Ghost, Race, Rival},
    person::{Person, is_blunder},
    record::{GameId, Record, Standing, Summary},
};
use crate::{
    error::Error,
    planner::{Autopilot, Planner},
    replay::{Notes, Player, Replay},
    rules::{Direction, Game, Moves, Outcome, Pace},
};

/// What a game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waiting for a person's direction.
    Ready,
    /// Under way.
    Playing,
    /// Paused.
    Paused,
    /// Ended.
    Over(Outcome),
}

enum Driver {
    Person(Person),
    Planner(Autopilot),
    /// A replay, and how it ends.
    Replay(Box<(Replay, Summary)>),
}

/// A game in time. Only its [`Session`](super::Session) can change it.
pub struct Play {
    id: GameId,
    game: Game,
    pace: Pace,
    player: Player,
    driver: Driver,
    ghost: Option<Ghost>,
    /// What assured the win when a planner last let go. The next move ends it.
    proof: Vec<Moves>,
    pub(super) clock: Clock,
    /// For how long the snake has been moving, whoever steered. A saved game counts as long.
    pub(super) running_ms: f64,
    paused: bool,
    /// A single move is being made, although the game is paused.
    stepping: bool,
}

impl Play {
    /// `game` in a person's hands, as `notes` describe it.
    pub(super) fn new(id: GameId, game: Game, notes: Notes) -> Self {
        let Notes { pace, player, waiting, proof } = notes;
        let (driver, clock) = (Driver::Person(Person::new(waiting)), Clock::default());
        Self {
            id,
            game,
            pace,
            player,
            driver,
            ghost: None,
            proof,
            clock,
            running_ms: 0.0,
            paused: false,
            stepping: false,
        }
    }

    /// The same game, as a race if there is a `rival` and it had the same start.
    pub(super) fn against(self, rival: Option<Rival>) -> Self {
        Self { ghost: rival.and_then(|rival| Ghost::new(&self.game, rival)), ..self }
    }

    /// A replay, playing from its start.
    pub(super) fn watching(id: GameId, replay: Replay) -> Self {
        let mut play = Self::new(id, replay.start(), replay.notes().clone());
        let end = Summary::of(&replay.end(), play.pace, play.player);
        play.driver = Driver::Replay(Box::new((replay, end)));
        play.seek(0);
        play
    }

    /// Which game it is.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The pace that it is set to.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Whose game it is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// What the game is doing.
    pub fn status(&self) -> Status {
        match (self.game.outcome(), &self.driver) {
            (Some(outcome), _) => Status::Over(outcome),
            _ if self.paused => Status::Paused,
            (_, Driver::Person(person)) if person.waiting => Status::Ready,
            _ => Status::Playing,
        }
    }

    /// Whether a person has the controls.
    pub fn has_person(&self) -> bool {
        matches!(self.driver, Driver::Person(_))
    }

    pub(super) fn is_person_moving(&self) -> bool {
        self.has_person() && self.status() == Status::Playing
    }

    /// Whether the game has begun and not ended, so that there is something to lose.
    pub(super) fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && self.game.outcome().is_none()
    }

    /// The planner, while it is steering.
    pub fn planner(&self) -> Option<&dyn Planner> {
        match &self.driver {
            Driver::Planner(autopilot) => Some(autopilot.planner()),
            _ => None,
        }
    }

    /// Checks that whoever has the controls can go on, as a failed bot cannot.
    pub(super) fn check_driver(&self) -> Result<(), Error> {
        match &self.driver {
            Driver::Planner(autopilot) => autopilot.check(&self.game),
            _ => Ok(()),
        }
    }

    /// Whether the planner will win from here, wherever the food appears.
    pub fn is_assured(&self) -> bool {
        self.planner().is_some_and(Planner::is_assured)
    }

    /// How the race stands, if this is one.
    pub fn race(&self) -> Option<Race> {
        self.ghost.as_ref().map(|ghost| ghost.race(&self.game))
    }

    pub(super) fn rival(&self) -> Option<Rival> {
        self.ghost.as_ref().map(|ghost| ghost.rival.clone())
    }

    pub(super) fn ghost(&self) -> Option<&Game> {
        self.ghost.as_ref().map(|ghost| &ghost.game)
    }

    /// Does one slice of the ghost's work, and says whether more is left.
    pub(super) fn work_on_ghost(&mut self) -> bool {
        self.ghost.as_mut().is_some_and(|ghost| ghost.work(self.game.moves().len()))
    }

    /// The replay being watched, if this is one.
    pub fn watched(&self) -> Option<&Replay> {
        match &self.driver {
            Driver::Replay(watched) => Some(&watched.0),
            _ => None,
        }
    }

    /// The game so far, or the whole of the replay being watched.
    pub fn replay(&self) -> Replay {
        self.watched().cloned().unwrap_or_else(|| Replay::of(&self.game, self.notes()))
    }

    /// How far [`Self::replay`] gets.
    pub fn summary(&self) -> Summary {
        match &self.driver {
            Driver::Replay(watched) => watched.1,
            _ => Summary::of(&self.game, self.pace, self.player),
        }
    }

    /// The game as a store keeps it.
    pub fn record(&self) -> Record {
        let is_over = self.game.outcome().is_some();
        Record {
            id: self.id,
            replay: self.replay(),
            autoplay: self.planner().is_some(),
            rival: self.rival(),
            standing: if is_over { Standing::Finished } else { Standing::Unfinished },
            scores: is_over && self.has_score(),
            summary: self.summary(),
        }
    }

    /// Whether a person has eaten, with no help.
    pub(super) fn has_score(&self) -> bool {
        self.player == Player::Person && self.game.meals() > 0
    }

    pub(super) fn notes(&self) -> Notes {
        let is_live = self.game.outcome().is_none();
        let waiting = matches!(&self.driver, Driver::Person(person) if person.waiting && is_live);
        let planned = self.planner().filter(|_| is_live).map(|it| it.proof(self.game.position()));
        let proof = planned.filter(|lines| !lines.is_empty()).unwrap_or_else(|| self.proof.clone());
        Notes { pace: self.pace, player: self.player, waiting, proof }
    }

    /// Gives the controls to a new planner, or else to a person, whose snake waits for a direction.
    pub(super) fn hand_to(&mut self, autopilot: Option<Autopilot>) {
        self.proof = self.notes().proof;
        let position = self.game.position();
        self.driver = autopilot.map_or(Driver::Person(Person::new(true)), |mut autopilot| {
            if position.food().is_some() {
                autopilot.adopt(position, &self.proof);
            }
            Driver::Planner(autopilot)
        });
        (self.clock, self.stepping) = (Clock::default(), false);
    }

    /// Queues a person's turn, or sets a waiting or paused snake off at once.
    pub(super) fn steer(&mut self, direction: Direction) {
        let (status, position) = (self.status(), self.game.position());
        let Driver::Person(person) = &mut self.driver else { return };
        // A new snake has no way that it came by, so the key against its heading starts it too.
        let is_start = self.game.moves().is_empty() && !position.heading().allows(direction);
        let first = if is_start { position.heading() } else { direction };
        match status {
            Status::Playing => person.turn(direction, position.heading()),
            Status::Ready | Status::Paused if person.set_off(first, position) => {
                self.paused = false;
                self.clock.skip_wait();
            }
            _ => {}
        }
    }

    pub(super) fn pause(&mut self) {
        self.paused = true;
        self.clock.stop();
        if let Driver::Person(person) = &mut self.driver {
            person.drop_turns();
        }
    }

    /// Ends a pause, and says whether there was one. A person's snake that would crash at once
    /// waits for a direction instead.
    pub(super) fn resume(&mut self) -> bool {
        if let (Driver::Person(person), true) = (&mut self.driver, self.paused) {
            let position = self.game.position();
            person.waiting |= is_blunder(position.heading(), position);
        }
        std::mem::take(&mut self.paused)
    }

    /// Pauses autoplay or a replay, and has it make one more move.
    pub(super) fn step(&mut self) {
        if !self.has_person() {
            self.pause();
            self.stepping = true;
        }
    }

    /// Shows the replay after this many moves. It pauses at the end of an unfinished game.
    pub(super) fn seek(&mut self, moves: usize) {
        if let Driver::Replay(watched) = &self.driver {
            watched.0.seek(&mut self.game, moves);
            if moves >= watched.1.moves {
                self.pause();
            }
        }
    }

    /// Makes the next move at once, however long that takes, and says whether there was one.
    pub(super) fn advance(&mut self, events: &mut Vec<Event>) -> bool {
        let made = self.game.moves().len();
        self.stepping = !self.has_person() || self.is_person_moving();
        while self.stepping && self.work(events) {}
        self.game.moves().len() > made
    }

    /// Does one slice of work, and says whether this frame has use for another.
    pub(super) fn work(&mut self, events: &mut Vec<Event>) -> bool {
        if self.game.outcome().is_some() || self.planner().is_some_and(|it| it.fault().is_some()) {
            self.stepping = false;
            return false;
        }
        let is_due = self.stepping || self.status() == Status::Playing && self.clock.is_due();
        let made = self.game.moves().len();
        match &mut self.driver {
            // It thinks ahead during a pause too, so that there is a plan to show.
            Driver::Planner(autopilot) if !is_due => return !autopilot.think(self.game.position()),
            _ if !is_due => return false,
            Driver::Planner(autopilot) => {
                if autopilot.drive(&mut self.game).is_some() {
                    self.player = Player::Autoplay;
                }
            }
            Driver::Replay(_) => self.seek(made + 1),
            Driver::Person(person) => {
                self.game.step(person.next_move(self.game.position().heading()));
            }
        }
        if self.game.moves().len() > made {
            self.after_move(events);
        } else if self.planner().is_none() {
            self.stepping = false;
        }
        // A person sees every move before the next one.
        !self.has_person()
    }

    fn after_move(&mut self, events: &mut Vec<Event>) {
        if !std::mem::take(&mut self.stepping) {
            self.clock.spend();
        }
        self.proof.clear();
        let length = self.game.position().length();
        if self.game.last_meal() == self.game.moves().len() {
            events.push(Event::Ate(length));
        }
        if let Some(outcome) = self.game.outcome() {
            if self.watched().is_none() {
                events.push(Event::Recorded(self.record().into()));
            }
            events.push(Event::Ended(outcome, length));
        }
    }
}
