// Serves the built site on loopback, under a sub-path as a static host might.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../dist/", import.meta.url));
const SUB_PATH = "/class/chalkstep";

/** @param {import("node:http").RequestListener} handler */
export async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, close, origin: `http://127.0.0.1:${port}` };
}

export async function serveSite(folder = `${DIST}site`) {
  const files = sirv(folder, { dev: true });
  const site = await listen((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    return files(request, response);
  });
  return { ...site, url: `${site.origin}${SUB_PATH}/` };
}
