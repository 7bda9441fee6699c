// Copies Rust's tables to TypeScript, which needs them before the engine has started.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

function typeOf({ kind, options = [] }) {
  const named = options.map((option) => JSON.stringify(option));
  return { flag: ["boolean"], number: ["number"], choice: named, name: ["string"], list: [...named, "string[]"] }[
    kind
  ].join(" | ");
}

export async function writeTables(folder) {
  // Node would otherwise answer with the module of an earlier compilation.
  const engine = await import(`${pathToFileURL(join(folder, "engine.js"))}?at=${Date.now()}`);
  engine.initSync({ module: readFileSync(join(folder, "engine_bg.wasm")) });
  const tables = engine.tables();
  const fields = tables.SETTINGS.map(({ name, help, values }) => `  /** ${help} */\n  ${name}: ${typeOf(values)};\n`);
  const typeOfTable = (name) =>
    name === "SETTINGS" ? '(Tables["SETTINGS"][number] & { name: keyof Settings })[]' : `Tables["${name}"]`;
  const constants = Object.entries(tables).map(
    ([name, table]) => `export const ${name}: ${typeOfTable(name)} = ${JSON.stringify(table, null, 2)};\n`,
  );
  const header = 'import type { Tables } from "./engine/engine.js";\n';
  const source = [header, `export interface Settings {\n${fields.join("")}}\n`, ...constants].join("\n");
  const file = join(folder, "..", "tables.ts");
  if (!existsSync(file) || readFileSync(file, "utf8") !== source) writeFileSync(file, source);
}
