// Serves the built site on loopback, under a sub-path as a static host might.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const SUB_PATH = "/class/chalkstep";

export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { server, close, origin: `http://127.0.0.1:${server.address().port}` };
}

export async function serveSite(folder = `${DIST}site`) {
  const files = sirv(folder, { dev: true });
  const site = await listen((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  return { ...site, url: `${site.origin}${SUB_PATH}/` };
}
