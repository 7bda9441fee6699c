// What an offline file carries in its tags.
import { carriedData, thisPage } from "../engine/data.ts";
import { fromBase64 } from "../formats/packed.ts";
import { readProjects } from "../project/container.ts";
import type { Project } from "../project/project.ts";
import { DATA_TYPE, PAYLOAD_TYPE } from "../project/saved-file.ts";

const tags = (type: string) => [...document.querySelectorAll<HTMLScriptElement>(`script[type="${type}"]`)];

export const carriedProjects = (type: string): Project[] =>
  tags(type).flatMap(({ text }) => readProjects(fromBase64(text)));

/** It opens no files, and a dropped one must not take the slide's place either. */
function ignoreFiles(event: DragEvent): void {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Makes the page do with its own data, and gives its project. */
export function openOffline(): Project | undefined {
  thisPage.isOfflineFile = true;
  addEventListener("drop", ignoreFiles, { capture: true });
  for (const { dataset, text } of tags(DATA_TYPE)) carriedData.set(dataset.name ?? "", JSON.parse(text));
  return carriedProjects(PAYLOAD_TYPE)[0];
}
