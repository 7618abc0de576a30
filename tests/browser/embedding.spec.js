import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { host } from "../../scripts/host.js";
import { expect, test } from "./fixtures.js";

const EXAMPLE = readFileSync("docs/embedding.md", "utf8").match(/```html\n(<canvas.*?)```/s)[1];

let folder;
let site;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "snake-embedded-"));
  const tarball = resolve(
    "dist",
    readdirSync("dist").find((name) => name.endsWith(".tgz")),
  );
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--no-audit", tarball], { cwd: folder });
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><link rel="icon" href="data:,">${EXAMPLE}`,
  );
  site = await host(folder);
});

test.afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

test.beforeEach(async ({ page }) => {
  await page.goto(site.url);
  await expect(page.locator("canvas")).toHaveAttribute("style", /width/);
  await page.evaluate(async () => {
    const { SnakeGame } = await import("./node_modules/wasm-snake/wasm_snake.js");
    window.SnakeGame = SnakeGame;
    window.newGame = (options) => new SnakeGame(document.createElement("canvas"), options);
  });
});

test("the example in the docs runs a game from the package", async ({ page }) => {
  expect(EXAMPLE.trim().split("\n").length).toBeLessThanOrEqual(10);
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.keyboard.press("ArrowDown");
  await expect.poll(picture).not.toBe(before);
});

test("the package's types accept a right program and refuse a wrong one", () => {
  const check = (direction) => {
    writeFileSync(
      join(folder, "use.ts"),
      `import { SnakeGame } from "wasm-snake";
       const game = new SnakeGame(document.createElement("canvas"), { mode: "classic" });
       game.steer("${direction}");
       import "wasm-snake/snake-game";
       const tag = document.createElement("snake-game");
       tag.addEventListener("snake-ended", ({ detail }) => tag.game?.seek(detail.length));
       export const x: number = game.snapshot().body[0][0];`,
    );
    execFileSync(
      resolve("node_modules/.bin/tsc"),
      ["--strict", "--noEmit", "--module", "nodenext", "use.ts"],
      { cwd: folder },
    );
  };
  check("up");
  expect(() => check("sideways")).toThrow();
});

test("init() needs no argument in Node", () => {
  const program = `
    import init, { PlannerTrial } from "wasm-snake";
    await init();
    const trial = new PlannerTrial({ board: "6x6", seed: 1 });
    while (!trial.playOn());
    console.log(JSON.stringify(trial.summary()));`;
  const summary = execFileSync("node", ["--input-type=module"], { cwd: folder, input: program });
  expect(JSON.parse(summary)).toMatchObject({ games: 1, wins: 1 });
});

test("the package's README links to nothing that the package lacks", () => {
  const readme = readFileSync(join(folder, "node_modules/wasm-snake/README.md"), "utf8");
  expect(readme).toContain("URL parameters");
  expect(readme.match(/\]\((?!#|https:).*?\)/g)).toBeNull();
});

test("two games on one page do not disturb each other", async ({ page }) => {
  const [alone, together, other] = await page.evaluate(() => {
    const play = (...games) => {
      for (const game of games) game.setAutoplay(true);
      for (let now = 0; games.filter((game) => game.tick(now)).length > 0; ) now += 16;
      return games.map((game) => game.save());
    };
    const first = { board: "6x6", seed: 1, speed: 500 };
    const second = { mode: "classic", board: "5x7", seed: 2, speed: 300 };
    return [...play(newGame(first)), ...play(newGame(first), newGame(second))];
  });
  expect(together).toBe(alone);
  expect(other).not.toBe(alone);
});

test("SnakeGame.check accepts what the constructor accepts", async ({ page }) => {
  const results = await page.evaluate(() =>
    [undefined, {}, { planner: "cruise", board: "5x6" }].map((options) => SnakeGame.check(options)),
  );
  expect(results).toEqual([undefined, undefined, undefined]);
});

const thrownBy = (page, call) =>
  page.evaluate(`try { ${call} } catch ({ name, message }) { ({ name, message }) }`);

for (const [call, message] of [
  ["new SnakeGame(document.body)", /not a valid canvas/],
  ["new SnakeGame()", /not a valid canvas/],
  ["newGame({ size: 9 })", /"size" is not a valid option/],
  ["newGame({ planner: 'cruise', board: '5x5' })", /cannot play on 5x5/],
  ["SnakeGame.check({ planner: 'cruise', board: '5x5' })", /cannot play on 5x5/],
  ["SnakeGame.check({ board: '3x9' })", /"3x9" is not a valid board/],
]) {
  test(`${call} throws a clear error`, async ({ page }) => {
    const expected = { name: "SnakeError", message: expect.stringMatching(message) };
    expect(await thrownBy(page, call)).toEqual(expected);
  });
}

for (const [call, message] of [
  ["game.configure('pixel')", /not a valid set of options/],
  [
    "game.configure({ pace: 'fast', size: 9 })",
    /"size" is not a valid option. Allowed: mode, board/,
  ],
  ["game.configure({ touch: true, seed: 1.5 })", /"1.5" is not a valid seed/],
  ["game.configure({ planner: 'cruise', board: '5x5' })", /cannot play on 5x5/],
  ["game.newGame({ obstacles: 'few', board: '6x6' })", /6x6 cannot have obstacles/],
  ["game.newGame({ daily: '2027-02-30' })", /not a valid daily/],
  ["game.startRace('nobody')", /not a Snake replay/],
  ["game.watch('SNK_')", /cut short/],
  ["game.configure({ mode: 'classic', motion: 'no' })", /"no" is not a valid motion/],
  ["game.configure({ mode: Object.create(null) })", /not a valid mode/],
  ["game.steer('north')", /Allowed: up, right, down, left/],
  ["game.tick()", /"undefined" is not a valid time/],
  ["game.resize(100, NaN, 1)", /"NaN" is not a valid height/],
  ["game.setAutoplay(1)", /Allowed: true, false/],
  ["game.onChange(null)", /Allowed: a function/],
  ["game.load(7)", /not a Snake replay/],
]) {
  test(`${call} throws a clear error and changes nothing`, async ({ page }) => {
    const state = () => page.evaluate(() => [game.snapshot(), game.options(), game.record()]);
    await page.evaluate("window.game = newGame(), game.steer('down'), game.tick(0)");
    const before = await state();
    const error = await thrownBy(page, call);
    expect(error).toEqual({ name: "SnakeError", message: expect.stringMatching(message) });
    expect(await state()).toEqual(before);
  });
}
