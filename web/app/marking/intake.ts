// Files, folders and archives → hand-ins, and a sentence for each file that is not one.
import { type HandIn, readHandIn } from "../../deck/homework/hand-in.ts";
import { gather } from "../../embed/files/gather.ts";
import type { Picked } from "../../embed/files/picked.ts";
import { notLoaded } from "../../engine/errors.ts";
import { runBatch } from "../../engine/intake/batch.ts";
import { unpack } from "../../engine/intake/files.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { decoder } from "../../formats/text/format.ts";

export interface Received {
  /** Its path within what was dropped. */
  file: string;
  handIn: HandIn;
  isEdited: boolean;
}

export interface Pile {
  received: Received[];
  unread: string[];
}

const MOST_BYTES = 2_000_000;
const THE_PAGE = "is a web page, not the file that Hand in saves.";

export async function readPile(picked: Picked[], job: JobOptions = {}): Promise<Pile> {
  const failures: string[] = [];
  const files = await unpack(await gather(picked), failures, job);
  const texts = files.filter(({ format, bytes }) => format.kind === "text" && bytes.size <= MOST_BYTES);
  const inputs = texts.map(({ name, bytes }) => ({ name, bytes, room: 0 }));
  const results = inputs.length > 0 ? await runBatch((await decoder().catch(notLoaded)).default, inputs, job) : [];
  const decoded = new Map(texts.map((file, at) => [file, results[at]?.found?.[0]?.bytes]));
  // Advice on saving a text so that it can be studied is no use here.
  const pile: Pile = { received: [], unread: failures.map((failure) => failure.replace(/ Save it as .*/, "")) };
  for (const file of files) {
    const isPage = file.format.id === "html";
    const reading = readHandIn(isPage ? "" : ((await decoded.get(file)?.text()) ?? ""));
    if ("handIn" in reading) pile.received.push({ file: file.name, ...reading });
    else pile.unread.push(`“${file.name}” ${isPage ? THE_PAGE : reading.problem}`);
  }
  return pile;
}

/** Late work is added to what is there. Dropping the same folder again adds only what is new in it. */
export function joinPiles(before: Pile, more: Pile): Pile {
  const known = new Set(before.received.map((each) => JSON.stringify(each)));
  return {
    received: [...before.received, ...more.received.filter((each) => !known.has(JSON.stringify(each)))],
    unread: [...before.unread, ...more.unread.filter((sentence) => !before.unread.includes(sentence))],
  };
}
