// embed.html: one widget alone, as the fragment describes it.
import { asTesguinoError } from "../kit.ts";
import { readLink } from "./link.ts";
import type { Widget } from "./widget.ts";

async function show(): Promise<void> {
  try {
    const { options, source } = await readLink(location.hash);
    const widget = document.createElement("tesguino-widget") as Widget;
    widget.source = source;
    widget.set(options);
    document.body.replaceChildren(widget);
  } catch (error) {
    document.body.replaceChildren(
      Object.assign(document.createElement("p"), { role: "alert", textContent: asTesguinoError(error).message }),
    );
  }
}

addEventListener("hashchange", show);
show();
