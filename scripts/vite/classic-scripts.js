// Turns Vite's chunks into classic scripts, the only kind that runs from file://, a CDN and a sandboxed frame alike.
// Each becomes a file under pieces/ that registers itself. That is also a valid module, so the package shares them.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { byScriptTag, start } from "./loader.js";

/** It makes a page in any encoding read a script as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const NOTICE = "/*! Tesgüino, MIT licence. NOTICES.txt credits the libraries inside. */";
/** How Rolldown writes `import()` in CommonJS: a promise that it follows with a `require`. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)(?=\.then\(\(\) ?=> ?[\w.(]*require\(["`]\.\/([\w.-]+\.js)["`]\))/g;
const PAGE_SCRIPTS = /\s*<(script type="module"|link rel="modulepreload")[^>]*>(<\/script>)?/g;

const quoted = (names) => names.map((name) => JSON.stringify(name)).join(",");

/**
 * `scripts` are entries to write as one classic script each, and `modules` as one ES module each, both by file name.
 * `pages` are HTML files.
 */
export function classicScripts({ pages, scripts, modules }) {
  const entryName = (file) => basename(file).replace(/\.\w+$/, "");
  const named = [...pages.map((page) => [page, page]), ...Object.entries({ ...scripts, ...modules })];
  return {
    name: "tesguino:classic-scripts",
    apply: "build",
    config: () => ({
      base: "./",
      build: {
        modulePreload: false,
        rolldownOptions: {
          input: Object.fromEntries(named.map(([file, source]) => [entryName(file), source])),
          transform: { define: { "import.meta": "{}" } },
          preserveEntrySignatures: "exports-only",
          output: {
            format: "cjs",
            exports: "named",
            strict: true,
            entryFileNames: "pieces/[name]-[hash].js",
            chunkFileNames: ({ name, facadeModuleId }) => `pieces/${folderName(facadeModuleId) ?? name}-[hash].js`,
          },
        },
      },
    }),
    // Vite's helper for `import()` preloads modules, of which there are none, and needs a window.
    load: {
      order: "pre",
      filter: { id: /vite\/preload-helper/ },
      handler: () => "export const __vitePreload = (load) => load();",
    },
    // A change to the wrapping must change the names too.
    augmentChunkHash: () => readFileSync(new URL(import.meta.url), "utf8") + start,
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const chunks = new Map(
          Object.values(bundle).flatMap((file) => (file.type === "chunk" ? [[basename(file.fileName), file]] : [])),
        );
        const graph = graphOf(chunks);
        const entryOf = (file) => [...chunks].find(([, { isEntry, name }]) => isEntry && name === entryName(file))[0];
        const emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
        const registrations = new Map([...chunks].map(([name, chunk]) => [name, registration(name, chunk, graph)]));
        for (const [name, chunk] of chunks) chunk.code = BYTE_ORDER_MARK + registrations.get(name);

        for (const page of pages) {
          const main = entryOf(page);
          chunks.get(main).code += starter(main, "./");
          const tags = graph.needs(main).map((name) => `  <script src="pieces/${name}" defer></script>\n  `);
          const html = bundle[basename(page)];
          html.source = html.source.replace(PAGE_SCRIPTS, "").replace("</head>", `${tags.reverse().join("")}</head>`);
        }
        for (const file of Object.keys(scripts)) {
          const inside = graph.needs(entryOf(file)).map((name) => registrations.get(name));
          emit(file, `${BYTE_ORDER_MARK}${NOTICE}\n${inside.join("")}${starter(entryOf(file), "pieces/")}`);
        }
        for (const file of Object.keys(modules)) emit(file, asModule(entryOf(file), chunks.get(entryOf(file)), graph));
      },
    },
  };
}

/** Many files are called view.ts or read.ts, and their folder says more. */
function folderName(id) {
  return id?.match(/([\w-]+)\/(view|read|worker)\.ts/)?.[1];
}

function graphOf(chunks) {
  const reach = (name, follow, found = new Set()) => {
    if (found.has(name) || !chunks.has(name)) return found;
    found.add(name);
    for (const file of follow(chunks.get(name))) reach(basename(file), follow, found);
    return found;
  };
  return {
    /** The piece, and then all that it cannot run without. */
    needs: (name) => [...reach(name, ({ imports }) => imports)],
    mayLoad: (name) => [...reach(name, ({ imports, dynamicImports }) => [...imports, ...dynamicImports])],
  };
}

function registration(name, { code, dynamicImports }, graph) {
  const missed = new Set(dynamicImports.map((file) => basename(file)).filter((other) => other !== name));
  const loading = code.replace(DYNAMIC_IMPORT, (_, other) => {
    missed.delete(other);
    return `loadPieces(${quoted(graph.needs(other))})`;
  });
  if (missed.size > 0) throw new Error(`${name} imports ${[...missed]} in a form that DYNAMIC_IMPORT does not match.`);
  return `(globalThis.tesguinoPieces??={})["${name}"]=function(require,module,exports,loadPieces){${loading}\n};\n`;
}

const starter = (main, folder) => `(${start})("${main}",(${byScriptTag})("${folder}"));\n`;

/** Every `import()` is spelt out, so that the user's bundler can follow it. */
function asModule(main, { exports }, graph) {
  const needed = graph.needs(main);
  const others = graph.mayLoad(main).filter((name) => !needed.includes(name));
  return [
    NOTICE,
    ...needed.map((name) => `import "./pieces/${name}";`),
    `const pieces = {\n${others.map((name) => `  "${name}": () => import("./pieces/${name}"),\n`).join("")}};`,
    `export const { ${exports.join(", ")} } = (${start})("${main}", (name) => pieces[name]());\n`,
  ].join("\n");
}
