/** Serves the page from its source, uncached, to this machine alone unless HOST says otherwise. */

import { createServer } from "node:http";
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import sirv from "sirv";
import { invitation, THIS_MACHINE } from "./invitation.js";

const PAGE_FILES = /^\/(index\.html|(www|pkg)(\/[\w-][\w.-]*)+)?(\?|$)/;

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const port = process.env.PORT?.trim() || "8080";
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`PORT is "${port}", and must be a number from 0 to 65535.`);
}
const host = process.env.HOST?.trim().replace(/^localhost$/i, "") || THIS_MACHINE;
if (!isIP(host)) {
  fail(`HOST is "${host}", and must be an IP address of this machine, or 0.0.0.0 for all of them.`);
}

const files = sirv(".", { dev: true });
const server = createServer((request, response) => {
  if (PAGE_FILES.test(request.url ?? "")) files(request, response);
  else response.writeHead(404).end("Not found");
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ { code, message }) => {
  if (code === "EADDRNOTAVAIL") fail(`This machine has no address ${host}. Try HOST=0.0.0.0.`);
  else fail(`Cannot serve on port ${port} (${message}). Choose another: make run PORT=8081`);
});
server.listen(Number(port), host, () => {
  const listening = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(invitation(listening, networkInterfaces()));
});
