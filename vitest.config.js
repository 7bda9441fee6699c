import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.js"],
    // These only stop a hang. Timings belong in npm run bench.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    // The built package is tested as Node loads it.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
  },
});
