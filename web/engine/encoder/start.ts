// All of the transformer that a page has before it is asked for.

import { notLoaded } from "../errors.ts";
import type { JobOptions } from "../protocol.ts";
import type { Encoder, ModelFiles } from "./encoder.ts";

/** Starts a transformer of either kind. */
export async function openEncoder(files: ModelFiles, job: JobOptions = {}): Promise<Encoder> {
  return (await import("./encoder.ts").catch(notLoaded)).Encoder.open(files, job);
}
