/** Serves the page from its source, uncached, to this machine alone. */

import { createServer } from "node:http";
import sirv from "sirv";

const PAGE_FILES = /^\/(index\.html|(www|pkg)(\/[\w-][\w.-]*)+)?(\?|$)/;

const port = process.env.PORT?.trim() || "8080";
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  console.error(`PORT is "${port}", and must be a number from 0 to 65535.`);
  process.exit(1);
}

const files = sirv(".", { dev: true });
const server = createServer((request, response) => {
  if (PAGE_FILES.test(request.url ?? "")) files(request, response);
  else response.writeHead(404).end("Not found");
});
server.on("error", (error) => {
  console.error(
    `Cannot serve on port ${port} (${error.message}). Choose another: make run PORT=8081`,
  );
  process.exit(1);
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Snake is at http://localhost:${address.port}/`);
});
