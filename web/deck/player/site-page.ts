// deck.html: the deck in its link. The build also copies the page for each of our talks, with that deck's file inside.
import { workOffline } from "../../embed/offline/register.ts";
import { TesguinoError } from "../../engine/errors.ts";
import { asDeck } from "../../project/deck-file.ts";
import { readLink } from "../../project/link.ts";
import { projectOf } from "../../project/project.ts";
import { openDeckFile } from "../check.ts";
import { type Handout, openHandout } from "./cover.ts";

async function linked(): Promise<Handout> {
  addEventListener("hashchange", () => location.reload());
  workOffline();
  const { source = { sample: "tesguino" }, files, deck } = await readLink(location.hash);
  if (!deck) throw new TesguinoError("bad-link", "This link holds no deck. Ask for it again, and copy all of it.");
  const isForStudents = new URLSearchParams(location.hash.slice(1)).get("for") === "students";
  return {
    home: { ...projectOf(source), files, deck: asDeck(deck) },
    audience: isForStudents ? "students" : "speaker",
  };
}

const file = document.getElementById("deck-file")?.textContent;
openHandout(file ? () => ({ home: openDeckFile(file), audience: "speaker", isOpen: true }) : linked);
