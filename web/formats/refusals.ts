// What is recognised but not read. Each sentence follows the file's name, and gives the way out.
import type { Clues } from "./format.ts";

export const PICTURE = "is a picture or a recording, not plain text.";
const SLIDES = "is a slide deck. Save it as a PDF.";
const AS_IT_IS = "To read it with its markup, rename it to end in .txt.";

const REFUSALS: [keyof Clues, RegExp, string][] = [
  [
    "head",
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....(WEBP|WAVE|AVI )|....ftyp|II\*\0|ID3[^ -~]|OggS\0|fLaC)/s,
    PICTURE,
  ],
  ["ending", /^svg$/, PICTURE],
  ["head", /^\xd0\xcf.\xe0/, "is in an old Office format, or has a password. Save it as .docx or .xlsx."],
  ["head", /^\{\\rtf/, "is in Rich Text Format. Save it as .docx or as plain text."],
  [
    "head",
    /^(\xfd7zXZ|BZh[1-9]1AY|7z\xbc\xaf|Rar!\W|\x28\xb5\x2f\xfd)/,
    "is packed in a format other than zip or gzip. Unpack it first.",
  ],
  ["head", /^PK.{28}mimetype.*?opendocument\.spreadsheet/s, "is an OpenDocument spreadsheet. Save it as .xlsx or CSV."],
  ["head", /^PK.{28}mimetype.*?opendocument\.(presentation|graphics)/s, SLIDES],
  ["zipListing", /^encrypted-package$/m, "has a password. Save a copy without one."],
  ["zipListing", /^ppt\/presentation\.xml$/m, SLIDES],
  ["zipListing", /^Index\/Document\.iwa$/m, "is from Pages, Numbers or Keynote. Export it as .docx, .xlsx or a PDF."],
  ["head", /^.{60}BOOKMOBI/s, "is a Kindle book. Use its EPUB edition."],
  ["head", /^(%!PS|AT&TFORM)/, "is PostScript or DjVu. Convert it to a PDF."],
  [
    "head",
    /^(PAR1[^ -~]|ARROW1\0|SQLite format 3\0|\$FL[23]@|<stata_dta>|RD[XA][23]\n)/,
    "is data from Parquet, SQLite, SPSS, Stata or R. Export it as CSV.",
  ],
  ["ending", /^tex$/, `is LaTeX. Open the PDF that it makes. ${AS_IT_IS}`],
  ["ending", /^(eml|mbox)$/, `is e-mail, with headers and attachments. Export the messages as CSV. ${AS_IT_IS}`],
  ["ending", /^(ass|ssa)$/, `is subtitles in SubStation’s format. Save them as .srt. ${AS_IT_IS}`],
  ["ending", /^(vrt|vert)$/, `is a corpus in vertical format. Export it as CoNLL-U or plain text. ${AS_IT_IS}`],
  ["ending", /^ipynb$/, "is a notebook. Export it as Markdown."],
];

export const refusalOf = (clues: Clues): string | undefined =>
  REFUSALS.find(([clue, mark]) => mark.test(clues[clue]))?.[2];
