import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

test("the documented gh-pages command publishes the site, and nothing else", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "snake-publish-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, CACHE_DIR: join(folder, "cache"), npm_config_yes: "true" };
  const sh = (command, cwd) => execSync(command, { cwd: join(folder, cwd), env, encoding: "utf8" });
  sh(`git clone --quiet --bare --single-branch "${pathToFileURL(".")}" origin.git`, ".");
  sh("git clone --quiet -c user.name=Test -c user.email=test@example.com origin.git clone", ".");
  cpSync("dist", join(folder, "clone/dist"), { recursive: true });

  sh(readFileSync("docs/hosting.md", "utf8").match(/^npx gh-pages.*/m)[0], "clone");

  const published = sh("git ls-tree -r --name-only gh-pages", "origin.git").trim().split("\n");
  const site = readdirSync("dist", { recursive: true }).filter((path) =>
    statSync(join("dist", path)).isFile(),
  );
  assert.deepEqual(published.sort(), site.sort());
});
