import { filesOf, PACKAGES } from "./downloads.js";

const capitalise = (name) => name.replace(/^.|(?<=^mc)./g, (letter) => letter.toUpperCase());

/** File names part these surnames as they part first names. */
const wholeSurname = (name) => ({ Buren: "Van Buren", Kinley: "McKinley" })[name] ?? name;

/** Each gives a large sample's documents as `[{name, text}]`. */
export const CORPORA = {
  async "state-of-the-union"() {
    const files = await filesOf(PACKAGES.stateOfTheUnion, /data\/(\d{4})_(?:.+_)?([a-z]+)_[a-z]+\.txt$/);
    return files.map(({ groups: [year, surname], text }) => {
      return { name: `${year} ${wholeSurname(capitalise(surname))}`, text };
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
