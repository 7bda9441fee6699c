import { unpack } from "../../formats/packed.ts";
import init, { type Files, Transformer } from "../../generated/contextual/contextual.js";
import wasm from "../../generated/contextual/contextual_bg.wasm?packed";
import { type Call, type Outcome, type Part, type Read, stopped } from "./protocol.ts";

const started = unpack(wasm)
  .arrayBuffer()
  .then((module_or_path) => init({ module_or_path }));
let transformer: Transformer;
let receive: (part: Part["part"]) => void;

const send = (message: Outcome | Read) => postMessage(message, { transfer: [] });

const filesOf = (sizes: Map<string, number>): Files => ({
  size: (name) => sizes.get(name),
  read: (...read) =>
    new Promise((resolve, reject) => {
      receive = (part) => (part ? resolve(part) : reject());
      send({ read });
    }),
});

async function perform({ method, given }: Call): Promise<unknown> {
  await started;
  if (method !== "open") return Reflect.apply(transformer[method], transformer, given);
  transformer = await Transformer.open(filesOf(given[0] as Map<string, number>));
  return transformer.kind();
}

globalThis.onmessage = async ({ data }: MessageEvent<Call | Part>) => {
  if ("part" in data) return receive(data.part);
  const outcome: Outcome = await perform(data).then(
    (value) => ({ id: data.id, value }),
    (thrown) => ({ id: data.id, fault: thrown instanceof Error ? stopped(thrown.message) : thrown }),
  );
  send(outcome);
};
