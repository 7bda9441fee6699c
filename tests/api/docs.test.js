import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/setup/shell.js";
import { SETTINGS } from "../../web/generated/tables.ts";
import { kebab, OPTION_NAMES, VIEW_STATE } from "../../web/project/options.ts";

const code = (text) => `\`${text}\``;

function valuesOf({ kind, options, min, max, whole }) {
  if (kind === "number") return `${min} to ${max}${whole ? ", whole" : ""}`;
  return { flag: ["`true`, `false`"], choice: options?.map(code), list: [...(options ?? []).map(code), "a list"] }[
    kind
  ].join(", ");
}

test("the settings reference is the engine's own table", async () => {
  const settings = SETTINGS.map(
    ({ name, values, help }) => `| ${code(name)} | ${valuesOf(values)} | ${help.replace("<unk>", code("<unk>"))} |`,
  );
  const states = Object.entries(VIEW_STATE).map(([name, help]) => `| ${code(kebab(name))} | ${help} |`);
  await expect(`# Settings

The API takes these names; attributes and links take them in kebab-case, as \`min-count\`. \`model\` defaults to \`sparse\` and
\`weight\` to \`ppmi\`. Other [defaults](methods.md#defaults) follow the size of the text.

| Setting | Values | Meaning |
|---|---|---|
${settings.join("\n")}

## View state

For the element and links only.

| Name | Meaning |
|---|---|
${states.join("\n")}
`).toMatchFileSnapshot("../../docs/settings.md");
});

test("no option has the name of an attribute that HTML gives a meaning", () => {
  const global = [
    "anchor",
    "class",
    "dir",
    "hidden",
    "id",
    "inert",
    "is",
    "lang",
    "part",
    "popover",
    "slot",
    "style",
    "title",
  ];
  expect(OPTION_NAMES.map(kebab).filter((name) => global.includes(name))).toEqual([]);
});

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
