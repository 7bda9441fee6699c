import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/setup/shell.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(root, page), "utf8");

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  for (const [, path, heading] of read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(join(root, target)), target).toBe(true);
    if (heading) expect(read(target).toLowerCase().replace(/[ ,]+/g, "-")).toContain(`#-${heading}\n`);
  }
});

test.each(PAGES.flatMap((page) => [...read(page).matchAll(/```js\n(.*?)```/gs)].map(([, example]) => [page, example])))(
  "an example in %s prints what its comments say",
  (_, example) => {
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", example], {
      cwd: root,
      encoding: "utf8",
    });
    expect(printed.trim().split("\n")).toEqual([...example.matchAll(/; \/\/ (.*)/g)].map(([, comment]) => comment));
  },
);
