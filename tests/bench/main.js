// npm run bench -- [corpus.txt] [--only name,name] [--seeds 3] [--words 4000000]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { CORPORA } from "../../scripts/data/corpora.js";
import { filesOf, PACKAGES } from "../../scripts/data/downloads.js";
import { launchBrowser } from "../../scripts/setup/browser.js";
import { requirePip } from "../../scripts/setup/prerequisites.js";
import { output } from "../../scripts/setup/shell.js";
import { serveSite } from "../support/site.js";
import * as company from "./company.js";
import * as counting from "./counting.js";
import * as decks from "./decks.js";
import * as exploring from "./exploring.js";
import * as figures from "./figures.js";
import * as files from "./files.js";
import * as groups from "./groups.js";
import * as growth from "./growth.js";
import * as interfaces from "./interfaces.js";
import * as meaning from "./meaning.js";
import * as tasks from "./tasks.js";
import * as training from "./training.js";
import * as transformers from "./transformers.js";
import * as trust from "./trust.js";

/** gensim cuts longer lines, so both sides get them cut already. */
const LONGEST_LINE = 10_000;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, seeds: { type: "string", default: "3" }, words: { type: "string" } },
});

async function readCorpus([given]) {
  if (!given) return (await CORPORA["state-of-the-union"]()).map(({ text }) => text).join("\n");
  const path = resolve(process.env.INIT_CWD ?? ".", given);
  if (!path.endsWith(".xz")) return readFileSync(path, "utf8");
  const unpack = "import lzma, shutil, sys; shutil.copyfileobj(lzma.open(sys.argv[1]), open(sys.argv[2], 'wb'))";
  output(requirePip(), ["-c", unpack, path, file("raw.txt")]);
  return readFileSync(file("raw.txt"), "utf8");
}

/** Lower-case words between single spaces, so that every implementation sees the same tokens. */
function tokenise(text, most) {
  const lines = [];
  let words = 0;
  for (const line of text.split("\n")) {
    const tokens =
      line
        .toLowerCase()
        .match(/[a-z0-9à-öø-ÿ]+/g)
        ?.slice(0, most - words) ?? [];
    for (let at = 0; at < tokens.length; at += LONGEST_LINE) lines.push(tokens.slice(at, at + LONGEST_LINE).join(" "));
    words += tokens.length;
  }
  return { text: lines.join("\n"), words };
}

const folder = mkdtempSync(join(tmpdir(), "tesguino-bench-"));
const file = (name) => join(folder, name);
const raw = await readCorpus(positionals);
const { text, words } = tokenise(raw, Number(options.words ?? Infinity));
writeFileSync(file("raw.txt"), raw);
writeFileSync(file("corpus.txt"), text);
for (const { groups, bytes } of await filesOf(
  PACKAGES.testSets,
  /benchmark\/(wordsim353\.tsv|SimLex-999\.tsv|questions-words\.txt)$/,
)) {
  writeFileSync(file(groups[0]), bytes);
}

const site = await serveSite({ "corpus.txt": file("corpus.txt") });
const browser = await launchBrowser();
const seeds = Array.from({ length: Number(options.seeds) }, (_, at) => at + 1);
const bench = { site, browser, file, seeds, words, probe: text.match(/\S+/)[0] };
console.log(
  `\n${words.toLocaleString("en")} words; ${cpus()[0].model}; Chromium ${browser.version()}; one thread each\n`,
);
try {
  const all = Object.entries({
    ...counting,
    ...training,
    ...exploring,
    ...meaning,
    ...transformers,
    ...company,
    ...trust,
    ...groups,
    ...tasks,
    ...files,
    ...interfaces,
    ...figures,
    ...decks,
    ...growth,
  });
  for (const [name, run] of all) if (options.only?.split(",").includes(name) ?? true) await run(bench);
} finally {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
}
