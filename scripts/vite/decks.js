// decks/NAME.html for each talk in examples/decks: a copy of deck.html with the talk's file inside.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../setup/shell.js";

const folder = join(root, "examples", "decks");
const talks = () => new Map(readdirSync(folder).map((file) => [`decks/${basename(file, ".json")}.html`, file]));

function pageOf(template, file) {
  const json = JSON.stringify(JSON.parse(readFileSync(join(folder, file), "utf8"))).replaceAll("<", "\\u003c");
  return template
    .replace(/ (src|href)="(?!\/)(\.\/)?/g, ' $1="../')
    .replace("</body>", () => `  <script type="application/json" id="deck-file">${json}</script>\n  </body>`);
}

export function decks() {
  return {
    name: "tesguino:decks",
    configureServer(server) {
      server.middlewares.use(async ({ url }, response, next) => {
        const file = talks().get(url.slice(1).split("?")[0]);
        if (!file) return next();
        const page = await server.transformIndexHtml(
          "/deck.html",
          readFileSync(join(root, "web", "deck.html"), "utf8"),
        );
        response.setHeader("content-type", "text/html; charset=utf-8").end(pageOf(page, file));
      });
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const [fileName, file] of talks())
          this.emitFile({ type: "asset", fileName, source: pageOf(bundle["deck.html"].source, file) });
      },
    },
  };
}
