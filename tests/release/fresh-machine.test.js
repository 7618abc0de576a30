/**
 * The last commit on a machine like most users': not root, with rustup, the oldest Rust that we
 * promise, no wasm target, no micromamba, and a wasm-opt that is too old.
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { rustMirror } from "./rust-mirror.js";
import { startServer, visit } from "./servers.js";

const NOBODY = 65534;
const asRoot = process.getuid() === 0;
const home = mkdtempSync(join(tmpdir(), "snake-user-"));
const bin = join(home, ".cargo/bin");
const clone = join(home, "a clone");
const user = {
  ...(asRoot && { uid: NOBODY, gid: NOBODY }),
  cwd: clone,
  env: {
    // Whatever this machine needs to reach the registries.
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => /proxy|ssl|_ca_/i.test(name)),
    ),
    HOME: home,
    PATH: `${bin}:/usr/bin:/bin`,
  },
};

const output = (command, args, options) =>
  execFileSync(command, args, { encoding: "utf8", ...options }).trim();
const which = (name) => output("sh", ["-c", `command -v ${name}`]);
const run = (command, ...args) => output(command, args, user);

before(() => {
  const sysroot = output("scripts/with-oldest-rust.sh", ["rustc", "--print", "sysroot"]);
  user.env.RUSTUP_DIST_SERVER = rustMirror(join(home, "mirror"), sysroot);

  mkdirSync(bin, { recursive: true });
  // Compiling the two tools takes minutes, so this machine's stand in unless asked otherwise.
  const tools = process.env.COMPILE_TOOLS ? [] : ["wasm-pack", "wasm-bindgen"];
  for (const name of ["rustup", ...tools])
    cpSync(which(name), join(bin, name), { dereference: true });
  for (const proxy of ["cargo", "rustc"]) symlinkSync("rustup", join(bin, proxy));
  for (const name of ["node", "npm"])
    symlinkSync(join(dirname(process.execPath), name), join(bin, name));
  const oldWasmOpt = '#!/bin/sh\necho "wasm-opt version 108"\n[ "$1" = --version ]\n';
  writeFileSync(join(bin, "wasm-opt"), oldWasmOpt, { mode: 0o755 });

  output("git", ["clone", "--quiet", pathToFileURL(".").href, clone]);
  if (asRoot) output("chown", ["-Rh", `${NOBODY}:${NOBODY}`, home]);
  run("rustup", "toolchain", "install", "stable", "--profile", "minimal", "--no-self-update");
});
after(() => rmSync(home, { recursive: true }));

test("make run installs what is missing, and serves a game", async (t) => {
  const oldest = readFileSync("Cargo.toml", "utf8").match(/^rust-version = "(.*)"/m)[1];
  assert.ok(run("rustc", "--version").startsWith(`rustc ${oldest}.`));
  assert.doesNotMatch(run("rustup", "target", "list", "--installed"), /wasm32/);

  const page = await visit(t, await startServer(t, "make", ["run", "PORT=0"], user));
  await page.locator("#board").press("ArrowDown");
  await page.waitForFunction(() => game.moves > 0);

  const wasm = readFileSync(join(clone, "pkg/wasm_snake_bg.wasm"));
  assert.ok(!wasm.includes(home), "the wasm names the user's folder");
});

test("the tests and examples compile too", () => {
  run("cargo", "check", "--quiet", "--locked", "--all-targets");
});

test("cargo install --git gives a working snake", () => {
  run("cargo", "install", "--quiet", "--git", pathToFileURL(clone).href);
  const figures = run("snake", "bench", "--board", "6x6", "--games", "3", "--json");
  assert.equal(JSON.parse(figures).wins, 3);
});
