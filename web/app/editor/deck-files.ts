// Files that may hold a deck. A faulty one is explained before it replaces anything.
import { openDeckFile } from "../../deck/check.ts";
import { asString, decodeFiles } from "../../engine/intake/decode.ts";
import { asDeck } from "../../project/deck-file.ts";
import type { Project } from "../../project/project.ts";
import { openSavedFile } from "../../project/saved-file.ts";

const MOST_DECK_BYTES = 20_000_000;
/** Not parsed, so that a deck with a comma missing is not taken for a text. */
const SIGNS_OF_A_DECK = [/^\s*\{/, /"(slides|steps)"\s*:\s*\[/, /"(version|say|show)"\s*:/];

/** Nothing for a file that is to be read as a text. */
export async function openWork(name: string, bytes: Blob): Promise<Project[] | undefined> {
  if (!/\.json$/i.test(name)) {
    const projects = await openSavedFile(name, bytes);
    return projects?.map((project) => (project.deck ? { ...project, deck: asDeck(project.deck) } : project));
  }
  if (bytes.size > MOST_DECK_BYTES) return undefined;
  const [file] = await decodeFiles([{ name, text: bytes }]);
  const json = await asString(file?.text ?? "");
  return SIGNS_OF_A_DECK.every((sign) => sign.test(json)) ? [openDeckFile(json)] : undefined;
}
