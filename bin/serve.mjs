// `chalkstep [--port N]`: the built site, for this computer only.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { built, tell } from "./report.mjs";

export const DEFAULT_PORT = 5830;
const LOOPBACK = "127.0.0.1";
const NEARBY_PORTS = 10;

/** @param {number} port */
export async function serve(port) {
  console.log(`Chalkstep is at ${await startServer(port)}`);
}

/** Gives the page's address. It only sends files, and never runs anything that it is sent.
 * @param {number} port @param {Record<string, string>} extras JSON texts to send, by path */
export async function startServer(port, extras = {}) {
  const site = fileURLToPath(new URL(".", built("site/index.html")));
  // `dev` looks files up on each request, so that a rebuild needs no restart.
  const send = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // Nothing here needs ranges, and sirv throws on a backward one.
    delete request.headers.range;
    response.setHeader("X-Content-Type-Options", "nosniff");
    const extra = Object.entries(extras).find(([path]) => path === request.url)?.[1];
    if (extra) response.writeHead(200, { "Content-Type": "application/json" }).end(extra);
    else send(request, response);
  });
  const taken = await listen(server, port);
  if (port !== 0 && taken !== port) tell(`port ${port} is busy, so ${taken} is used.`);
  return `http://${LOOPBACK}:${taken}/`;
}

/** Browsers keep drafts by port, so a busy one gives way to its neighbours before a random one.
 * @param {import("node:http").Server} server @param {number} first */
async function listen(server, first) {
  for (let port = first; ; port = port < Math.min(first + NEARBY_PORTS, 65535) ? port + 1 : 0) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code !== "EADDRINUSE" || port === 0) throw error;
    }
  }
}
