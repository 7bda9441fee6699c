import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cache, root, whenChanged } from "../setup/shell.js";
import { filesOf, PACKAGES } from "./downloads.js";
import { pack, pieceScript } from "./plugins.js";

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

export async function buildSamples() {
  const recipe = ["samples.js", "downloads.js", "plugins.js"].map((file) =>
    fileURLToPath(new URL(file, import.meta.url)),
  );
  mkdirSync(join(root, "dist", "pieces"), { recursive: true });
  for (const [id, read] of Object.entries(CORPORA)) {
    const prepared = join(cache, "samples", `sample-${id}.js`);
    await whenChanged(`${prepared}.built`, recipe, async () => {
      mkdirSync(join(cache, "samples"), { recursive: true });
      writeFileSync(prepared, pieceScript(`sample-${id}`, JSON.stringify(pack(JSON.stringify(await read())))));
    });
    copyFileSync(prepared, join(root, "dist", "pieces", `sample-${id}.js`));
  }
}
