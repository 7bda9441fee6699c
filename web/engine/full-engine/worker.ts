import init, { Engine, Utf8 } from "../../generated/engine/engine.js";
import wasm from "../../generated/engine/engine_bg.wasm?packed";
import { unpack } from "../packed.ts";
import { wordLengths } from "../worker/segment.ts";
import { serve } from "../worker/serve.ts";
import { addFiles, addPretrained } from "./vectors.ts";

serve(async () => {
  const { memory } = await init({ module_or_path: await unpack(wasm).arrayBuffer() });
  const engine = new Engine(wordLengths);
  return {
    engine,
    Utf8,
    memory,
    addVectors: (source, content, reading) =>
      "parts" in content ? addPretrained(engine, source, content.parts) : addFiles(engine, source, content, reading),
  };
});
