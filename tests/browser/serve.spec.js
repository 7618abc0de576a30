/** `make run`. Its servers listen on loopback addresses only. */

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { invitation } from "../../scripts/invitation.js";
import { test as base, expect, Player } from "./fixtures.js";

const withEnv = (env) => ({ env: { ...process.env, HOST: "", PORT: "0", ...env } });
const qrCode = (url) => renderUnicodeCompact(url, { border: 2 });

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  serve: async ({}, use) => {
    let server;
    await use(async (env) => {
      server = spawn("node", ["scripts/serve.js"], withEnv(env));
      const printed = stripVTControlCharacters(String(await once(server.stdout, "data")));
      return { printed, url: printed.match(/http:\S+/)[0] };
    });
    server?.kill();
  },
});

test("it serves the source, uncached, and nothing else", async ({ page, serve }) => {
  const { url, printed } = await serve();
  expect(printed).toContain("make run HOST=0.0.0.0");
  await new Player(page, url).open();
  expect(await page.evaluate(() => document.documentElement.dataset.serviceWorker)).toBeUndefined();
  const script = await page.request.get(`${url}www/main.js`);
  expect(script.headers()["cache-control"]).toMatch(/no-store|no-cache/);
  expect((await page.request.get(`${url}Cargo.toml`)).status()).toBe(404);
});

test("on another address, it prints that and its QR code", async ({ request, serve }) => {
  test.skip(process.platform !== "linux", "Only Linux has a second loopback address");
  const { url, printed } = await serve({ HOST: " 127.0.0.2 " });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.2:/);
  expect(printed).toContain(qrCode(url));
  expect((await request.get(url)).ok()).toBe(true);
});

test("on every address, it lists those of the local network, a home router's first", () => {
  const ip = (address, family = "IPv4") => ({ address, family, internal: false });
  const lo = [{ ...ip("127.0.0.1"), internal: true }];
  const listening = { address: "0.0.0.0", port: 8080 };
  const printed = invitation(listening, {
    lo,
    docker0: [ip("172.17.0.1")],
    wlan0: [ip("fe80::1", "IPv6"), ip("192.168.1.5")],
  });
  expect(printed.match(/(?<=http:\/\/)[^:]+/g)).toEqual(["localhost", "192.168.1.5", "172.17.0.1"]);
  expect(stripVTControlCharacters(printed)).toContain(qrCode("http://192.168.1.5:8080/"));
  expect(invitation(listening, { lo })).toContain("no network");
});

test("make passes on a HOST that is meant for it, and not a shell's own", () => {
  const hostSeen = (env, ...args) =>
    execFileSync("make", ["--silent", "--file=Makefile", "--file=-", "show", ...args], {
      ...withEnv({ MAKEFLAGS: "", ...env }),
      input: "show: ; @echo $$HOST",
      encoding: "utf8",
    }).trim();
  expect(hostSeen({}, "HOST=127.0.0.2")).toBe("127.0.0.2");
  expect(hostSeen({ HOST: "0.0.0.0" })).toBe("0.0.0.0");
  expect(hostSeen({ HOST: "my-laptop" })).toBe("");
});

for (const [name, value] of [
  ["HOST", "my phone"],
  ["PORT", "80800"],
]) {
  test(`${name}="${value}" is refused by name`, () => {
    const { status, stderr } = spawnSync("node", ["scripts/serve.js"], withEnv({ [name]: value }));
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining(`${name} is "${value}"`)]);
  });
}
