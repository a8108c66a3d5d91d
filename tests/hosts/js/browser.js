// Serves page.html on loopback to a headless Chromium, and takes the recording that the page posts back.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { buffer } from "node:stream/consumers";

const [scenario, recording] = process.argv.slice(2);
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer(async (request, response) => {
  const path = new URL(request.url, "http://127.0.0.1").pathname.slice(1);
  if (request.method === "POST") {
    server.emit("posted", path, await buffer(request));
    return response.end();
  }
  const body = await readFile(path === "scenario.json" ? scenario : `./${path}`).catch(() => null);
  response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" }).end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");

const flags = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  `--user-data-dir=${process.cwd()}/profile`,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
const page = `http://127.0.0.1:${server.address().port}/page.html`;
const browser = spawn("chromium", [...flags, page], { stdio: ["ignore", "ignore", "pipe"], timeout: 300_000 });
const log = buffer(browser.stderr);

const [path, body] = await Promise.race([once(server, "posted"), log.then((text) => ["ended", text])]);
browser.kill();
await log;
server.close();
server.closeAllConnections();

if (!path.startsWith("played/")) throw new Error(`the page ${path}: ${body}`);
await writeFile(recording, body);
console.log(path.slice("played/".length));
