// Compiles a Rust module when something imports it, and again when its source changes.
import { join } from "node:path";
import { normalizePath } from "vite";
import { root } from "../setup/shell.js";
import { ensureModule, MODULES } from "../setup/wasm.js";

const SETTLE_MS = 200;

export function rust() {
  return {
    name: "tesguino:rust",
    enforce: "pre",
    resolveId: {
      filter: { id: /\/generated\// },
      async handler(id) {
        const name = id.match(/\/generated\/(\w+)\//)?.[1] ?? "engine";
        if (name in MODULES) await upToDate(name);
      },
    },
    configureServer(server) {
      const crates = normalizePath(join(root, "crates"));
      server.httpServer?.once("listening", async () => {
        for (const name of Object.keys(MODULES))
          await upToDate(name, { inBackground: true }).catch(({ message }) => console.warn(message));
      });
      let timer;
      const recompile = async () => {
        // Vite sees the new files under web/generated, and reloads the page.
        for (const name of checked.keys())
          await ensureModule(name).catch(({ message }) => {
            server.hot.send({ type: "error", err: { message: `${message}\nThe terminal has the cause.`, stack: "" } });
          });
      };
      server.watcher.add(crates).on("all", (event, file) => {
        if (event === "addDir" || !normalizePath(file).startsWith(crates)) return;
        clearTimeout(timer);
        timer = setTimeout(recompile, SETTLE_MS);
      });
    },
  };
}

/** Each module that has been imported. Its sources are looked at once, and not for every import. */
const checked = new Map();

function upToDate(name, options) {
  const check = checked.get(name) ?? ensureModule(name, options);
  checked.set(name, check);
  check.catch(() => checked.set(name, undefined));
  return check;
}
