/** What `make run` prints: where the game is, for this machine and for a phone. */

import { isIPv6 } from "node:net";
import { renderUnicodeCompact } from "uqr";

/** @typedef {NodeJS.Dict<{ address: string, family: string, internal: boolean }[]>} Interfaces */

export const THIS_MACHINE = "127.0.0.1";
const EVERY_ADDRESS = ["0.0.0.0", "::"];

/**
 * @param {{ address: string, port: number }} listening
 * @param {Interfaces} interfaces
 */
export function invitation({ address, port }, interfaces) {
  /** @param {string} host */
  const url = (host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const here = `Snake is at ${url("localhost")}`;
  if (address === THIS_MACHINE) return `${here}\nTo play on your phone: make run HOST=0.0.0.0`;
  if (!EVERY_ADDRESS.includes(address)) {
    return `Snake is at ${url(address)}\n${qrCode(url(address))}`;
  }

  const urls = networkAddresses(interfaces).map(url);
  if (urls.length === 0) return `${here}\nThis machine is on no network that a phone could join.`;
  return [
    here,
    "On a phone on the same network, scan the code, or open:",
    ...urls.map((url) => `  ${url}`),
    qrCode(urls[0]),
  ].join("\n");
}

/**
 * The likeliest first: home routers give out 192.168, and containers and VPNs mostly 172 and 100.
 * @param {Interfaces} interfaces
 */
function networkAddresses(interfaces) {
  /** @param {string} address */
  const likelihood = (address) => ["10.", "192.168."].findIndex((net) => address.startsWith(net));
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => likelihood(b) - likelihood(a));
}

/**
 * In white on black whatever the terminal's theme, since some cameras cannot read it inverted.
 * @param {string} text
 */
function qrCode(text) {
  return renderUnicodeCompact(text, { border: 2 }).replace(/.+/g, "\x1b[97;40m$&\x1b[0m");
}
