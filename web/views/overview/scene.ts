// What the overview's parts are drawn from.
import type { Overview, ShortVectors } from "../../generated/engine/engine.js";
import type { Attempt, Context } from "../../ui/view.ts";

/** In the order in which Play builds them up. The angles come early, since every later stage is judged by them. */
export const BEATS = ["Text", "Count", "Compare", "Weight", "Compress", "Predict"] as const;
export type Beat = (typeof BEATS)[number];

/** What is pointed at, by place in the cast, among the contexts and among the patterns. */
export interface Pointed {
  word?: number;
  context?: number;
  pattern?: number;
}

export interface Scene {
  context: Context;
  found: Overview;
  compressed: Attempt<ShortVectors>;
  /** Absent for a table, which has no text to train on. */
  predicted?: Attempt<ShortVectors>;
  /** What the pointer is on, if anything. */
  pointed: Pointed;
  point(at: Pointed): void;
  /** All that lies on its way. */
  lit: { word?: number; contexts: number[]; pattern?: number };
  /** Undefined while the whole picture shows. */
  beat?: Beat;
  hasReached(beat: Beat): boolean;
}

export function lightUp(pointed: Pointed, { contrast }: Overview, svd: ShortVectors | undefined): Scene["lit"] {
  const patternOf = svd?.patternOf ?? [];
  const { word, pattern } = pointed;
  if (pattern !== undefined)
    return { word, pattern, contexts: patternOf.flatMap((own, context) => (own === pattern ? context : [])) };
  // With nothing pointed at, one context is lit as an invitation.
  const context = pointed.context ?? (word === undefined ? contrast?.telling : undefined);
  return context === undefined ? { word, contexts: [] } : { word, contexts: [context], pattern: patternOf[context] };
}
