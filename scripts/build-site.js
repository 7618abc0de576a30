/**
 * Writes the static site. All that the page loads goes in a folder named after its contents, so no
 * cache can ever mix the JavaScript of one build with the wasm of another.
 */

import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { relative } from "node:path";
import { build } from "esbuild";
import { CARRYING_WASM, FOR_BROWSERS, WASM, writeFiles } from "./bundle.js";

/** @import { File } from "./bundle.js" */

const OUT = "dist";
const MAIN = "www/main.js";
const ENTRIES = [MAIN, "www/page/compare/worker.js", "www/main.css"];
const BOOT = "www/page/boot.js";
const STANDALONE = "www/page/standalone.js";
const PREVIEW = "www/icons/preview.png";

/** The site's public address, with a final slash, or "" if it is not known. */
function siteUrl() {
  const typed = process.env.SITE_URL?.trim();
  if (!typed) return "";
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) {
    console.error(`SITE_URL is "${typed}", and must be like https://example.com/snake/.`);
    process.exit(1);
  }
  const { origin, pathname } = new URL(typed);
  return origin + pathname.replace(/(\/|\/index\.html)?$/, "/");
}

/**
 * @param {string} path
 * @param {Record<string, string>} [define]
 */
async function classicScript(path, define) {
  const options = { entryPoints: [path], define };
  const { outputFiles } = await build({
    ...FOR_BROWSERS,
    ...options,
    format: "iife",
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} path
 * @returns {Promise<File>}
 */
const copied = async (path) => [path, await readFile(path)];

const { outputFiles, metafile } = await build({
  ...FOR_BROWSERS,
  entryPoints: ENTRIES,
  outdir: "www",
  outbase: "www",
  allowOverwrite: true,
  // The page and its worker share the wasm glue.
  splitting: true,
  metafile: true,
  write: false,
});
/** @type {File[]} */
const assets = [await copied(WASM), await copied("www/icons/favicon.png")];
for (const { path, contents } of outputFiles) {
  assets.push([relative(".", path).replaceAll("\\", "/"), contents]);
}

const boot = await classicScript(BOOT);
const preloads = metafile.outputs[MAIN].imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${path}">`);
let page = (await readFile("index.html", "utf8"))
  .replace(/<!--.*?-->|^ +/gms, "")
  .replace("<html ", '<html data-service-worker="service-worker.js" ')
  .replace(new RegExp(` src="${BOOT}"(.*?>)`), (_, rest) => rest + boot)
  .replace('<script type="module"', (tag) => preloads.join("") + tag)
  .replace(PREVIEW, () => siteUrl() + PREVIEW);

const hash = createHash("sha256").update(page);
for (const [, contents] of assets) hash.update(contents);
const id = `build-${hash.digest("hex").slice(0, 12)}`;
for (const [path] of assets) page = page.replaceAll(`"${path}"`, `"${id}/${path}"`);

/** @type {File[]} */
const buildFiles = assets.map(([path, contents]) => [`${id}/${path}`, contents]);
const serviceWorker = await classicScript("www/service-worker.js", {
  BUILD_ID: JSON.stringify(id),
  BUILD_FILES: JSON.stringify(buildFiles.map(([path]) => path)),
});

// Only a sandboxed frame loads it, and such a frame has no service worker.
const standalone = await classicScript(STANDALONE, {
  ...CARRYING_WASM,
  "import.meta.url": "document.baseURI",
});

// Installed apps and link previews remember these addresses, so they outlast a build.
const icons = (await readdir("www/icons")).map((name) => `www/icons/${name}`);
const lasting = await Promise.all(["www/manifest.webmanifest", ...icons].map(copied));

await rm(OUT, { recursive: true, force: true });
await writeFiles(OUT, [
  ["index.html", page],
  ["service-worker.js", serviceWorker],
  [`${id}/${STANDALONE}`, standalone],
  ...buildFiles,
  ...lasting,
]);
console.log(`Built ${OUT}/ (${id})`);
