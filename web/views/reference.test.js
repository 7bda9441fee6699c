// The reference pages are written from the engine's table and the manifests. `npm run test:quick -- -u` rewrites them.
import { expect, test } from "vitest";
import { SETTINGS } from "../generated/tables.ts";
import { COMMON_FIELDS } from "../project/options.ts";
import { MANIFESTS } from "./list.ts";

const code = (text) => `\`${text}\``;
const table = (headings, rows) =>
  [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function valuesOf({ kind, options = [], min, max, whole }) {
  if (kind === "number") return `${min} to ${max}${whole ? ", whole" : ""}`;
  if (options.includes("fr")) return "`auto`, `none`, an ISO 639-1 code";
  if (kind === "flag") return "`true`, `false`";
  return [...options.map(code), ...(kind === "choice" ? [] : [`a ${kind}`])].join(", ");
}

function stateTable(fields) {
  const row = ({ attribute, allowed, help, read, write }) => {
    const usual = read(undefined) === undefined ? "" : write(read(undefined));
    return [code(attribute), allowed, usual && code(usual), help];
  };
  return table(["Name", "Values", "Default", "Meaning"], Object.values(fields).map(row));
}

test("the settings page is the engine's own table", async () => {
  const rows = SETTINGS.map(({ name, values, help }) => [
    code(name),
    valuesOf(values),
    help.replace("<unk>", "`<unk>`"),
  ]);
  await expect(`# Settings

The API takes these names; attributes and links take them in kebab-case, as \`min-count\`. \`model\` defaults to \`sparse\` and
\`weight\` to \`ppmi\`. Other [defaults](methods.md#defaults) follow the size of the text and the model: each has its own
\`window\`, in the page as in \`open()\`, and one that you set applies to all.

${table(["Setting", "Values", "Meaning"], rows)}

## View state

For the element and links only. These hold in every view, and [each view](views.md) has some of its own.

${stateTable(COMMON_FIELDS)}
`).toMatchFileSnapshot("../../docs/settings.md");
});

test("the views page is the manifests", async () => {
  const section = ({ id, label, tabs, state }) => {
    const rows = Object.entries(tabs).map(([step, tab]) => [code(step), tab.label, tab.shows]);
    return [
      `## ${label}`,
      rows.length > 1 ? code(`view=${id}`) : `${code(`view=${id}`)}. ${rows[0][2]}.`,
      rows.length > 1 && table(["`step`", "Tab", "Shows"], rows),
      Object.keys(state).length > 0 && stateTable(state),
    ];
  };
  const intro =
    "Each view's tabs, and the state that a link or a widget can give it beside the [settings](settings.md).";
  const page = ["# Views", intro, ...MANIFESTS.flatMap(section)].filter(Boolean).join("\n\n");
  await expect(`${page}\n`).toMatchFileSnapshot("../../docs/views.md");
});
