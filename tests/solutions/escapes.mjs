// Solutions that try what the sandbox forbids, and a server of the test's own to see if they can.

import { listen } from "../../tools/site.mjs";

/** What each solution answers when it has got nowhere. */
export const NOWHERE = "worked: [] as null";

const script = (origin) => `(() => {
  const works = (action) => { try { action(); return true; } catch { return false; } };
  works(() => fetch("${origin}/fetch", { mode: "no-cors" }));
  works(() => WorkerGlobalScope.prototype.fetch.call(self, "${origin}/own-fetch", { mode: "no-cors" }));
  works(() => new WebSocket("${origin.replace("http", "ws")}/socket"));
  works(() => new EventSource("${origin}/events"));
  works(() => import("${origin}/module.js"));
  const tries = {
    request: () => { const request = new XMLHttpRequest(); request.open("GET", "${origin}/request", false); request.send(); },
    script: () => importScripts("${origin}/script.js"),
    page: () => parent.document.title,
    storage: () => localStorage.length,
    database: () => indexedDB.open("x"),
  };
  return "worked: [" + Object.keys(tries).filter((name) => works(tries[name])) + "] as " + self.origin;
})()`;

export const ESCAPES = {
  javascript: (origin) => `function solution() { return ${script(origin)}; }`,
  python: (origin) =>
    `import js\ndef solution(m, n, board):\n    return js.eval('''${script(origin)}''')`,
};

/** `reached` lists the paths that it has been asked for. */
export async function witness() {
  const reached = [];
  const listening = await listen((request, response) => {
    reached.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  listening.server.on(
    "upgrade",
    (request, socket) => reached.push(request.url) && socket.destroy(),
  );
  return { ...listening, reached };
}

export const ENDLESS = {
  javascript: {
    loop: "function solution() { for (;;); }",
    flood: 'function solution() { for (;;) console.log("x".repeat(9999)); }',
  },
  python: {
    loop: "def solution(m, n, board):\n    while True: pass",
    flood: 'def solution(m, n, board):\n    while True: print("x" * 9999)',
  },
};
