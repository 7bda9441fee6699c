import { createReadStream, existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "../../scripts/setup/shell.js";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves dist/ on loopback, under a sub-path as a course's site would. `extra` maps further paths to files. */
export async function serveSite(extra = {}) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/^\/course\/tesguino\//, "");
    const file = extra[path] ?? join(root, "dist", path || "index.html");
    if (path === "blank.html")
      return response.writeHead(200, { "content-type": TYPES[".html"] }).end("<!doctype html>");
    if (!existsSync(file) || !statSync(file).isFile()) return response.writeHead(404).end();
    createReadStream(file).pipe(response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/course/tesguino/`, close };
}
