/** A plain static host on this machine, for the tests and the benchmarks. */

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * A habit of some host. It may change the request or add headers, or answer by itself.
 * @callback Quirk
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 * @returns {unknown}
 */

/**
 * Serves `folder` under a sub-path, with no special headers.
 * @param {string} folder
 * @param {import("sirv").Options & { quirk?: Quirk }} [options]
 */
export async function host(folder, { quirk, ...options } = {}) {
  const base = "/games/snake/";
  const files = sirv(folder, { dev: true, ...options });
  const server = createServer((request, response) => {
    quirk?.(request, response);
    if (response.headersSent) return;
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
