// Saved files: a container, alone or inside an HTML page that carries the scripts to show it.
import { listenToDeck, showAlone, showMessage } from "../embed/alone.ts";
import { asTesguinoError, fromBase64 } from "../kit.ts";
import { type Project, readProject } from "./container.ts";

export { zipSync } from "fflate";
export { writeProject } from "./container.ts";

const PAYLOAD = /<script type="application\/x-tesguino">([^<]*)</;

/** Nothing for a web page that is not one of our slides. */
export async function openSavedFile(name: string, file: Blob): Promise<Project | undefined> {
  if (!/\.html$/i.test(name)) return readProject(new Uint8Array(await file.arrayBuffer()));
  const payload = (await file.text()).match(PAYLOAD)?.[1];
  return payload === undefined ? undefined : readProject(fromBase64(payload));
}

/** What an offline file runs. */
export function showOwnPayload(): void {
  try {
    const { source, options } = readProject(
      fromBase64(document.querySelector('script[type="application/x-tesguino"]')?.textContent ?? ""),
    );
    listenToDeck();
    showAlone(source, options);
  } catch (error) {
    showMessage(asTesguinoError(error).message);
  }
}
