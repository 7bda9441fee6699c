// `virtual:font-tables`: a zip, in base64, of the tables that many Chinese, Japanese and Korean PDFs leave out.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { root } from "../setup/shell.js";

export const FONT_TABLES = join(root, "node_modules", "pdfjs-dist", "cmaps");

export function fontTables() {
  return {
    name: "tesguino:font-tables",
    resolveId: { filter: { id: /^virtual:font-tables$/ }, handler: () => "\0font-tables" },
    load: {
      filter: { id: /^\0font-tables$/ },
      handler() {
        const files = readdirSync(FONT_TABLES).sort();
        const entries = files.map((name) => [name, readFileSync(join(FONT_TABLES, name))]);
        // A fixed date keeps the piece's name from one build to the next.
        const zip = zipSync(Object.fromEntries(entries), { mtime: "2000-01-01T12:00" });
        return `export default "${Buffer.from(zip).toString("base64")}";`;
      },
    },
  };
}
