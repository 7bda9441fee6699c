import mammoth from "mammoth";
import { wordsOfHtml } from "../html/words.ts";
import { dublinCore } from "../markup/dublin-core.ts";
import { parseXml } from "../markup/tree.ts";
import { asProse, serveReader } from "../reader.ts";
import { loosened, textParts } from "../zip/unzip.ts";

serveReader(async ({ bytes, room }) => {
  // By way of HTML, since the plain form joins the words on either side of a line break.
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const arrayBuffer = await loosened(bytes, room);
  const part = await textParts(new Blob([arrayBuffer]), room);
  const { value } = await mammoth.convertToHtml({ arrayBuffer }, { convertImage });
  return asProse(wordsOfHtml(value), dublinCore(parseXml(part("docProps/core.xml", ""))));
});
