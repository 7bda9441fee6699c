// embed.html: one widget alone, as the fragment describes it.
import { projectOf } from "../project/project.ts";
import "./main.ts";
import { asTesguinoError } from "../engine/errors.ts";
import { readLink } from "../project/link.ts";
import { listenToDeck, showAlone, showMessage } from "./alone.ts";
import { workOffline } from "./offline/register.ts";

function show(): void {
  readLink(location.hash).then(
    ({ source = { sample: "tesguino" }, options, files }) => showAlone({ ...projectOf(source, options), files }),
    (error) => showMessage(asTesguinoError(error).message),
  );
}

addEventListener("hashchange", show);
listenToDeck();
show();
workOffline();
