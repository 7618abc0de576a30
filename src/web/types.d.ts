/// <reference lib="esnext.disposable" />

export type Mode = "pixel" | "classic";
export type Pace = "original" | "fast" | "turbo";
export type PlannerName = "streets" | "astar" | "astar-cruise" | "cruise" | "tail-chase";
export type Direction = "up" | "right" | "down" | "left";
export type Status = "ready" | "playing" | "paused" | "won" | "dead" | "stalled";
/** `[x, y]`, from (0, 0) at the top left. */
export type Cell = [number, number];

/** An option that is left out stays as it is. `null` brings back its default. */
export interface Options {
  /** The look, start and speeds. Default: `"pixel"`. */
  mode?: Mode | null;
  /** From `"4x4"` to `"64x64"`. Default: 10x10 in Pixel and 20x20 in Classic. */
  board?: string | null;
  /** Fixes the food of every game: 0 to 4294967295. Default: a fresh seed for each game. */
  seed?: number | string | null;
  /** The speed of a person's snake. Default: `"original"`. */
  pace?: Pace | null;
  /** The autoplayer. Default: `"streets"`. */
  planner?: PlannerName | null;
  /**
   * Whole moves a second of autoplay, or of the replay being watched. At 0 the snake moves only on
   * `step()`. Default: `"original"`.
   */
  speed?: number | "original" | "max" | null;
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
  seed: number;
  planner: PlannerName;
  speed: number | "original" | "max";
}

export interface Snapshot {
  status: Status;
  autoplay: boolean;
  width: number;
  height: number;
  /** Head first. */
  body: Cell[];
  food: Cell | null;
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

/** What is thrown for bad input. The game is as it was before the call. */
export interface SnakeError extends Error {
  name: "SnakeError";
  code:
    | "bad-value"
    | "needs-even-side"
    | "replay-too-large"
    | "replay-truncated"
    | "replay-altered"
    | "replay-newer"
    | "not-a-replay";
  /** The parts of the message that vary, such as `setting`, `value` and `allowed`. */
  details: Record<string, string>;
}
