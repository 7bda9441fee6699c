// `module.wasm?packed` imports a file's bytes. `entry.ts?script` imports a whole bundle as the text of a classic script.
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build } from "vite";
import { pack } from "../data/pack.js";
import { packed } from "../setup/wasm.js";
import { data } from "./data.js";
import { rust } from "./rust.js";

export const BROWSERS = ["chrome114", "firefox125", "safari17"];

const asModule = (text) => ({ code: `export default ${JSON.stringify(text)};`, moduleType: "js" });

/** The source files of each script, for the licence notices. */
export const inlinedSources = new Set();

/** While serving, modules skip wasm-opt, which would double the wait after a change to Rust. */
export function inline({ isRelease } = {}) {
  const scripts = new Map();
  const plugin = {
    name: "tesguino:inline",
    enforce: "pre",
    configResolved(config) {
      isRelease ??= config.command === "build";
    },
    watchChange: () => scripts.clear(),
    load: {
      filter: { id: /\?(packed|script)$/ },
      async handler(id) {
        const file = id.replace(/\?\w+$/, "");
        this.addWatchFile(file);
        if (id.endsWith("?packed"))
          return asModule(isRelease ? await packed(basename(dirname(file))) : pack(readFileSync(file)));
        if (!scripts.has(file)) scripts.set(file, bundle(file, plugin));
        const { code, sources } = await scripts.get(file);
        for (const source of sources) {
          inlinedSources.add(source);
          if (!source.includes("node_modules")) this.addWatchFile(source);
        }
        return asModule(code);
      },
    },
  };
  return plugin;
}

/** A script is one file, so it goes without the other scripts and the data that it would load on demand. */
const withoutDownloads = {
  name: "tesguino:without-downloads",
  enforce: "pre",
  resolveId: (id, _, { kind }) => (kind === "dynamic-import" && /\?script$|^virtual:/.test(id) ? "\0absent" : null),
  load: (id) =>
    id === "\0absent"
      ? 'throw new Error("This offline file does not hold that. Drop the file on the playground to go on there."); export default undefined;'
      : null,
};

export async function bundle(entry, inlinePlugin = inline()) {
  const { watchChange: _, ...plugin } = inlinePlugin;
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    mode: "production",
    publicDir: false,
    plugins: [withoutDownloads, rust(), plugin, data()],
    // pdf.js looks there for files of its own, and does without.
    define: { "import.meta": "{}" },
    resolve: { conditions: ["module", "browser", "production"] },
    build: {
      write: false,
      target: BROWSERS,
      lib: { entry, formats: ["iife"], name: "unused" },
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  });
  const [{ code, moduleIds }] = output;
  const files = moduleIds.filter((id) => !id.startsWith("\0")).map((id) => id.replace(/\?.*/, ""));
  return { code, sources: [...new Set(files)] };
}
