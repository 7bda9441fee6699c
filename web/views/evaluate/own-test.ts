// A test file of the user's own, previewed if it leaves anything to ask.
import { type AllChoices, type Interpreted, interpreterOf } from "../../engine/intake/interpret.ts";
import type { Named } from "../../formats/format.ts";
import { TEST_KINDS } from "../../formats/rows/test-roles.ts";
import { packed, readTest, type TestSet, testAsText } from "../../formats/rows/tests.ts";
import type { TestKind } from "../../generated/engine/engine.js";
import type { OwnFile } from "../../project/project.ts";
import { inDialog } from "../../ui/preview/dialog.ts";
import { preview } from "../../ui/preview/preview.ts";

export interface OwnTest {
  kind: TestKind;
  file: OwnFile;
}

/** What a project's file was made from, for as long as the page is open. */
const originals = new WeakMap<OwnFile, { file: Named; choices: AllChoices }>();

/** The file's own text, if that reads the same with no choices. Otherwise a plain copy of what was read. */
async function textToKeep({ parts: [part], columns }: Interpreted, test: TestSet): Promise<string> {
  const text = (await part?.text.text()) ?? "";
  try {
    if (readTest(text, test.kind).test.lines === packed(test).lines) return text;
  } catch {
    // It needs the choices.
  }
  return testAsText(test, columns.rating);
}

async function open(root: ParentNode, file: Named, given: AllChoices, expected: TestKind | undefined, asks: boolean) {
  return inDialog<OwnTest>(root, async (dialog, job) => {
    const read = interpreterOf([file], { as: "test", expected });
    const start = { found: await read(given, job), choices: given, cleaning: {} };
    const { problem, doubt, parts } = start.found;
    if (problem && parts.length === 0) throw problem;
    const needsLook = asks || problem || doubt || parts.length > 1;
    const { found, choices = {} } =
      (needsLook ? await preview(dialog, job, { read, kinds: TEST_KINDS, start }) : start) ?? {};
    if (!found?.test) return undefined;
    const kept = { name: file.name, text: await textToKeep(found, found.test) };
    originals.set(kept, { file, choices: { ...choices, kind: found.test.kind } });
    return { kind: found.test.kind, file: kept };
  });
}

export const openTest = (root: ParentNode, file: File, expected?: TestKind): Promise<OwnTest | undefined> =>
  open(root, { name: file.name, bytes: file }, {}, expected, false);

export function changeTest(root: ParentNode, { kind, file }: OwnTest): Promise<OwnTest | undefined> {
  const stored = {
    file: { name: file.name.replace(/\.(xlsx|jsonl?|ndjson)$/i, ""), bytes: new Blob([file.text]) },
    choices: { kind, columns: { rating: readTest(file.text, kind).rating?.name } },
  };
  const original = originals.get(file) ?? stored;
  return open(root, original.file, original.choices, kind, true);
}
