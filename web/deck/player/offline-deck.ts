// The script of a deck's offline file.
import { carriedProjects, openOffline } from "../../embed/carried-page.ts";
import type { Attributes } from "../../project/deck.ts";
import type { WithDeck } from "../../project/project.ts";
import { RESULTS_TYPE } from "../../project/saved-file.ts";
import { ownSource } from "../clicks.ts";
import { openHandout } from "./cover.ts";

openHandout(() => {
  const home = openOffline() as WithDeck;
  for (const { source } of carriedProjects(RESULTS_TYPE)) ownSource(source as Attributes, source);
  return { home, audience: document.body.dataset.for === "students" ? "students" : "speaker" };
});
