// Browsers' own DecompressionStream stops after the first member, and `cat a.gz b.gz` or bgzip writes several.
import crc32 from "crc-32";
import { Gunzip } from "fflate";
import { serveArchives, tooLarge } from "../reader.ts";

/** Small, since a step may unpack to a thousand times its size before the limit is looked at. */
const STEP_BYTES = 1 << 15;

serveArchives(async ({ name, bytes, room }) => {
  const packed = new Uint8Array(await bytes.arrayBuffer());
  const view = new DataView(packed.buffer);
  const chunks: BlobPart[] = [];
  let size = 0;
  let checksum = 0;
  const stream = new Gunzip((chunk) => {
    size += chunk.length;
    if (size > room) throw tooLarge();
    checksum = crc32.buf(chunk, checksum);
    chunks.push(chunk as BlobPart);
  });
  // A member ends with its checksum and its size, which fflate does not look at.
  const endMember = (...possibleEnds: number[]) => {
    const fits = (end: number) => end <= packed.length && view.getInt32(end - 8, true) === checksum;
    if (!possibleEnds.some(fits)) throw new Error("The checksum is wrong");
    checksum = 0;
  };
  stream.onmember = endMember;
  // Zeros at the end may be padding, or the last member's last few bytes.
  const zeros = packed.findLastIndex(Boolean) + 1;
  const unpadded = packed.subarray(0, zeros + 1);
  for (let at = 0; at < unpadded.length; at += STEP_BYTES)
    stream.push(unpadded.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= unpadded.length);
  endMember(...Array.from({ length: 10 }, (_, more) => zeros + more));
  return [{ name: name.replace(/\.gz$/i, ""), bytes: new Blob(chunks) }];
});
