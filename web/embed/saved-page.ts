// The script of an offline file: one widget alone, on what the file carries.
import "./main.ts";
import { carriedData, thisPage } from "../engine/data.ts";
import { asTesguinoError } from "../engine/errors.ts";
import { fromBase64 } from "../formats/packed.ts";
import { readProjects } from "../project/container.ts";
import { DATA_TYPE, PAYLOAD_TYPE } from "../project/saved-file.ts";
import { listenToDeck, showAlone, showMessage } from "./alone.ts";

const tags = (type: string) => [...document.querySelectorAll<HTMLScriptElement>(`script[type="${type}"]`)];

thisPage.isOfflineFile = true;
// It opens no files, and a dropped one must not take the slide's place either.
const ignoreFiles = (event: DragEvent) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
};
addEventListener("drop", ignoreFiles, { capture: true });

try {
  for (const { dataset, text } of tags(DATA_TYPE)) carriedData.set(dataset.name ?? "", JSON.parse(text));
  const [project] = readProjects(fromBase64(tags(PAYLOAD_TYPE)[0]?.text ?? ""));
  listenToDeck();
  if (project) showAlone(project);
} catch (error) {
  showMessage(asTesguinoError(error).message);
}
