// Moves the texts that version 1 stored into today's records.

import { createStore, del, get, keys } from "idb-keyval";
import { type HeldSpec, Source } from "../../engine/source.ts";
import type { Options } from "../../project/options.ts";
import { fromVersion1, withoutPresentation } from "../../project/project.ts";
import { withStraysParked } from "../../views/work.ts";
import { type Label, readLabel, writeRecord } from "./records.ts";
import { titleOf } from "./titles.ts";

const DRAFTS = "tesguino-drafts";

export async function migrateVersion1(): Promise<void> {
  // Opening a database would make it. A browser that cannot list them is asked all the same.
  const databases = await indexedDB.databases?.();
  if (databases && !databases.some(({ name }) => name === DRAFTS)) return;
  const drafts = createStore(DRAFTS, "drafts");
  const labels = createStore("tesguino-labels", "labels");
  for (const id of await keys<string>(drafts)) {
    const draft = await get<{ source: HeldSpec; savedAt: number }>(id, drafts);
    if (!draft) continue;
    const { options = {} } = (await get<{ options?: Options }>(id, labels)) ?? {};
    // A lesson that was left early wrote its panels and controls into the user's own texts.
    const { source, files, ...state } = withStraysParked(fromVersion1(draft.source, withoutPresentation(options)));
    const revision = `${id} ${draft.savedAt}`;
    const existing = await readLabel(id);
    // A tab of the old version may have gone on editing a text that has been moved already.
    const isTaken = existing !== undefined && existing.sourceRevision !== revision;
    const label: Label = {
      ...state,
      version: 2,
      id: isTaken ? `${id}-${draft.savedAt}` : id,
      title: titleOf(source),
      sample: source.sample,
      bytes: Source.from(source).size,
      savedAt: draft.savedAt,
      revision,
      sourceRevision: revision,
    };
    await writeRecord({ label, content: { source, files } });
    await Promise.all([del(id, drafts), del(id, labels)]);
  }
}
