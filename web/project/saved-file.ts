// A saved file is a container, alone or inside an HTML page that carries the script to show it.
import { fromBase64 } from "../formats/packed.ts";
import { readProjects } from "./container.ts";
import type { Project } from "./project.ts";

export const PAYLOAD_TYPE = "application/x-tesguino";
/** Beside the payload, an offline file has a tag of this type for each large sample or test set that it needs. */
export const DATA_TYPE = "application/x-tesguino-data";
/** A deck’s file has one of these for each further text of its slides, with the models trained on it. */
export const RESULTS_TYPE = "application/x-tesguino-results";

/** Nothing for a web page that is not one of our slides. */
export async function openSavedFile(name: string, file: Blob): Promise<Project[] | undefined> {
  if (!/\.html$/i.test(name)) return readProjects(new Uint8Array(await file.arrayBuffer()));
  const payload = (await file.text()).match(new RegExp(`<script type="${PAYLOAD_TYPE}">([^<]*)<`))?.[1];
  return payload === undefined ? undefined : readProjects(fromBase64(payload));
}
