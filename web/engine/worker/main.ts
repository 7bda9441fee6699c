import { unpack } from "../../formats/packed.ts";
import init, { Engine } from "../../generated/engine/engine.js";
import wasm from "../../generated/engine/engine_bg.wasm?packed";
import { wordLengths } from "./segment.ts";
import { serve } from "./serve.ts";

serve(async () => {
  const { memory } = await init({ module_or_path: await unpack(wasm).arrayBuffer() });
  return { engine: new Engine(wordLengths), memory };
});
