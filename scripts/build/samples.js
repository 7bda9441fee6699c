import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cache, root, whenChanged } from "../setup/shell.js";
import { filesOf, PACKAGES } from "./downloads.js";
import { pack, pieceScript } from "./plugins.js";
import { PRETRAINED, partNames, quantisedParts } from "./pretrained.js";
import { testSets, wordLists } from "./test-sets.js";

const capitalise = (name) => name.replace(/^.|(?<=^mc)./g, (letter) => letter.toUpperCase());

/** Each gives a large sample's documents as `[{name, text}]`. */
export const CORPORA = {
  async "state-of-the-union"() {
    const files = await filesOf(PACKAGES.stateOfTheUnion, /data\/(\d{4})_(?:.+_)?([a-z]+)_[a-z]+\.txt$/);
    return files.map(({ groups: [year, surname], text }) => {
      return { name: `${year} ${capitalise(surname).replace("Buren", "Van Buren")}`, text };
    });
  },
  async "moby-dick"() {
    const files = await filesOf(PACKAGES.mobyDick, /data\/chapter_(\d+)\.txt$/);
    return files.map(({ groups: [number], text }) => ({ name: `Chapter ${number}`, text }));
  },
  async shakespeare() {
    const files = await filesOf(PACKAGES.shakespeare, /plays\/\w+\/(.+)\.md$/);
    const plays = files.map(({ groups: [slug], text }) => {
      // One play has no heading, and one heading has a Roman I for its part.
      const title = text.match(/^# (.+)/)?.[1].trim() ?? capitalise(slug).replace(/-for-m/, " for M");
      return { name: title.replace("Part I", "Part 1"), text: withoutMarkdown(text) };
    });
    return plays.sort((a, b) => a.name.localeCompare(b.name, "en"));
  },
};

/** Speakers' names stay, as they do in the lecture's counts. */
const withoutMarkdown = (text) => text.replace(/^#+ |[*_]| +$/gm, "");

const asPiece = (name, read) => async () => ({ [`sample-${name}`]: await read() });

/** Each gives some pieces' values by their names. */
const RECIPES = {
  ...Object.fromEntries(
    Object.entries(CORPORA).map(([id, read]) => [id, asPiece(id, async () => pack(JSON.stringify(await read())))]),
  ),
  ...Object.fromEntries(Object.keys(PRETRAINED).map((id) => [id, () => quantisedParts(id)])),
  "test-sets": asPiece("test-sets", testSets),
  "word-lists": asPiece("word-lists", wordLists),
};

/** The pieces that `open()` may load. */
export const SAMPLE_PIECES = [
  ...Object.keys(CORPORA).map((id) => `sample-${id}`),
  ...Object.keys(PRETRAINED).flatMap(partNames),
];

export async function buildSamples() {
  const scripts = ["samples.js", "downloads.js", "plugins.js", "pretrained.js", "test-sets.js"];
  const recipe = scripts.map((file) => fileURLToPath(new URL(file, import.meta.url)));
  for (const [id, prepare] of Object.entries(RECIPES)) {
    const folder = join(cache, "samples", id);
    await whenChanged(`${folder}.built`, recipe, async () => {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
      for (const [name, value] of Object.entries(await prepare()))
        writeFileSync(join(folder, `${name}.js`), pieceScript(name, JSON.stringify(value)));
    });
    cpSync(folder, join(root, "dist", "pieces"), { recursive: true });
  }
}
