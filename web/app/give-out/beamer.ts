// A deck as Beamer source, in a zip with its pictures.
import type { WithDeck } from "../../project/project.ts";
import type { Made } from "../export/saver.ts";
import { beamerOf, MAIN_FILE } from "./beamer-file.ts";
import { type Paging, stillsOf, withPicture } from "./stills.ts";

export async function beamer(home: WithDeck, job: Paging): Promise<Made> {
  const { stills, remarks } = await stillsOf(home, job, withPicture);
  const { zip, engine } = beamerOf(home.deck.title, stills);
  const remark = [`Compile ${MAIN_FILE} with ${engine}.`, ...remarks].join(" ");
  return { blob: new Blob([zip], { type: "application/zip" }), remark };
}
