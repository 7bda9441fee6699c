// A deck as a .pptx, for PowerPoint, Keynote and Google Slides.
import { notLoaded } from "../../engine/errors.ts";
import type { WithDeck } from "../../project/project.ts";
import type { Made } from "../export/saver.ts";
import type { Picture } from "./still.ts";
import { formulaPicture, type Paging, stillsOf, withPicture } from "./stills.ts";

/** Office follows no address much longer than this. */
const LONGEST_LINK = 2000;
const TYPE = "application/vnd.openxmlformats-officedocument.presentationml.presentation";

export async function powerPoint(home: WithDeck, job: Paging): Promise<Made> {
  const { pptxOf } = await import("./powerpoint-file.ts").catch(notLoaded);
  const { stills, remarks } = await stillsOf(home, job, withPicture, LONGEST_LINK);
  const formulas = new Map<string, Picture | undefined>();
  for (const block of stills.flatMap(({ body, question }) => [...body, ...(question?.because ?? [])])) {
    if (block.kind === "formula" && !formulas.has(block.latex))
      formulas.set(block.latex, await formulaPicture(block.latex));
  }
  const bytes = await pptxOf(home.deck.title, stills, formulas);
  return { blob: new Blob([bytes], { type: TYPE }), remark: remarks.join(" ") };
}
