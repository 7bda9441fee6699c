import { unpack } from "../../formats/packed.ts";
import type { Engine } from "../../generated/engine/engine.js";
import init, { detect, stems, stopWords } from "../../generated/language/language.js";

let isLent = false;

/** Gives the engine the language module, or tells it that there is none. */
export async function lendLanguages(engine: Engine, packed: string | undefined): Promise<void> {
  if (isLent) return;
  if (packed) await init({ module_or_path: await unpack(packed).arrayBuffer() });
  isLent = packed !== undefined;
  engine.lendLanguages(isLent ? { detect, stems, stopWords } : undefined);
}
