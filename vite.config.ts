import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { SAMPLE_NAMES } from "./scripts/data/list.js";
import { root } from "./scripts/setup/shell.js";
import { builtScript } from "./scripts/vite/built-script.js";
import { classicScripts } from "./scripts/vite/classic-scripts.js";
import { copies } from "./scripts/vite/copies.js";
import { data } from "./scripts/vite/data.js";
import { decks } from "./scripts/vite/decks.js";
import { fontTables } from "./scripts/vite/font-tables.js";
import { BROWSERS, inline } from "./scripts/vite/inline.js";
import { notStarted } from "./scripts/vite/not-started.js";
import { notices } from "./scripts/vite/notices.js";
import { release } from "./scripts/vite/release.js";
import { rust } from "./scripts/vite/rust.js";
import { LongestFirst } from "./tests/support/sequencer.js";

const web = (path: string) => join(root, "web", path);

/** Tests of the built site and package. */
const onTheBuild = (name: string) => ({
  extends: true as const,
  test: { name, include: [`tests/${name}/**/*.test.js`] },
});

export default defineConfig({
  root: web(""),
  cacheDir: join(root, "node_modules", ".vite"),
  appType: "mpa",
  plugins: [
    rust(),
    inline(),
    data(),
    fontTables(),
    copies(),
    builtScript(),
    notStarted(),
    classicScripts({
      pages: [web("index.html"), web("embed.html"), web("deck.html")],
      scripts: { "tesguino.js": web("embed/main.ts") },
      modules: { "browser.js": web("engine/open.ts"), "node.js": web("engine/node.ts") },
    }),
    decks(),
    notices(),
    release({
      serviceWorker: web("embed/offline/service-worker.ts"),
      alsoEssential: ["icon.svg", "fonts/inter.css", "fonts/inter.woff2"],
      storedOnceUsed: ["encoder", "pdf", "_font-tables", ...SAMPLE_NAMES],
    }),
  ],
  server: { host: "127.0.0.1", port: Number(process.env.PORT) || 5173 },
  build: {
    outDir: join(root, "dist"),
    emptyOutDir: true,
    target: BROWSERS,
    // The engine and the samples are large by nature. A test holds tesguino.js to its cap.
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  test: {
    root,
    // Vitest would leave a core idle, and so run one file at a time on two.
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    // These only stop a hang. Timings belong in npm run bench.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    // The built package is tested as Node loads it.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    projects: [
      {
        extends: true,
        // Files share one page and one engine, since starting those takes longer than a view's tests.
        test: {
          name: "quick",
          include: ["{web,scripts}/**/*.test.js"],
          setupFiles: "tests/support/page.js",
          isolate: false,
        },
      },
      ...["api", "peers", "browser", "walk"].map(onTheBuild),
    ],
  },
});
