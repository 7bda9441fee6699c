import { expect, test } from "vitest";
import { ABOUT, teiOf } from "../../../tests/support/documents.js";
import { partsOf, refusalOf, textOf } from "../../../tests/support/reading.js";

test("TEI gives its body, and is named by the year of the work and not of the edition", async () => {
  expect(await partsOf("owls.xml", teiOf("<head>One</head><p>The\n <hi>o</hi>wl</p>"))).toMatchObject([
    { name: "1888, owls.xml", text: "One\n\nThe owl", fields: ABOUT },
  ]);
});

test.each([
  ["<p>owl<note>An editor’s note</note> <del>cat</del><add>sings</add><fw>12</fw></p>", "owl sings"],
  ["<p>the <choice>\n<sic>oul</sic>\n<corr>owl</corr>\n</choice>s</p>", "the owls"],
  ["<p><app><lem>owl</lem><rdg>cat</rdg></app> <app> <rdg>sings</rdg><rdg>sang</rdg></app></p>", "owl sings"],
  ['<p>plas-\n<lb break="no"/>tic<lb/>cup</p>', "plastic cup"],
  ["<sp><speaker>OWL</speaker><l>Who</l><l>goes</l></sp>", "Who\ngoes"],
  ["<p><w>the</w><w>owl</w></p>", "the owl"],
  ["<p>caf&eacute; &amp;lt; &#233; <![CDATA[&amp;]]></p>", "café &lt; é &amp;"],
])("TEI's %j reads %j", async (body, text) => {
  expect(await textOf("a.xml", teiOf(body))).toBe(text);
});

test("a TEI corpus is a document for each work", async () => {
  const parts = await partsOf("all", `<teiCorpus>${teiOf("<p>one</p>")}${teiOf("<p>two</p>")}</teiCorpus>`);
  expect(parts.map(({ text }) => text)).toEqual(["one", "two"]);
});

test("other XML gives its body, and tells elements inside a sentence from those around it", async () => {
  const xml = `<article><front><article-title>Owls</article-title><year>1999</year></front>
    <body><claim><bird>Owls</bird> eat <food>mice</food></claim><claim>Cats too</claim></body><back>Thanks</back></article>`;
  expect(await partsOf("a.xml", xml)).toMatchObject([
    { text: "Owls eat mice\n\nCats too", fields: { title: "Owls", date: "1999" } },
  ]);
});

test.each([
  "<all><review id='1'><text>Good</text></review><review id='2'><text>Bad &amp; dull</text></review></all>",
  "<rss><channel><title>Feed</title><item><id>1</id><text>Good</text></item><item><id>2</id><text>Bad &amp; dull</text></item></channel></rss>",
  "<doc id='1'>Good</doc>\n<doc id='2'>Bad & dull</doc>",
])("records are rows: %s", async (xml) => {
  expect((await partsOf("a.xml", xml))[0].grid.rows).toEqual([
    ["id", "text"],
    ["1", "Good"],
    ["2", "Bad & dull"],
  ]);
});

test("a file's own entities are expanded once, and so cannot swell", async () => {
  const laughs = Array.from({ length: 9 }, (_, at) => `<!ENTITY a${at + 1} "${`&a${at};`.repeat(10)}">`).join("\n");
  const text = await textOf("a.xml", `<!DOCTYPE p [<!ENTITY a0 "ha">\n${laughs}]><p>&a0; &a9;</p>`);
  expect(text).toBe(`ha ${"&a8;".repeat(10)}`);
});

test("XML that is cut short is refused", async () => {
  expect(await refusalOf("a.xml", teiOf("<p>one</p>").slice(0, -50))).toMatch(/is cut short/);
});
