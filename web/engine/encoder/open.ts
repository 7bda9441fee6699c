import { TesguinoError } from "../errors.ts";
import { loadPiece, spawn } from "../host.ts";
import type { TextOrBytes } from "../source.ts";
import type { Encoder } from "./piece.ts";

export type { Encoder, Studied, Study } from "./piece.ts";

/** Starts a BERT-family encoder from its ONNX file and its tokenizer.json. */
export async function openEncoder({ model, tokenizer }: Record<"model" | "tokenizer", TextOrBytes>): Promise<Encoder> {
  const files = [model, tokenizer].map((file) => new Blob([file as BlobPart]));
  return (await loadPiece<typeof import("./piece.ts")>("encoder")).Encoder.open(files, { spawn, TesguinoError });
}
