import crc32 from "crc-32";
import { type UnzipFileFilter, type Unzipped, unzipSync } from "fflate";
import { type Entry, entriesOf } from "./listing.ts";

/** fflate's `unzipSync`, which by itself would garble some names, and hand back damaged bytes as if they were sound. */
export function unzipChecked(zip: Uint8Array, filter: UnzipFileFilter = () => true): Unzipped {
  const listed = entriesOf(zip).values();
  const wanted = new Map<string, Entry>();
  const files = unzipSync(zip, {
    filter(file) {
      const entry = listed.next().value;
      if (!entry) throw new Error("The list of contents is damaged");
      return filter({ ...file, name: entry.name }) && Boolean(wanted.set(file.name, entry));
    },
  });
  return Object.fromEntries(
    [...wanted].map(([key, { name, checksum }]) => {
      const bytes = files[key];
      if (!bytes || checksum !== crc32.buf(bytes)) throw new Error(`${name} is damaged`);
      return [name, bytes];
    }),
  );
}
