// NOTICES.txt: the licence of every npm package and Rust crate that is inside the site.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root, SetupError } from "../setup/shell.js";
import { MODULES } from "../setup/wasm.js";
import { FONT_TABLES } from "./font-tables.js";
import { inlinedSources } from "./inline.js";

const LICENCE_FILE = /^(licen[cs]e|copying|notice|unlicense)/i;
/** Copied into the site as they are. */
const COPIED = ["reveal.js", "@fontsource-variable/inter"];
const ADOBE_TABLES = {
  name: "Adobe’s CMap resources",
  version: "from PDF.js",
  license: "BSD-3-Clause",
  authors: [],
  folder: FONT_TABLES,
};

const SNOWBALL = readFileSync(new URL("snowball-licence.txt", import.meta.url), "utf8").trim();

const INTRODUCTION = `Tesgüino includes the work below. Its own licence comes first.

Some of these carry other work inside them. unpdf holds PDF.js, by the Mozilla Foundation, under the Apache License 2.0.
The WebAssembly modules hold Rust's standard library, by the Rust Project Developers, under the MIT licence or the Apache
License 2.0. The texts of both licences are below. The page credits each sample and test set where it is used.

The stop lists in the stop-words crate are those of Stopwords ISO, copyright Gene Diaz, under the MIT licence, and of
NLTK's Stopwords Corpus, most of which come from Snowball. Those, and the stemmers in snowball_stemmers_rs, are under
Snowball's licence:

${SNOWBALL}`;

function textsIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
}

function npmPackages(files) {
  const folders = files.flatMap((file) => file.match(/^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/)?.[0] ?? []);
  return [...new Set([...folders, ...COPIED.map((name) => join(root, "node_modules", name))])].map((folder) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, version, license, authors: [author?.name ?? author ?? []].flat(), folder };
  });
}

/** Without those that only run while compiling. */
function crates() {
  const cargo = (args) => {
    const printed = output("cargo", [...args, "--locked"]);
    if (printed === undefined) throw new SetupError(`This failed: cargo ${args.join(" ")}`);
    return printed;
  };
  const target = "wasm32-unknown-unknown";
  const ours = Object.values(MODULES).flatMap(({ crate }) => ["-p", `tesguino-${crate}`]);
  const tree = cargo(["tree", ...ours, "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none"]);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  return JSON.parse(cargo(["metadata", "--format-version", "1", "--filter-platform", target]))
    .packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** Each text is given once, under all that use it. */
function noticesFor(packages) {
  const users = new Map();
  for (const { name, version, license, authors, folder } of packages) {
    const texts = textsIn(folder);
    const byline = `Under ${license}${authors.length > 0 ? `, by ${authors.join(", ").replace(/ <.*?>/g, "")}` : ""}. It ships no text of its own.`;
    for (const text of texts.length > 0 ? texts : [byline])
      users.set(text, new Set([...(users.get(text) ?? []), `${name} ${version} (${license})`]));
  }
  return [...users].map(([text, names]) => `${[...names].join("\n")}\n\n${text}`);
}

export function notices() {
  return {
    name: "tesguino:notices",
    apply: "build",
    generateBundle(_, bundle) {
      const files = [...Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds), ...inlinedSources];
      const packages = [...npmPackages(files.filter((file) => !file.startsWith("\0"))), ...crates(), ADOBE_TABLES];
      const sorted = packages.sort((a, b) => a.name.localeCompare(b.name, "en"));
      const sections = [INTRODUCTION, ...textsIn(root), ...noticesFor(sorted)];
      const source = `\ufeff${sections.join(`\n\n${"=".repeat(100)}\n\n`)}\n`;
      this.emitFile({ type: "asset", fileName: "NOTICES.txt", source });
    },
  };
}
