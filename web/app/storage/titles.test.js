import { expect, test } from "vitest";
import { Source } from "../../engine/source.ts";
import { writeProject } from "../../project/container.ts";
import { projectOf } from "../../project/project.ts";
import { openSavedFile } from "../../project/saved-file.ts";
import { titleOf } from "./titles.ts";

test("a sheet's documents go by its name, also after they were saved", async () => {
  const text = [2, 3].map((row) => ({ name: `row ${row}`, text: "some words" }));
  const bytes = writeProject(projectOf(await Source.from({ text, name: "poll.csv" }).asStrings()));
  const [{ source }] = await openSavedFile("work.tesguino", new Blob([bytes]));
  expect(titleOf(source)).toBe("poll.csv");
});
