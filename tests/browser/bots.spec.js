import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { shortcuts } from "../../docs/bots/shortcuts.mjs";
import { initSync, PlannerTrial, SnakeGame } from "../../pkg/wasm_snake.js";
import { expect, frozen, snake, test } from "./fixtures.js";

const EXAMPLES = [...readFileSync("docs/bots.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
const example = (word) => EXAMPLES.find(([, code]) => code.includes(word))[1];

/** A game with no canvas, on autoplay. */
function autoplay(options) {
  const game = new SnakeGame(null, { board: "6x6", seed: 7, ...options });
  game.setAutoplay(true);
  return game;
}

/** A bot that plays well for five moves, and then does as `misdeed` does. */
const failing = (misdeed) => (snapshot) => (snapshot.moves < 5 ? shortcuts(snapshot) : misdeed());

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown");
}

test.describe("in Node", () => {
  test.beforeAll(() => void initSync({ module: readFileSync("pkg/wasm_snake_bg.wasm") }));

  test("the example in the docs plays the games that its bot plays as a program", () => {
    const folder = test.info().outputPath();
    mkdirSync(folder, { recursive: true });
    cpSync("target/npm-package", `${folder}/node_modules/wasm-snake`, { recursive: true });
    cpSync("docs/bots/shortcuts.mjs", `${folder}/shortcuts.mjs`);
    writeFileSync(`${folder}/example.mjs`, example("PlannerTrial"));
    const printed = execFileSync("node", [`${folder}/example.mjs`], {
      encoding: "utf8",
      env: { PATH: process.env.PATH },
    });
    const [status, , replay, wins] = printed.split(/\s/);
    expect([status, wins]).toEqual(["won", "20"]);
    expect(replay).toBe(
      snake("play", "--board", "10x10", "--bot", "node docs/bots/bot.mjs", "--replay"),
    );
  });

  test("a function is asked once for each move, with the game's snapshot", () => {
    const asked = [];
    const planner = (snapshot) => (asked.push(snapshot) % 2 ? "right" : " Down ");
    const game = autoplay({ board: "8x8", edges: "wrap", obstacles: "few", foods: 3, planner });
    const shown = [];
    while (game.status === "playing" && shown.length < 20) {
      shown.push(game.snapshot());
      expect(game.advance(1)).toBe(1);
    }
    expect(asked.length).toBeGreaterThan(1);
    expect(asked).toEqual(shown);
    expect(game.setup().planner).toBe(planner);
  });

  test("a function's game is no person's, though a person began or finishes it", async () => {
    const game = new SnakeGame(null, { board: "6x6", seed: 7, planner: shortcuts });
    const records = [];
    game.onEvent(({ record }) => record && records.push(record));
    game.steer("right");
    game.advance();
    game.setAutoplay(true);
    while (game.meals < 3) game.advance(1);
    game.setAutoplay(false);
    for (const direction of ["up", "left"]) game.steer(direction);
    while (game.advance());
    await null;
    expect(game.summary()).toMatchObject({ outcome: "dead", player: "autoplay" });
    expect(records.map(({ scores }) => scores)).toEqual([false, false]);
  });

  test("a function and a planner can take over from one another", () => {
    const game = autoplay({ planner: "cruise" });
    game.advance(10);
    const asked = [];
    game.configure({ planner: (snapshot) => asked.push(snapshot.moves) && shortcuts(snapshot) });
    game.advance(1);
    game.configure({ planner: "streets" });
    game.advance();
    expect([asked, game.status]).toEqual([[10], "won"]);

    game.configure({ planner: "cruise" });
    game.configure({ board: "5x5", planner: () => "up" });
    expect([game.advance(), game.status]).toEqual([1, "dead"]);
  });

  test("a function that never eats stalls", () => {
    const game = autoplay({
      mode: "classic",
      planner: ({ moves }) => (moves % 2 ? "left" : "right"),
    });
    expect([game.advance(), game.status]).toEqual([20 * 36, "stalled"]);
  });

  test("a game with no canvas plays planners and replays, but the null must be given", () => {
    const game = autoplay({ planner: "astar-cruise" });
    game.advance();
    const native = "play --mode pixel --board 6x6 --seed 7 --planner astar-cruise --replay";
    expect(game.save()).toBe(snake(...native.split(" ")));
    game.watch(frozen("replay-v1-unfinished.snake"));
    game.resize(100, 100, 1);
    expect([game.advance(0), game.advance(30), game.advance(), game.tick(0)]).toEqual([
      0,
      30,
      40,
      false,
    ]);
    expect(new SnakeGame(null).advance()).toBe(0);
    expect(() => game.advance("all")).toThrow("not a valid moves");
    expect(() => new SnakeGame()).toThrow("not a valid canvas");
  });

  test("a failure stops its own game, which can go on, and says why", () => {
    const [mistake, other] = [new RangeError("no way"), autoplay({ planner: shortcuts })];
    let game;
    const deep = () => deep() + 1;
    const raise = (value) => () => {
      throw value;
    };
    for (const [misdeed, cause] of [
      [raise(mistake), "threw RangeError: no way"],
      [raise(Object.create(null)), "threw [object]"],
      [deep, "threw RangeError: Maximum call stack"],
      [() => {}, 'returned "undefined", not up, right, down or left'],
      [async () => "up", 'returned "[object Promise]"'],
      [() => game.snapshot(), "threw Error: recursive use"],
      [() => game.restart(), "threw Error: recursive use"],
    ]) {
      game = autoplay({ planner: failing(misdeed) });
      const error = thrownBy(() => game.advance());
      expect(error.message).toContain(`The bot failed at move 6 of seed 7: it ${cause}`);
      expect([error.code, error.details]).toEqual(["bot-failed", { seed: "7", move: "6" }]);
      expect(error.cause === mistake).toBe(cause.endsWith("no way"));
      expect(game.snapshot()).toMatchObject({ status: "paused", autoplay: false, moves: 5 });
      expect(other.advance(1)).toBe(1);

      game.configure({ planner: shortcuts });
      game.setAutoplay(true);
      game.advance();
      expect(game.status).toBe("won");
      game.free();
    }

    game = autoplay({ planner: failing(() => game.free()) });
    expect(thrownBy(() => game.advance()).code).toBe("bot-failed");
    other.advance();
    expect(other.status).toBe("won");
  });

  test("a function that fails at once leaves a person's game theirs", () => {
    const game = new SnakeGame(null, { planner: () => "sideways" });
    game.steer("down");
    game.advance();
    const { id } = game.record();
    game.setAutoplay(true);
    expect(() => game.advance()).toThrow("sideways");
    expect(game.record()).toMatchObject({ id, summary: { player: "person", moves: 1 } });
  });

  test("a trial goes on after a failure", () => {
    let games = 0;
    const planner = (snapshot) => {
      if (snapshot.moves === 0 && ++games === 2) trial.summary();
      return shortcuts(snapshot);
    };
    const trial = new PlannerTrial({ board: "4x4", planner });
    const playGame = () => {
      while (!trial.playOn());
    };
    playGame();
    expect(thrownBy(playGame).details).toEqual({ seed: "2", move: "1" });
    playGame();
    expect(trial.summary()).toMatchObject({ games: 3, wins: 2, stalls: 1 });
  });
});

test.describe("on the page", () => {
  test("the example in the docs plays", async ({ player, page }) => {
    await player.openHeld("?seed=1");
    await page.evaluate(example("game.newGame"));
    await player.frames(120);
    expect(await player.get("meals")).toBeGreaterThan(0);
    expect(await player.get("assisted")).toBe(true);
  });

  test("a failure in a frame is reported, and the page plays on", async ({
    player,
    page,
    faults,
  }) => {
    await player.openHeld("?seed=1");
    const heard = await page.evaluate(async () => {
      const heard = [];
      game.onEvent(({ type, error }) => type === "bot-failed" && heard.push(error.cause.message));
      game.configure({ planner: ({ moves }) => (moves < 3 ? "down" : JSON.parse("{")) });
      game.setAutoplay(true);
      await runFrames(60);
      return heard;
    });
    expect(heard).toEqual([expect.stringContaining("JSON")]);
    expect(await player.snapshot()).toMatchObject({ status: "paused", autoplay: false, moves: 3 });
    await player.press("ArrowRight");
    expect(await player.moves(1)).toBe("R");
    expect(faults.splice(0)).toEqual([expect.stringContaining("The bot failed at move 4")]);
  });

  test("a failure that nobody listens for is logged", async ({ player, page, faults }) => {
    await player.open();
    await page.evaluate(() => {
      const own = new game.constructor(document.createElement("canvas"), { planner: () => 5 });
      own.setAutoplay(true);
      own.tick(0);
    });
    await expect.poll(() => faults).toEqual([expect.stringContaining('it returned "5"')]);
    faults.length = 0;
  });
});
