// A vector file's bytes as a stream, unpacked if need be.

type Bytes = Uint8Array<ArrayBuffer>;

/** UTF-8 or binary, from a file that may be gzipped or in UTF-16. `count` hears of each stretch of the file that is read. */
export async function plainStream(
  file: Blob,
  count: (bytes: number) => void = () => {},
): Promise<ReadableStream<Bytes>> {
  const mark = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  const counting = new TransformStream<Bytes, Bytes>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const stream = file.stream().pipeThrough(counting);
  if (mark === "31,139") return stream.pipeThrough(new DecompressionStream("gzip"));
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark];
  return encoding ? stream.pipeThrough(new TextDecoderStream(encoding)).pipeThrough(new TextEncoderStream()) : stream;
}

/** A file's layout is judged from this much of it. */
export const HEAD_BYTES = 1 << 18;

export async function headOf(file: Blob): Promise<Bytes> {
  // A stream may copy far more than is read from it, but gzip must not be cut short.
  const isPacked = (await file.slice(0, 1).text()) === "\x1f";
  const reader = (await plainStream(isPacked ? file : file.slice(0, 4 * HEAD_BYTES))).getReader();
  const head = new Uint8Array(HEAD_BYTES);
  let size = 0;
  while (size < HEAD_BYTES) {
    const { value } = await reader.read();
    if (!value) break;
    head.set(value.subarray(0, HEAD_BYTES - size), size);
    size += value.length;
  }
  await reader.cancel();
  return head.subarray(0, size);
}
