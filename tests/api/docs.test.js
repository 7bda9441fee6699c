import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { root } from "../../scripts/setup/shell.js";
import { kebab, OPTION_NAMES, VIEW_STATE } from "../../web/engine/options.ts";
import { SETTINGS } from "../../web/generated/settings.ts";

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

test.each(["README.md", "docs/api.md"])("the example in %s prints what its comments say", (page) => {
  const [, example] = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8").match(/```js\n(.*?)```/s);
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", example], {
    cwd: root,
    encoding: "utf8",
  });
  expect(printed.trim().split("\n")).toEqual([...example.matchAll(/; \/\/ (.*)/g)].map(([, comment]) => comment));
});
