// Stores each model that a widget finishes, and hands it back whenever the engine reads that text again.

import type { Widget } from "../../embed/widget.ts";
import { ask } from "../../engine/client.ts";
import { type HeldSpec, Source } from "../../engine/source.ts";
import { modelsOf, saveModel } from "./models.ts";
import { readLabel } from "./records.ts";
import { titleOf } from "./titles.ts";

/** Which stored text a source is. An edit makes a new source, so a model can never outlive its text. */
const owners = new WeakMap<HeldSpec, string>();

export function noteOwner(spec: HeldSpec, owner: string): void {
  owners.set(spec, owner);
}

const ownerOf = (source: Source): string | undefined =>
  owners.get(source.spec) ?? (source.saved ? undefined : source.sampleId);

export function keepModels(widget: Widget, failed: () => void): void {
  const seen = new Set<string>();
  let queue = Promise.resolve();
  Source.storedRuns = async (source) => {
    const owner = ownerOf(source);
    return owner ? modelsOf(owner).catch(() => []) : [];
  };
  const keep = async () => {
    const { source, trained } = widget.showing;
    const owner = ownerOf(source);
    // A short text trains again in a moment, to the same numbers. A sweep's models are not the user's own.
    if (!owner || !source.isLarge || widget.options.step === "sweep") return;
    for (const settings of trained) {
      if (!(await ask(source, settings, "isFresh", {}))) continue;
      const key = owner + JSON.stringify((await ask(source, settings, "describe", {})).settings);
      if (seen.has(key)) continue;
      seen.add(key);
      // Another tab may have erased the text, or changed it, while this one went on showing it.
      const isOrphan =
        owner !== source.sampleId && (await readLabel(owner.split(" ")[0] ?? ""))?.sourceRevision !== owner;
      if (isOrphan) return;
      await saveModel(
        owner,
        source.sample?.title ?? titleOf(source.spec),
        await ask(source, settings, "saveRun", {}),
      ).catch(failed);
    }
  };
  widget.addEventListener("settled", () => {
    // If the source has gone meanwhile, there is nothing to keep.
    if (widget.getAttribute("state") === "ready") queue = queue.then(keep).catch(() => {});
  });
}
