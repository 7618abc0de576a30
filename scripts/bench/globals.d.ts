/** What the benchmarks find in the page, and what they put there. */

declare var game: import("../../pkg/wasm_snake.js").SnakeGame;
declare var frameTimes: number[];
declare var longTasks: number[];
declare var frameEnded: number;
declare var firstFrameEnded: number;
declare function microtasksDone(): Promise<void>;
declare var afterFrame: (() => void) | undefined;
