#!/usr/bin/env node
import { cpSync, existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { sendFile } from "./serve.js";

const USAGE = `tesguino [--port 5173]   serve the playground on this computer
tesguino copy DIR        write the static site to DIR`;

const dist = fileURLToPath(new URL("../dist", import.meta.url));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function copy(folder) {
  // Writing over an earlier copy updates it. Any other index.html is somebody's work.
  const clash = readdirSync(dist).find((name) => name !== "tesguino.js" && existsSync(join(folder, name)));
  if (clash && !["embed.html", "tesguino.js", "pieces"].every((name) => existsSync(join(folder, name))))
    fail(`${folder} already has its own ${clash}. Choose another folder.`);
  cpSync(dist, folder, {
    recursive: true,
    filter: (file) => ![join(dist, "types"), join(dist, "node.js")].includes(file),
  });
  console.log(`Wrote the site to ${folder}`);
}

function serve(port) {
  // Only listed files are served, so no address can lead outside the site.
  const files = new Map(
    readdirSync(dist, { recursive: true }).map((file) => [`/${file.replaceAll(sep, "/")}`, join(dist, file)]),
  );
  const server = createServer(({ url }, response) =>
    sendFile(files.get(url.split("?")[0].replace(/^\/$/, "/index.html")) ?? dist, response),
  );
  server.on("error", (error) =>
    fail(error.code === "EADDRINUSE" ? `Port ${port} is in use. Choose another with --port.` : error.message),
  );
  server.listen(port, "127.0.0.1", () => console.log(`Tesgüino is at http://127.0.0.1:${server.address().port}/`));
}

try {
  const options = { port: { type: "string", default: "5173" }, help: { type: "boolean" } };
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  if (values.help) console.log(USAGE);
  else if (positionals.length === 0) serve(Number(values.port));
  else if (positionals.length === 2 && positionals[0] === "copy") copy(positionals[1]);
  else fail(USAGE);
} catch (error) {
  fail(`${error.message}\n\n${USAGE}`);
}
