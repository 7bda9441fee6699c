// Files of the site that live outside web/public.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sendFile } from "../../bin/serve.js";
import { root } from "../setup/shell.js";

/** Each one's path in the site, and where it comes from. */
function files() {
  const reveal = join(root, "node_modules", "reveal.js");
  const font = join(root, "node_modules", "@fontsource-variable", "inter");
  return new Map([
    // For decks that people write by hand.
    ["decks/reveal/reveal.js", join(reveal, "dist", "reveal.js")],
    ["decks/reveal/reveal.css", join(reveal, "dist", "reveal.css")],
    ["decks/reveal/LICENSE", join(reveal, "LICENSE")],
    ["fonts/inter.woff2", join(font, "files", "inter-latin-wght-normal.woff2")],
    ["fonts/LICENSE.txt", join(font, "LICENSE")],
  ]);
}

export function copies() {
  return {
    name: "tesguino:copies",
    configureServer(server) {
      server.middlewares.use(({ url }, response, next) => {
        const file = files().get(url.slice(1).split("?")[0]);
        return file ? sendFile(file, response) : next();
      });
    },
    generateBundle() {
      for (const [fileName, file] of files()) this.emitFile({ type: "asset", fileName, source: readFileSync(file) });
    },
  };
}
