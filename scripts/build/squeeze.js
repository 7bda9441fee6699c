// node squeeze.js FILE writes FILE.gz. It is a process of its own because Zopfli takes over a process's error handlers.
import { readFileSync, writeFileSync } from "node:fs";
import zopfli from "@gfx/zopfli";

const file = process.argv[2];
writeFileSync(`${file}.gz`, await zopfli.gzipAsync(readFileSync(file), { numiterations: 3 }));
