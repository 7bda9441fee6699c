// The service worker, and release.json, from which it learns what a whole release is.
import { createHash } from "node:crypto";
import { bundle } from "./inline.js";

const integrityOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Pieces whose names begin with one of `storedOnceUsed` are too large to store for every visitor. */
export function release({ serviceWorker, alsoEssential, storedOnceUsed }) {
  return {
    name: "tesguino:release",
    apply: "build",
    generateBundle: {
      order: "post",
      async handler(_, files) {
        const paths = Object.keys(files).sort();
        const pieces = paths.filter((path) => path.startsWith("pieces/"));
        const checksum = (path) => [path, integrityOf(files[path].code ?? files[path].source)];
        const isLarge = (path) => storedOnceUsed.some((name) => path.startsWith(`pieces/${name}-`));
        const listing = {
          integrity: Object.fromEntries(["tesguino.js", ...pieces].map(checksum)),
          essential: [...alsoEssential, ...pieces.filter((path) => !isLarge(path))],
          pages: paths.filter((path) => /^[^/]+\.html$/.test(path)),
        };
        this.emitFile({ type: "asset", fileName: "release.json", source: JSON.stringify(listing) });
        this.emitFile({ type: "asset", fileName: "service-worker.js", source: (await bundle(serviceWorker)).code });
      },
    },
  };
}
