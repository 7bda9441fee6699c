import mammoth from "mammoth";
import { wordsOfHtml } from "../html/words.ts";
import { asProse, serveReader } from "../reader.ts";
import { loosened } from "../zip/unzip.ts";

serveReader(async ({ bytes, room }) => {
  // By way of HTML, since the plain form joins the words on either side of a line break.
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const { value } = await mammoth.convertToHtml({ arrayBuffer: await loosened(bytes, room) }, { convertImage });
  return asProse(wordsOfHtml(value));
});
