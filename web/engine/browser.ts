// The package's entry point for bundlers and module scripts.
import importers from "virtual:pieces";
import { setHost, spawnInBrowser } from "./host.ts";

setHost({ spawn: spawnInBrowser, run: async (path) => importers[path]?.() });

export * from "./open.ts";
