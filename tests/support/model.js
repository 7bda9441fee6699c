import { createServer } from "node:http";
import { join } from "node:path";
import { sendFile } from "../../bin/serve.js";
import { modelsFolder } from "../../scripts/setup/model.js";
import { ready } from "./ready.js";

const ANY_ORIGIN = { "access-control-allow-origin": "*" };

/**
 * Stands in for Hugging Face, and gives the list to which each request's path is added. Like it, this redirects to
 * another server, whose `send(file, response)` a test may replace.
 */
export async function serveModel(page, send = sendFile) {
  const asked = [];
  const server = createServer((request, response) => {
    for (const header of Object.entries(ANY_ORIGIN)) response.setHeader(...header);
    send(join(modelsFolder, request.url), response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening).unref());
  page.once("close", () => server.close().closeAllConnections());
  await page.route("https://huggingface.co/**", (route) => {
    const [name, path] = new URL(route.request().url()).pathname.split(/\/resolve\/[\da-f]{40}\//);
    asked.push(path);
    const location = `http://127.0.0.1:${server.address().port}${name}/${path}`;
    return route.fulfill({ status: 302, headers: { ...ANY_ORIGIN, location } });
  });
  return asked;
}

/** The small copy, which is the quickest. */
export async function downloadModel(page) {
  await page.getByRole("button", { name: /^A rougher copy/ }).click();
  return ready(page);
}
