// embed.html: one widget alone, as the fragment describes it.
import { asTesguinoError } from "../kit.ts";
import { listenToDeck, showAlone, showMessage } from "./alone.ts";
import { readLink } from "./link.ts";
import { workOffline } from "./offline.ts";

function show(): void {
  readLink(location.hash).then(
    ({ source, options }) => showAlone(source, options),
    (error) => showMessage(asTesguinoError(error).message),
  );
}

addEventListener("hashchange", show);
listenToDeck();
show();
workOffline();
