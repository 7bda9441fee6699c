import { filesOf, PACKAGES } from "./downloads.js";

const capitalise = (name) => name.replace(/^.|(?<=^mc)./g, (letter) => letter.toUpperCase());

/** File names part these surnames as they part first names. */
const wholeSurname = (name) => ({ Buren: "Van Buren", Kinley: "McKinley" })[name] ?? name;

/** As the files' names abbreviate them. */
const PARTIES = {
  d: "Democratic",
  dr: "Democratic-Republican",
  f: "Federalist",
  n: "No party",
  nu: "National Union",
  r: "Republican",
  w: "Whig",
  wd: "Whig and Democratic",
};

/** The First Folio's three kinds. It lacks Pericles and Edward III, which go with the plays most like them. */
function genreOf(folder, slug) {
  if (folder === "histories") return "history";
  const isTragedy = ["tragedies", "roman"].includes(folder) || ["cymbeline", "troilus-and-cressida"].includes(slug);
  return isTragedy ? "tragedy" : "comedy";
}

/** Each gives a large sample's documents as `[{name, text, fields}]`. */
export const CORPORA = {
  async "state-of-the-union"() {
    const files = await filesOf(PACKAGES.stateOfTheUnion, /data\/(\d{4})_(.+_([a-z]+))_([a-z]+)\.txt$/);
    return files.map(({ groups: [year, fullName, surname, party], text }) => {
      const president = fullName.replace("mc_", "mc").split("_").map(capitalise).join(" ");
      const fields = { party: PARTIES[party], president, year };
      return { name: `${year} ${wholeSurname(capitalise(surname))}`, text, fields };
    });
  },
  async "moby-dick"() {
    const files = await filesOf(PACKAGES.mobyDick, /data\/chapter_(\d+)\.txt$/);
    return files.map(({ groups: [number], text }) => ({ name: `Chapter ${number}`, text }));
  },
  async shakespeare() {
    const files = await filesOf(PACKAGES.shakespeare, /plays\/(\w+)\/(.+)\.md$/);
    const plays = files.map(({ groups: [folder, slug], text }) => {
      // One play has no heading, and one heading has a Roman I for its part.
      const title = text.match(/^# (.+)/)?.[1].trim() ?? capitalise(slug).replace(/-for-m/, " for M");
      const fields = { genre: genreOf(folder, slug) };
      return { name: title.replace("Part I", "Part 1"), text: withoutMarkdown(text), fields };
    });
    return plays.sort((a, b) => a.name.localeCompare(b.name, "en"));
  },
};

/** Speakers' names stay, as they do in the lecture's counts. */
const withoutMarkdown = (text) => text.replace(/^#+ |[*_]| +$/gm, "");
