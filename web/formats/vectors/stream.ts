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

/** The first few whole lines, or the start of one long line. */
export async function firstLines(file: Blob): Promise<string[]> {
  const reader = (await plainStream(file)).getReader();
  let text = "";
  while (text.length < 1 << 17) {
    const { value } = await reader.read();
    if (!value) break;
    text += new TextDecoder().decode(value.subarray(0, 1 << 17));
  }
  await reader.cancel();
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  return lines.slice(0, text.length < 1 << 17 ? 8 : Math.max(1, Math.min(8, lines.length - 1)));
}

export async function holdsOnlyNumbers(file: Blob): Promise<boolean> {
  const [first = ""] = await firstLines(file);
  const cells = first.trim().split(/[\t ]+/);
  return cells.length > 1 && cells.every((cell) => !Number.isNaN(Number(cell.replace(",", "."))));
}
