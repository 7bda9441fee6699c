import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "vite";

/** Gzip, then base64: the form in which bytes survive inside a classic script. */
export const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");
const packFile = (file) => (file.endsWith(".gz") ? readFileSync(file).toString("base64") : pack(readFileSync(file)));

/**
 * A script that runs once however often it is included, and keeps itself so that an offline file can copy it.
 * The byte-order mark makes a page in any encoding read it as UTF-8.
 */
export const keptScript = (name, code) =>
  `\ufeff(function script(){const kept=globalThis.tesguinoScripts??={};if(kept["${name}"])return;kept["${name}"]=script;\n${code}\n})();\n`;

/** A piece registers its value under its name. That works as a classic script and as a module. */
export const pieceScript = (name, value, code = "") =>
  keptScript(name, `${code}\n(globalThis.tesguinoPieces??={})["${name}"]=${value};`);

export function wrapOutput(wrap) {
  return {
    name: "wrap",
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) chunk.code = wrap(chunk.code);
    },
  };
}

export function pieceImporters(names) {
  const importer = (name) => `"pieces/${name}.js": () => import("./pieces/${name}.js")`;
  return {
    name: "piece-importers",
    enforce: "pre",
    resolveId: (id) =>
      id === "virtual:pieces" ? "\0pieces" : id.startsWith("./pieces/") ? { id, external: true } : null,
    load: (id) => (id === "\0pieces" ? `export default { ${names.map(importer)} }` : null),
  };
}

/** `file?packed` imports a file packed; `entry?script` imports a whole bundle as text, to start a worker from. */
export function inline() {
  return {
    name: "inline",
    enforce: "pre",
    async load(id) {
      const [file, query] = id.split("?");
      if (query !== "packed" && query !== "script") return null;
      this.addWatchFile(file);
      const text = query === "packed" ? packFile(file) : await bundleText(file);
      return { code: `export default ${JSON.stringify(text)}`, moduleType: "js" };
    },
  };
}

async function bundleText(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [inline()],
    // pdf.js looks there for files of its own, and does without.
    define: { "import.meta": "{}" },
    build: { write: false, target: "es2022", lib: { entry, formats: ["iife"], name: "worker" } },
  });
  return output[0].code;
}
