import crc32 from "crc-32";
import { type UnzipFileFilter, type Unzipped, unzipSync } from "fflate";

const END_OF_LISTING = 0x06054b50;
const LISTED_FILE = 0x02014b50;

/** The checksum of each file, in the order of the listing at a zip's end. */
function listedChecksums(zip: Uint8Array): number[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  let end = zip.length - 22;
  while (view.getUint32(end, true) !== END_OF_LISTING) end--;
  const checksums: number[] = [];
  for (let at = view.getUint32(end + 16, true); at < end && view.getUint32(at, true) === LISTED_FILE; ) {
    checksums.push(view.getInt32(at + 16, true));
    at += 46 + [28, 30, 32].reduce((sum, field) => sum + view.getUint16(at + field, true), 0);
  }
  return checksums;
}

/** fflate's `unzipSync`, which by itself would hand back damaged bytes as if they were sound. */
export function unzipChecked(zip: Uint8Array, filter: UnzipFileFilter = () => true): Unzipped {
  const names: string[] = [];
  const files = unzipSync(zip, { filter: (file) => names.push(file.name) > 0 && filter(file) });
  const checksums = new Map(listedChecksums(zip).map((checksum, at) => [names[at], checksum]));
  for (const [name, bytes] of Object.entries(files))
    if (checksums.has(name) && checksums.get(name) !== crc32.buf(bytes)) throw new Error(`${name} is damaged`);
  return files;
}
