// The package's entry point for bundlers and module scripts.
import { setHost, spawnInBrowser } from "./host.ts";

const here = import.meta.url;
setHost({ spawn: spawnInBrowser, run: (path) => import(/* @vite-ignore */ new URL(path, here).href) });

export * from "./open.ts";
