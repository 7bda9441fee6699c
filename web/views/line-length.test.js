// The formatter leaves templates and strings as they are, however long.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const WEB = join(import.meta.dirname, "..");
const FOLDERS = ["app", "embed", "engine", "formats", "project", "ui", "views"];
const MOST_COLUMNS = 140;

test.each(FOLDERS)(`no line of TypeScript in %s is over ${MOST_COLUMNS} columns`, (folder) => {
  const files = readdirSync(join(WEB, folder), { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !file.startsWith("generated"),
  );
  const tooLong = files.flatMap((file) =>
    readFileSync(join(WEB, folder, file), "utf8")
      .split(/\r?\n/)
      .flatMap((line, at) => (line.length > MOST_COLUMNS ? [`${file}:${at + 1}`] : [])),
  );
  expect(files).not.toEqual([]);
  expect(tooLong).toEqual([]);
});
