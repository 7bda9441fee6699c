// While serving, decks and other people's pages still ask for tesguino.js. It is built when one does.
import { join } from "node:path";
import { sendFile } from "../../bin/serve.js";
import { root, runTool, step } from "../setup/shell.js";

const BUILT = /^\/(tesguino\.js|NOTICES\.txt|pieces\/[\w.-]+)(\?|$)/;

export function builtScript() {
  return {
    name: "tesguino:built-script",
    configureServer(server) {
      const folder = join(root, "node_modules", ".cache", "site");
      // Earlier pieces stay, for the pages that are still open.
      const build = () =>
        runTool("vite", "vite", ["build", "--logLevel", "warn", "--outDir", folder, "--no-emptyOutDir"]);
      let building;
      let isStale = true;
      server.watcher.on("all", () => {
        isStale = true;
      });
      server.middlewares.use(async ({ url }, response, next) => {
        const path = url.match(BUILT)?.[1];
        if (!path) return next();
        if (isStale && !path.startsWith("pieces/")) {
          isStale = false;
          building = Promise.allSettled([building]).then(() => step("Building tesguino.js", build));
        }
        await Promise.allSettled([building]);
        sendFile(join(folder, path), response);
      });
    },
  };
}
