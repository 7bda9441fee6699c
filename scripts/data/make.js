// node make.js NAME FOLDER. It is a process of its own, so that a server can go on answering.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DATA } from "./list.js";

const [name, folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const [at, part] of (await DATA[name].make()).entries())
  writeFileSync(join(folder, `${at}.json`), JSON.stringify(part));
