// The `chalkstep` command, run from a copy of the package with a small site of the test's own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const folder = fs.mkdtempSync(join(tmpdir(), "chalkstep-"));
const command = join(folder, "bin/chalkstep.mjs");
for (const part of ["bin", "dist/lib", "package.json"]) {
  fs.cpSync(part, join(folder, part), { recursive: true });
}
fs.symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
afterAll(() => fs.rmSync(folder, { recursive: true }));

function save(name, content) {
  fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
  fs.writeFileSync(join(folder, name), content);
  return name;
}

const run = (args, input = "") =>
  spawnSync(process.execPath, [command, ...args], { input, cwd: folder, encoding: "utf8" });

describe("chalkstep solve", () => {
  test("prints the answer alone", () => {
    const expected = { status: 0, stdout: "GKE\n", stderr: "" };
    expect(run(["solve", "tiles"], "EKKE\n.G*.\n..G.")).toMatchObject(expected);
    const file = save("board.txt", Buffer.from("\ufeffEKKE\r\n.G*.\r\n..G.", "utf16le"));
    expect(run(["solve", "tiles", file])).toMatchObject(expected);
  });

  test("takes a height", () => {
    expect(run(["solve", "terrain", "--height", "2"], "1,3\n9,4").stdout).toBe("5\n");
    expect(run(["solve", "terrain", "--height=0"], "1,3\n9,4").stdout).toBe("8\n");
  });

  test("answers several cases a line each, and warns apart from them", () => {
    const table = '1\t["J~M=2"]\t7200\n5\t["C~R=6"]\t1440\n1\t["A~T<0"]\t9';
    const { status, stdout, stderr } = run(["solve", "photo"], table);
    expect([status, stdout]).toEqual([0, "7200\n1440\n0\n"]);
    expect(stderr).toMatch(/^.*case 2: warning: n is given as 5.*\n.*case 3: .*expects 9.*\n$/);
  });

  test.each([
    [["solve", "tiles"], "AB.\nB?A", /standard input: '\?'.*line 2, column 2/],
    [["solve", "tiles"], "", /empty/],
    [["solve", "terrain"], "1,3\n9,4", /height is missing/],
    [["solve", "terrain", "--height", "1.5"], "1,3\n9,4", /--height must be a whole number/],
    [["solve", "chess"], "", /no lesson 'chess'.*tiles, terrain, photo/],
    [["solve", "tiles", "absent.txt"], "", /absent.txt: there is no such file/],
    [["solve", "tiles", "bin"], "", /bin: this is a folder/],
    [["solve", "tiles", "a", "b"], "", /one file/],
    [["solve"], "", /Name a lesson/],
    [["fly"], "", /no command 'fly'/],
    [["--colour"], "", /--colour/],
    [["--port", "65536"], "", /--port must be a whole number/],
  ])("refuses %j with status 2", (args, input, message) => {
    const { status, stdout, stderr } = run(args, input);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
  });

  test("refuses an endless input without waiting for its end", async () => {
    const child = spawn(process.execPath, [command, "solve", "tiles"]);
    const pour = () => child.stdin.write(".".repeat(2 ** 20));
    child.stdin.on("drain", pour).on("error", () => {});
    pour();
    const [[message], [status]] = await Promise.all([
      once(child.stderr, "data"),
      once(child, "exit"),
    ]);
    expect([status, String(message)]).toEqual([
      2,
      expect.stringContaining("longer than the limit"),
    ]);
  });
});

test("--help and --version", () => {
  const help = run(["--help"]).stdout;
  expect(help).toContain("chalkstep solve LESSON [FILE] [--height N]");
  expect(help).toContain("one of: tiles, terrain, photo");
  const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  expect(run(["--version"]).stdout).toBe(`${version}\n`);
});

describe("the server", () => {
  const TYPES = {
    "index.html": "text/html;charset=utf-8",
    "assets/page.js": "text/javascript",
    "assets/page.css": "text/css",
    "assets/engine.wasm": "application/wasm",
    "manifest.webmanifest": "application/manifest+json",
    "icon.svg": "image/svg+xml",
  };
  for (const name of Object.keys(TYPES)) save(`dist/site/${name}`, name);

  async function serve(port) {
    const child = spawn(process.execPath, [command, "--port", String(port)]);
    onTestFinished(() => child.kill());
    const [line] = await once(child.stdout, "data");
    return { child, url: new URL(String(line).match(/http\S+/)[0]) };
  }

  test("serves the site on loopback with the right types", async () => {
    const { url } = await serve(0);
    expect(url.hostname).toBe("127.0.0.1");
    expect(await (await fetch(url)).text()).toBe("index.html");
    for (const [name, type] of Object.entries(TYPES)) {
      const response = await fetch(new URL(name, url));
      expect([response.headers.get("content-type"), await response.text()]).toEqual([type, name]);
    }
  });

  test("serves nothing else, and outlives odd requests", async () => {
    const { url } = await serve(0);
    // `fetch` would tidy these paths before sending them.
    for (const path of [
      "/../lib/index.js",
      "/%2e%2e/%2e%2e/package.json",
      "/assets/",
      "/%",
      "/%00",
    ]) {
      const [response] = await once(get({ host: url.hostname, port: url.port, path }), "response");
      expect(response.resume().statusCode, path).toBe(404);
    }
    expect((await fetch(url, { method: "POST" })).status).toBe(405);
    expect((await fetch(url, { headers: { range: "bytes=5-2" } })).status).toBe(200);
  });

  test("moves on from a busy port and says so", async () => {
    const first = await serve(0);
    const second = await serve(first.url.port);
    expect(second.url.port).not.toBe(first.url.port);
    expect(String(await once(second.child.stderr, "data"))).toContain(`${first.url.port} is busy`);
    expect((await fetch(second.url)).ok).toBe(true);
  });
});
