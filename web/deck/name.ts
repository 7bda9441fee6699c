import type { Slide } from "../project/deck.ts";
import { findManifest } from "../views/options.ts";

/** What a list of slides calls it. */
export function nameOf({ title, ask, show, homework, say }: Slide): string {
  const manifest = show && findManifest(show.view);
  const screen = manifest && (manifest.tabs[show.step ?? ""]?.label ?? manifest.label);
  const kind = homework ? "Exercises" : ask ? "Question" : say?.trim().slice(0, 60) || "Text";
  return title || ask?.question || screen || kind;
}
