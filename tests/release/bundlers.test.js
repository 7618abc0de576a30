/** The tarball, installed in a new project that has no configuration. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { host } from "../../scripts/host.js";
import { startServer, visit } from "./servers.js";

const TARBALL = resolve(
  "dist",
  readdirSync("dist").find((name) => name.endsWith(".tgz")),
);
const PROGRAM = `
  import "wasm-snake/snake-game";
  import init, { SnakeGame } from "wasm-snake";
  init().then(() => {
    window.SnakeGame = SnakeGame;
    window.bare = new SnakeGame(document.querySelector("canvas"), { board: "7x5" });
  });`;
const BODY = '<canvas></canvas><snake-game board="6x6" speed="max" autoplay></snake-game>';

/** A project for the tests of one `describe`. Its page loads `script`. */
function project(packages, script) {
  const cwd = mkdtempSync(join(tmpdir(), "snake-bundled-"));
  const run = (command, ...args) => execFileSync(command, args, { cwd, stdio: "pipe" });
  before(() => {
    mkdirSync(join(cwd, "src"));
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    writeFileSync(join(cwd, "src/index.js"), PROGRAM);
    const html = `<!doctype html>${BODY}<script type="module" src="${script}"></script>`;
    writeFileSync(join(cwd, "index.html"), html);
    run("npm", "install", "--no-audit", TARBALL, ...packages);
  });
  after(() => rmSync(cwd, { recursive: true }));
  return { cwd, run };
}

async function plays(t, url) {
  const page = await visit(t, url);
  await page.waitForFunction(() => window.bare?.cells === 35);
  await page.getByRole("button", { name: "Play again" }).waitFor();
  const sharesTheModule = () => document.querySelector("snake-game").game instanceof SnakeGame;
  assert.ok(await page.evaluate(sharesTheModule));
}

async function playsFrom(t, folder) {
  const site = await host(folder);
  t.after(site.close);
  await plays(t, site.url);
}

/** The package carries its wasm, so a file of it would be a second copy. */
function assertNoWasmFile(folder) {
  const files = readdirSync(folder, { recursive: true });
  assert.deepEqual(
    files.filter((path) => path.endsWith(".wasm")),
    [],
  );
}

for (const version of [7, 8]) {
  describe(`Vite ${version}`, () => {
    const { cwd, run } = project([`vite@${version}`], "./src/index.js");

    test("dev server", async (t) => plays(t, await startServer(t, "npx", ["vite"], { cwd })));

    test("build", async (t) => {
      run("npx", "vite", "build", "--base", "./");
      assertNoWasmFile(join(cwd, "dist"));
      await playsFrom(t, join(cwd, "dist"));
    });
  });
}

describe("webpack 5", () => {
  const { cwd, run } = project(["webpack@5", "webpack-cli@6"], "dist/main.js");

  test("build", async (t) => {
    run("npx", "webpack");
    assertNoWasmFile(join(cwd, "dist"));
    await playsFrom(t, cwd);
  });
});
