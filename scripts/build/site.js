import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { root, run } from "../setup/shell.js";
import { inline, keptScript, pieceImporters, pieceScript, wrapOutput } from "./plugins.js";
import { SAMPLE_PIECES } from "./samples.js";

const web = (...parts) => join(root, "web", ...parts);
const dist = (...parts) => join(root, "dist", ...parts);

/** Bundles that run beside tesguino.js take Lit, the engine and the components from it. */
const sharingKit = { external: (id) => id.endsWith("/kit.ts"), output: { globals: () => "tesguino.kit" } };

/** The service worker stores every other piece on the first visit. */
const FETCHED_WHEN_USED = ["pieces/encoder.js", "pieces/pdf.js"];

/** Every `piece.ts` under web/ is loaded on demand, under its folder's name. */
function pieces() {
  const entries = readdirSync(web(), { recursive: true }).filter((file) => /[\\/]piece\.ts$/.test(file));
  return entries.map((entry) => {
    const name = entry.split(/[\\/]/).at(-2);
    const plugin = wrapOutput((code) => pieceScript(name, "piece", code));
    return { entry, file: `pieces/${name}.js`, name: "piece", options: sharingKit, plugins: [plugin] };
  });
}

async function bundle({ entry, file, format = "iife", name = "unused", options = {}, plugins = [] }, watch) {
  const result = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [inline(), ...plugins],
    build: {
      target: "es2022",
      // Rewritten for older browsers, light-dark() would stop following a widget's theme.
      cssTarget: "esnext",
      emptyOutDir: false,
      watch: watch ? {} : null,
      lib: { entry: web(entry), formats: [format], name, fileName: () => file },
      rolldownOptions: options,
    },
  });
  if (watch) await new Promise((built) => result.on("event", ({ code }) => code === "END" && built()));
}

function copyDecks() {
  const reveal = join(root, "node_modules", "reveal.js");
  cpSync(join(root, "examples", "decks"), dist("decks"), { recursive: true });
  for (const file of ["dist/reveal.js", "dist/reveal.css", "LICENSE"])
    cpSync(join(reveal, file), dist("decks", "reveal", basename(file)));
}

/** Everything is a classic script, so that the site also works from file://. */
export async function buildSite({ watch = false } = {}) {
  mkdirSync(dist("pieces"), { recursive: true });
  writeFileSync(
    dist("pieces", "list.js"),
    `globalThis.smallPieces=${JSON.stringify(
      pieces()
        .map(({ file }) => file)
        .filter((file) => !FETCHED_WHEN_USED.includes(file)),
    )};\n`,
  );
  copyDecks();
  cpSync(web("static"), dist(), { recursive: true });
  const font = join(root, "node_modules", "@fontsource-variable", "inter");
  cpSync(join(font, "files", "inter-latin-wght-normal.woff2"), dist("fonts", "inter.woff2"));
  cpSync(join(font, "LICENSE"), dist("fonts", "LICENSE.txt"));
  const scripts = [
    {
      entry: "embed/main.ts",
      file: "tesguino.js",
      name: "api",
      plugins: [wrapOutput((code) => keptScript("main", `${code}\nglobalThis.tesguino=api;`))],
    },
    { entry: "embed/frame.ts", file: "embed.js", options: sharingKit },
    { entry: "app/main.ts", file: "playground.js", options: sharingKit },
  ];
  await Promise.all([...scripts, ...pieces()].map((script) => bundle(script, watch)));
}

/** What `import { open } from "tesguino"` resolves to. */
export async function buildPackage() {
  await bundle({ entry: "engine/node.ts", file: "node.js", format: "es", options: { external: /^node:/ } });
  await bundle({
    entry: "engine/browser.ts",
    file: "browser.js",
    format: "es",
    plugins: [
      pieceImporters(["decode", "full-engine", "encoder", "intake", "office", "pdf", "python", ...SAMPLE_PIECES]),
    ],
  });
  await run("tsc", ["--project", "tsconfig.types.json"]);
  for (const name of ["engine", "contextual"]) {
    const types = readFileSync(web("generated", name, `${name}.d.ts`), "utf8");
    mkdirSync(dist("types", "generated", name), { recursive: true });
    writeFileSync(
      dist("types", "generated", name, `${name}.d.ts`),
      `/// <reference lib="esnext.disposable" />\n${types}`,
    );
  }
}
