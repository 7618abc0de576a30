/// <reference lib="esnext.disposable" />

export type Mode = "pixel" | "classic";
export type Pace = "original" | "fast" | "turbo";
export type PlannerName = "streets" | "astar" | "astar-cruise" | "cruise" | "tail-chase";
export type Edges = "walls" | "wrap";
export type Obstacles = "none" | "few" | "many";
export type Speed = number | "original" | "max";
export type Direction = "up" | "right" | "down" | "left";
export type Outcome = "won" | "dead" | "stalled";
export type Status = "ready" | "playing" | "paused" | Outcome;
export type Driver = "person" | "autoplay" | "replay";
/** For a tenth, a quarter, half and all of the board. */
export type Medal = "bronze" | "silver" | "gold" | "crown";
/** Whose game it is. Only a person's scores. */
export type Player = "person" | "practice" | "autoplay";
/** `[x, y]`, from (0, 0) at the top left. */
export type Cell = [number, number];

/** Picks the next move. It must not call the game that it plays. */
export type Bot = (snapshot: Snapshot) => Direction;

export interface Rules {
  /** With `"wrap"` the snake leaves by one side and comes in at the other. Default: `"walls"`. */
  edges?: Edges | null;
  /** Blocks on about 8% or 16% of the board, laid out by the seed. Default: `"none"`. */
  obstacles?: Obstacles | null;
  /** How many lie on the board: 1 to 5. Default: 1. */
  foods?: number | string | null;
}

/** An option that is left out stays as it is. `null` brings back its default. */
export interface Options extends Rules {
  /** The look, start and speeds. Default: `"pixel"`. */
  mode?: Mode | null;
  /** From `"4x4"` to `"64x64"`. Default: 10x10 in Pixel and 20x20 in Classic. */
  board?: string | null;
  /** Fixes the food of every game: 0 to 4294967295. Default: a fresh seed for each game. */
  seed?: number | string | null;
  /** The game of a day, as `"2027-03-09"` or `"today"`. It sets the mode, board, pace, rules and seed. */
  daily?: string | null;
  /** The speed of a person's snake. Default: `"original"`. */
  pace?: Pace | null;
  /** The autoplayer, which may be a function of your own. Default: `"streets"`. */
  planner?: PlannerName | Bot | null;
  /**
   * Whole moves a second of autoplay, or of the replay being watched. At 0 the snake moves only on
   * `step()`. Default: `"original"`.
   */
  speed?: Speed | `${number}` | null;
  /** Lowers Pixel's top speed from 5 moves a second to 3, for thumbs. Default: `false`. */
  touch?: boolean | null;
  /** Whether Pixel glides and has effects. Default: `true`. */
  motion?: boolean | null;
  /** Whether the planner's route and the body's order are drawn. Default: `false`. */
  showPlan?: boolean | null;
}

export interface Setup {
  mode: Mode;
  /** As `"20x20"`. */
  board: string;
  pace: Pace;
  edges: Edges;
  obstacles: Obstacles;
  foods: number;
  seed: number;
  planner: PlannerName | Bot;
  speed: Speed;
}

/** The options that a link can set. */
export type SettingName = Exclude<keyof Options, "touch" | "motion" | "showPlan">;
export type Chosen = { [Name in SettingName]: Extract<Options[Name], string | null> };
export type Choices = { [Name in SettingName]: NonNullable<Chosen[Name]>[] };

export interface Summary {
  /** Names the games that share a best score, as `"pixel:10x10:fast:edges=wrap"`. */
  category: string;
  seed: number;
  player: Player;
  length: number;
  /** The length that wins. */
  cells: number;
  moves: number;
  outcome: Outcome | null;
  /** The date, if this is a daily game. */
  daily: string | null;
  medal: Medal | null;
  /** The next medal, and the length that earns it. */
  goal: { medal: Medal; length: number } | null;
}

export interface Mark {
  name: string;
  /** For CSS. */
  color: string;
  shape: "line" | "dashes" | "fill" | "arrow" | "dot" | "cross";
}

export interface Race {
  rival: Player;
  /** By how many cells the player's snake is longer than the ghost, unless that is catching up. */
  lead: number | null;
  /** The length at which the ghost ends, and its moves once they are known. */
  length: number;
  moves: number | null;
  /** The longer snake wins, and then the one with fewer moves. */
  result: "won" | "lost" | "tied" | null;
}

export interface GameRecord {
  /** Tells the games of one `SnakeGame` apart. */
  id: number;
  /** For `load` and `watch`. `null` if the game is too long to be saved. */
  replay: string | null;
  autoplay: boolean;
  /** For `load` and `startRace`, if the game is a race. */
  rival: string | null;
  /** A withdrawn game was a copy for autoplay that came to nothing. */
  standing: "unfinished" | "given-up" | "finished" | "withdrawn";
  /** Whether its length is now a score. */
  scores: boolean;
  summary: Summary;
}

/** Loading a game and seeking in a replay make no meal and no ending. */
export type GameEvent =
  | { type: "ate"; length: number }
  | { type: "ended"; outcome: Outcome; length: number }
  | { type: "dashed" }
  /** Another game has become the live one. */
  | { type: "new-game" }
  /** A game has ended, left the board or come back to it. */
  | { type: "recorded"; record: GameRecord }
  /** A bot failed during a tick. Its game is paused, with autoplay off. */
  | { type: "bot-failed"; error: SnakeError }
  /** After each command, and when a tick changes more than the board. */
  | { type: "changed" };

export interface Snapshot {
  status: Status;
  autoplay: boolean;
  width: number;
  height: number;
  edges: Edges;
  obstacles: Cell[];
  /** Head first. */
  body: Cell[];
  /** The oldest of the `foods`. */
  food: Cell | null;
  /** In order of appearance. */
  foods: Cell[];
  moves: number;
}

export interface TrialSummary {
  board: string;
  games: number;
  wins: number;
  deaths: number;
  stalls: number;
  /** Of the wins. */
  meanMoves: number | null;
  secondsPerGame: number;
  /** Each length, with the mean moves at which the games that got so far reached it. */
  growth: [length: number, moves: number][];
}

/** What is thrown for bad input, which changes nothing, and when a bot fails. */
export interface SnakeError extends Error {
  name: "SnakeError";
  code:
    | "bad-value"
    | "needs-even-side"
    | "needs-clear-board"
    | "no-room-for-obstacles"
    | "bot-failed"
    | "replay-too-large"
    | "replay-truncated"
    | "replay-altered"
    | "replay-newer"
    | "not-a-replay";
  /** The parts of the message that vary, such as `setting`, `value` and `allowed`. */
  details: Record<string, string>;
  /** What a bot threw. */
  cause?: unknown;
}
