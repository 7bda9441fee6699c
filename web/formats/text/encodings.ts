// The encodings that one can choose, and what reading in one came to.

/** Each by its name in the Encoding Standard, with what it is used for. */
export const ENCODINGS = {
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
  "UTF-16BE": "Unicode",
  "windows-1252": "Western European",
  "ISO-8859-15": "Western European",
  macintosh: "Western European",
  "windows-1250": "Central European",
  "ISO-8859-2": "Central European",
  "windows-1257": "Baltic",
  "ISO-8859-4": "Baltic",
  "ISO-8859-13": "Baltic",
  "windows-1251": "Cyrillic",
  "KOI8-R": "Cyrillic",
  "KOI8-U": "Cyrillic",
  "ISO-8859-5": "Cyrillic",
  IBM866: "Cyrillic",
  "windows-1253": "Greek",
  "ISO-8859-7": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "ISO-8859-8": "Hebrew",
  "windows-1256": "Arabic",
  "ISO-8859-6": "Arabic",
  "windows-874": "Thai",
  "windows-1258": "Vietnamese",
  GBK: "Simplified Chinese",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-JP": "Japanese",
  "ISO-2022-JP": "Japanese",
  "EUC-KR": "Korean",
} as const;

export type Encoding = keyof typeof ENCODINGS;

export interface Decoding {
  /** The one used. A byte-order mark overrules the user's choice, and a file may declare one that is not listed. */
  encoding: string;
  /** The bytes that meant nothing in it and became �, and the line of the first. */
  repaired?: { bytes: number; line: number };
}

/** Values and labels for a menu. */
export const ENCODING_CHOICES = Object.entries(ENCODINGS).map(([name, use]): [string, string] => [
  name,
  `${use} (${name})`,
]);

/** The listed encoding that a user means by a name such as `shift-jis`. */
export function encodingNamed(name: string): Encoding | undefined {
  const bare = (spelling: string) => spelling.toLowerCase().replace(/[-_ ]/g, "");
  const wanted = bare(name)
    .replace(/^cp(?=125\d|874)/, "windows")
    .replace(/^(latin1|iso88591)$/, "windows1252");
  return (Object.keys(ENCODINGS) as Encoding[]).find((listed) => bare(listed) === wanted);
}

/** A sentence about a file's encoding. Sound UTF-8 needs none. */
export function decodingNote(name: string, { encoding, repaired }: Decoding): string | undefined {
  const read = `“${name}” was read as ${encoding}.`;
  if (!repaired) return encoding === "UTF-8" ? undefined : read;
  return repaired.bytes === 1
    ? `${read} One byte, in line ${repaired.line}, did not fit and became �.`
    : `${read} ${repaired.bytes} bytes did not fit and became �, the first in line ${repaired.line}.`;
}
