import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/** A folder that goes when the test file ends, and a way to write into it that gives the path. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tesguino-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, write };
}
