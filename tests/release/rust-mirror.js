/** Stands in for rustup's downloads, with archives made from a toolchain on this machine. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const sha256 = (path) => createHash("sha256").update(readFileSync(path)).digest("hex");

/** Packs `paths` of the sysroot in rust-installer's format, and returns the archive's path. */
function pack(folder, sysroot, component, paths) {
  const root = join(folder, component);
  const entries = paths.map((path) => {
    const from = join(sysroot, path);
    cpSync(from, join(root, component, path), { recursive: true, dereference: true });
    return `${statSync(from).isDirectory() ? "dir" : "file"}:${path}\n`;
  });
  writeFileSync(join(root, component, "manifest.in"), entries.join(""));
  writeFileSync(join(root, "components"), `${component}\n`);
  writeFileSync(join(root, "rust-installer-version"), "3\n");
  execFileSync("tar", ["-c", "-I", "gzip -1", "-f", `${root}.tar.gz`, "-C", folder, component]);
  rmSync(root, { recursive: true });
  return `${root}.tar.gz`;
}

/**
 * Offers the toolchain in `sysroot` as the stable channel. Its minimal profile lacks the wasm
 * target, clippy and rustfmt. Returns the value for RUSTUP_DIST_SERVER.
 */
export function rustMirror(folder, sysroot) {
  const about = execFileSync(join(sysroot, "bin/rustc"), ["-vV"], { encoding: "utf8" });
  const [host, version] = [/^host: (.*)/m, /^rustc (.*)/].map((field) => about.match(field)[1]);
  const compiler = readdirSync(join(sysroot, "lib"))
    .filter((name) => /^lib(rustc_driver|LLVM\.so)/.test(name))
    .map((name) => `lib/${name}`);
  const std = (target) => ["rust-std", target, [`lib/rustlib/${target}/lib`]];
  const components = [
    ["rustc", host, ["bin/rustc", `lib/rustlib/${host}/bin/rust-lld`, ...compiler]],
    ["cargo", host, ["bin/cargo"]],
    ["clippy", host, ["bin/cargo-clippy", "bin/clippy-driver"]],
    ["rustfmt", host, ["bin/cargo-fmt", "bin/rustfmt"]],
    std(host),
    std("wasm32-unknown-unknown"),
  ];

  const dist = join(folder, "dist");
  const names = new Set(["rust", ...components.map(([name]) => name)]);
  const lines = ['manifest-version = "2"', 'date = "2025-01-01"'];
  lines.push('profiles.minimal = ["rustc", "cargo", "rust-std"]');
  for (const name of names) lines.push(`pkg.${name}.version = "${version}"`);
  mkdirSync(dist, { recursive: true });
  for (const [name, target, paths] of components) {
    const archive = pack(dist, sysroot, `${name}-${target}`, paths);
    const source = `url = "${pathToFileURL(archive)}", hash = "${sha256(archive)}"`;
    lines.push(`pkg.${name}.target.${target} = { available = true, ${source} }`);
  }
  const listed = components.map(([name, target]) => `{ pkg = "${name}", target = "${target}" }`);
  const parts = `components = [], extensions = [${listed}]`;
  lines.push(`pkg.rust.target.${host} = { available = true, url = "", hash = "", ${parts} }`);

  const channel = join(dist, "channel-rust-stable.toml");
  writeFileSync(channel, lines.join("\n"));
  writeFileSync(`${channel}.sha256`, sha256(channel));
  return pathToFileURL(folder).href;
}
