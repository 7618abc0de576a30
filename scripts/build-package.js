/** Writes the npm package, and `<snake-game>` as one file, into dist/. */

import { execSync } from "node:child_process";
import { readFile, rm } from "node:fs/promises";
import { build } from "esbuild";
import { CARRYING_WASM, FOR_BROWSERS, WASM, writeFiles } from "./bundle.js";

const STAGE = "target/npm-package";

const cargoToml = await readFile("Cargo.toml", "utf8");
/** @param {string} key */
const fromCargo = (key) => cargoToml.match(new RegExp(`^${key} = "(.*)"`, "m"))?.[1];
const manifest = {
  name: fromCargo("name"),
  version: fromCargo("version"),
  description: fromCargo("description"),
  license: fromCargo("license"),
  type: "module",
  main: "wasm_snake.js",
  types: "wasm_snake.d.ts",
  exports: { ".": "./wasm_snake.js", "./snake-game": "./snake-game.js", "./*": "./*" },
};

// The other pages of the manual are not in the package, so a link to one becomes plain text.
const readme = (await readFile("docs/embedding.md", "utf8")).replace(
  /\[([^\]]+)\]\((?!#|https:)[^)]+\)/g,
  "$1",
);

await rm(STAGE, { recursive: true, force: true });
await build({
  ...FOR_BROWSERS,
  entryPoints: ["www/package/wasm_snake.js"],
  outdir: STAGE,
  minify: false,
  define: {
    ...CARRYING_WASM,
    // The glue's own address for the wasm is never used, but a bundler would emit a second copy.
    "import.meta.url": "undefined",
  },
});

const css = await build({
  ...FOR_BROWSERS,
  entryPoints: ["www/element/element.css"],
  write: false,
});
await build({
  ...FOR_BROWSERS,
  entryPoints: ["www/element/snake-game.js"],
  outdir: STAGE,
  minify: false,
  define: { ELEMENT_CSS: JSON.stringify(css.outputFiles[0].text) },
  plugins: [
    {
      name: "share the package's main module",
      setup({ onResolve }) {
        onResolve({ filter: /\/pkg\// }, () => ({ path: "./wasm_snake.js", external: true }));
      },
    },
  ],
});
// With no import or export left, it runs as a classic script too, which needs no CORS headers.
await build({
  ...FOR_BROWSERS,
  entryPoints: [`${STAGE}/snake-game.js`],
  outdir: "dist",
  format: "iife",
});

await writeFiles(STAGE, [
  ["package.json", JSON.stringify(manifest, null, 2)],
  ["README.md", readme],
  ["LICENSE", await readFile("LICENSE")],
  ["wasm_snake.d.ts", await readFile("pkg/wasm_snake.d.ts")],
  ["snake-game.d.ts", await readFile("www/package/snake-game.d.ts")],
  ["wasm_snake_bg.wasm", await readFile(WASM)],
]);
execSync(`npm pack ./${STAGE} --pack-destination dist --silent`, { stdio: "inherit" });
