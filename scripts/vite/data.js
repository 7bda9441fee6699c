// `virtual:data`: the large samples and test sets, each prepared when it is first wanted.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DATA } from "../data/list.js";
import { findPip, NEEDS_PIP } from "../setup/prerequisites.js";
import { cache, digestOf, root, run, SetupError, step, whenChanged } from "../setup/shell.js";

const recipes = join(root, "scripts", "data");
const PART = /^\0?virtual:data\/(.+)-(\d+)$/;

class PipMissing extends SetupError {}

const prepared = new Map();
let queue = Promise.resolve();

/** Gives the folder of its parts. One is prepared at a time, since several share a download. */
export function ensureData(name, options) {
  const inputs = readdirSync(recipes).map((file) => join(recipes, file));
  // Checkouts of different commits share the cache.
  const folder = join(cache, "data", digestOf(inputs).slice(0, 12), name);
  const make = () => {
    if (DATA[name].needsPip && !findPip())
      throw new PipMissing(`“${name}” is missing, because fetching it ${NEEDS_PIP}`);
    return step(`Preparing ${name}`, () => run(process.execPath, [join(recipes, "make.js"), name, folder], options));
  };
  if (!prepared.has(name)) {
    const made = queue.then(() => whenChanged(`${folder}.built`, inputs, make));
    queue = made.catch(() => prepared.delete(name));
    prepared.set(name, made);
  }
  return prepared.get(name).then(() => folder);
}

function table() {
  const importers = (name, { parts }) =>
    Array.from({ length: parts }, (_, at) => `() => import("virtual:data/${name}-${at + 1}")`);
  return Object.entries(DATA).map(([name, data]) => `"${name}": [${importers(name, data)}]`);
}

export function data() {
  return {
    name: "tesguino:data",
    configureServer({ httpServer }) {
      httpServer?.once("listening", async () => {
        for (const name of Object.keys(DATA))
          await ensureData(name, { inBackground: true }).catch(({ message }) => console.warn(message));
      });
    },
    resolveId: { filter: { id: /^virtual:data/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:data/ },
      async handler(id) {
        const [, name, number] = id.match(PART) ?? [];
        if (!name) return `export const PARTS = { ${table()} };`;
        try {
          return `export default ${readFileSync(join(await ensureData(name), `${number - 1}.json`), "utf8")};`;
        } catch (error) {
          if (!(error instanceof PipMissing)) throw error;
          if (number === "1") console.warn(error.message);
          return `throw new Error(${JSON.stringify(error.message)}); export default undefined;`;
        }
      },
    },
  };
}
