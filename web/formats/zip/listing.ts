// The list of contents at a zip's end, for what fflate does not tell: checksums, passwords and how names are written.

export interface Entry {
  name: string;
  checksum: number;
  hasPassword: boolean;
}

const END = 0x06054b50;
const END_64 = 0x06064b50;
const ENTRY = 0x02014b50;
const [PASSWORD, IN_UTF8] = [1, 1 << 11];
/** The upper half of code page 437, which is what a zip's names are in unless they say otherwise. */
const DOS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** A zip ends within this many bytes of the record that says where its list is. */
export const TAIL_BYTES = 66_000;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
const utf8 = new TextDecoder();

/** Where the list begins in the zip that ends with `tail`. It throws if the zip is cut short. */
export function listingStart(tail: Uint8Array): number {
  const view = viewOf(tail);
  let end = tail.length - 22;
  while (view.getUint32(end, true) !== END) end--;
  const isZip64 = end >= 76 && view.getUint32(end - 76, true) === END_64;
  return view.getUint32(isZip64 ? end - 28 : end + 16, true);
}

/** `zip -r` and macOS write UTF-8 without saying so. */
function nameOf(bytes: Uint8Array, flags: number): string {
  const name = utf8.decode(bytes);
  const isUtf8 = flags & IN_UTF8 || !name.includes("\ufffd");
  const inDos = (byte: number) => DOS[byte - 0x80] ?? String.fromCharCode(byte);
  return (isUtf8 ? name : Array.from(bytes, inDos).join("")).replaceAll("\\", "/");
}

/** From the list, or as much of its start as is given. */
export function entriesIn(listing: Uint8Array): Entry[] {
  const view = viewOf(listing);
  const entries: Entry[] = [];
  for (let at = 0; at + 46 <= listing.length && view.getUint32(at, true) === ENTRY; ) {
    const [flags = 0, name = 0, extra = 0, comment = 0] = [8, 28, 30, 32].map((field) =>
      view.getUint16(at + field, true),
    );
    entries.push({
      name: nameOf(listing.subarray(at + 46, at + 46 + name), flags),
      checksum: view.getInt32(at + 16, true),
      hasPassword: Boolean(flags & PASSWORD),
    });
    at += 46 + name + extra + comment;
  }
  return entries;
}

export const entriesOf = (zip: Uint8Array): Entry[] => entriesIn(zip.subarray(listingStart(zip.subarray(-TAIL_BYTES))));
