import { createServer } from "node:http";
import { join } from "node:path";
import { sendFile } from "../../bin/serve.js";
import { root } from "../../scripts/setup/shell.js";

/** Serves dist/ on loopback, under a sub-path as a course's site would. `extra` maps further paths to files. */
export async function serveSite(extra = {}) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/^\/course\/tesguino\//, "");
    if (path === "blank.html")
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end("<!doctype html>");
    else sendFile(extra[path] ?? join(root, "dist", path || "index.html"), response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/course/tesguino/`, close, extra };
}
