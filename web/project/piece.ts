// Saved files: a container, alone or inside an HTML page that carries the scripts to show it.
import { listenToDeck, showAlone, showMessage } from "../embed/alone.ts";
import { asTesguinoError, fromBase64, TesguinoError } from "../kit.ts";
import { type Project, readProject } from "./container.ts";

export { writeProject } from "./container.ts";

const PAYLOAD = /<script type="application\/x-tesguino">([^<]*)</;

export async function openSavedFile(file: File): Promise<Project> {
  if (!/\.html$/i.test(file.name)) return readProject(new Uint8Array(await file.arrayBuffer()));
  const payload = (await file.text()).match(PAYLOAD)?.[1];
  if (payload !== undefined) return readProject(fromBase64(payload));
  throw new TesguinoError("bad-file", `“${file.name}” is a web page, not a Tesgüino slide. Paste its text instead.`);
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
