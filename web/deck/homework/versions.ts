// What each homework was made from when it was given out, so that later edits cannot change a student's sheet.
import { type HeldSpec, Source } from "../../engine/source.ts";
import type { GivenOut, Homework } from "../../project/deck.ts";
import type { WithDeck } from "../../project/project.ts";
import { kindsIn, titleOf } from "./kinds.ts";
import { ANY_TEXT } from "./sheet.ts";

export interface Version {
  title: string;
  source: HeldSpec;
  homework: Homework;
  /** Its number, if this is how the deck has it now. */
  slide?: number;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function versionsNow({ source, deck }: WithDeck): Version[] {
  return deck.slides.flatMap((slide, at) =>
    slide.homework ? [{ title: titleOf(deck, slide), source, homework: slide.homework, slide: at + 1 }] : [],
  );
}

/** A text is kept only if the exercises depend on it. */
async function madeFrom({ source: spec, homework }: Version): Promise<GivenOut["source"]> {
  const source = Source.from(spec);
  if (homework.isRandom || kindsIn(homework).length === 0 || source.kind === "vectors") return ANY_TEXT;
  return source.sampleId ? { sample: source.sampleId } : ((await source.asStrings()) as GivenOut["source"]);
}

/** The deck's record, once it has been given out as it is now. */
export async function givenOutWith(home: WithDeck): Promise<GivenOut[] | undefined> {
  let { givenOut } = home.deck;
  for (const version of versionsNow(home)) {
    const { title, homework } = version;
    const source = await madeFrom(version);
    const known = givenOut?.find((each) => isSame(each.source, source));
    const earlier = known?.versions.filter((each) => !isSame(each.homework, homework)) ?? [];
    const others = givenOut?.filter((each) => each !== known) ?? [];
    givenOut = [...others, { source, versions: [...earlier, { title, homework }] }];
  }
  return givenOut;
}

/** Each homework with its versions, the newest first. One that is no longer on a slide can still be marked. */
export function homeworksIn(home: WithDeck): [Version, ...Version[]][] {
  const given = (home.deck.givenOut ?? [])
    .flatMap(({ source, versions }) => versions.map((version): Version => ({ ...version, source })))
    .reverse();
  const idOf = ({ homework }: Version) => homework.id ?? "";
  const all = [...versionsNow(home), ...given];
  return all
    .filter((version) => version.slide || version === all.find((each) => idOf(each) === idOf(version)))
    .map((newest) => [newest, ...given.filter((each) => each !== newest && idOf(each) === idOf(newest))]);
}
