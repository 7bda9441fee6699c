// Three texts on each of four subjects, of which the first two tell the same story.
const SUBJECTS = [
  [
    "Heavy rain flooded the town overnight, and hundreds of families left their homes.",
    "Residents were evacuated after a storm made the river burst its banks.",
    "A long drought has left farmers in the south without water for their crops.",
  ],
  [
    "The central bank raised interest rates again to slow rising prices.",
    "Borrowing will cost more as officials try to bring inflation under control.",
    "Shares in the car maker fell after it reported its first loss in years.",
  ],
  [
    "The home team won the final with a goal in the last minute.",
    "A late strike gave the hosts victory in the championship match.",
    "The tennis champion has left the tournament with an injured knee.",
  ],
  [
    "Doctors say that a new vaccine protects children from the virus.",
    "Trials show that the injection keeps infants from catching the disease.",
    "Nurses at the town hospital went on strike over pay and long hours.",
  ],
];

const texts = SUBJECTS.flatMap((group, subject) => group.map((text, at) => ({ text, subject, story: at < 2 })));

export const DOCUMENTS = texts.map(({ text }) => text).join("\n");

/** Model-labelled: 2 for the same story, 1 for the same subject, and otherwise 0. */
export const JUDGEMENTS = texts
  .map((a) => texts.map((b) => (a.subject === b.subject ? 1 + Number(a.story && b.story) : 0)).join("\t"))
  .join("\n");
