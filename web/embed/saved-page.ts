// The script of an offline file: one widget alone, on what the file carries.
import "./main.ts";
import { asTesguinoError } from "../engine/errors.ts";
import { listenToDeck, showAlone, showMessage } from "./alone.ts";
import { openOffline } from "./carried-page.ts";

try {
  const project = openOffline();
  listenToDeck();
  if (project) showAlone(project);
} catch (error) {
  showMessage(asTesguinoError(error).message);
}
