import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "vite";

/** Gzip, then base64: the form in which bytes survive inside a classic script. */
export const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

/** A piece registers its value under its name. That works as a classic script and as a module. */
export const registration = (name, value) => `(globalThis.tesguinoPieces??={})[${JSON.stringify(name)}]=${value};\n`;

/** `file?packed` imports a file packed; `entry?script` imports a whole bundle as text, to start a worker from. */
export function inline() {
  return {
    name: "inline",
    enforce: "pre",
    async load(id) {
      const [file, query] = id.split("?");
      if (query !== "packed" && query !== "script") return null;
      this.addWatchFile(file);
      const text = query === "packed" ? pack(readFileSync(file)) : await bundleText(file);
      return { code: `export default ${JSON.stringify(text)}`, moduleType: "js" };
    },
  };
}

async function bundleText(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [inline()],
    build: { write: false, target: "es2022", lib: { entry, formats: ["iife"], name: "worker" } },
  });
  return output[0].code;
}
