import { readFileSync } from "node:fs";
import { Marp } from "@marp-team/marp-core";
import { expect, test } from "vitest";
import { cell, distUrl, shown, useBrowser } from "../support/browser.js";
import { range } from "../support/random.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const WEIGHTS = 'view="weight" sample="apricot-table"';
const example = (name) =>
  readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8").replaceAll("tesguino/", session.site.url);
const slide = (page) => page.evaluate(() => Reveal.getIndices().h);

function deck(slides, { site = distUrl("/"), style = "", script = true } = {}) {
  return `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="${site}decks/reveal/reveal.css"><style>${style}</style>
    ${script ? `<script src="${site}tesguino.js"></script><script src="${site}tesguino.js"></script>` : ""}
    <div class="reveal"><div class="slides">${slides.map((content) => `<section>${content}</section>`).join("")}</div></div>
    <script src="${site}decks/reveal/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`;
}

test("a deck from file:// has live widgets that share a text, keep typing to themselves and let the clicker through", async () => {
  const slides = [
    '<tesguino-widget shared="pets" view="count" panels="text,main">cats chase mice</tesguino-widget>',
    '<tesguino-widget shared="pets" view="count"></tesguino-widget>',
    "The end",
  ];
  const page = await session.open(
    session.write("deck.html", deck(slides, { style: ".reveal{color:#eee} td,button{display:none!important}" })),
  );
  const [first, second] = [page.locator("tesguino-widget").first(), page.locator("tesguino-widget").last()];
  await first.getByLabel("Your text").press("End");
  await page.keyboard.type(" no, cats hop on cats");
  expect([await slide(page), await first.getByLabel("Your text").inputValue()]).toEqual([
    0,
    "cats chase mice no, cats hop on cats",
  ]);
  await page.keyboard.press("PageDown");
  expect([
    await slide(await ready(page)),
    await cell(second, "cats", "hop").textContent(),
    await second.getAttribute("look"),
  ]).toEqual([1, "2", "dark"]);
  await second.getByRole("slider").click();
  await cell(await ready(page), "cats", "hop")
    .last()
    .click();
  await page.keyboard.press("ArrowRight");
  expect(await slide(page)).toBe(2);
  await page.keyboard.press("ArrowLeft");
  expect(await second.getAttribute("cell")).toBe("cats,hop");
});

test("the deck's next and previous step through a derivation, and dragging is right under scaling", async () => {
  const slides = [
    `<tesguino-widget ${WEIGHTS} sequence="counts,pmi,ppmi"></tesguino-widget>`,
    '<tesguino-widget view="compare" step="pair" sample="cosine-table"></tesguino-widget>',
  ];
  const page = await session.open(session.write("steps.html", deck(slides)), {
    viewport: { width: 1900, height: 1200 },
  });
  const seen = [];
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight", "ArrowRight"]) {
    seen.push(await cell(await ready(page), "information", "computer").textContent());
    await page.keyboard.press(key);
  }
  expect([seen, await slide(page)]).toEqual([["1", "−0.80", "0.00", "−0.80", "0.00"], 1]);
  await (await ready(page)).locator(".handle").first().dragTo(page.locator(".handle").last(), { force: true });
  expect(await shown(await ready(page), ".arrow text")).toBe("digital (6, 1)");
});

test("twenty widgets share one engine, and a playing one rests while hidden", async () => {
  const others = range(19).map((at) => `<tesguino-widget view="weight" add-k="${at}"></tesguino-widget>`);
  const playing = '<tesguino-widget view="predict" epochs="2000" position="0"></tesguino-widget>';
  const page = await session.newPage();
  await page.clock.install();
  await page.goto(session.write("twenty.html", deck([playing, ...others])));
  await ready(page);
  // One worker counts, and where there is a second core another trains.
  const workers = Math.min(2, await page.evaluate(() => navigator.hardwareConcurrency));
  expect([page.workers().length, await page.locator("[state=ready]").count()]).toEqual([workers, 20]);
  const position = async () => Number(await page.locator("tesguino-widget").first().getAttribute("position"));
  await page.getByRole("button", { name: "Play" }).click();
  await expect.poll(position).toBeGreaterThan(0);
  await page.keyboard.press("ArrowRight");
  const positionLater = () => page.clock.runFor(1000).then(() => ready(page).then(position));
  const resting = await positionLater();
  expect(await positionLater()).toBe(resting);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(position).toBeGreaterThan(resting);
});

test.each(["", 'sandbox="allow-scripts"'])(
  "a cross-origin iframe %s works, and hands the clicker back",
  async (sandbox) => {
    const frame = `<iframe ${sandbox} width="900" height="500" src="${session.site.url}embed.html#view=weight&sample=apricot-table&sequence=ppmi,pmi"></iframe>`;
    session.write("framed.html", deck([frame, "Two", "Three"], { site: "", script: false }));
    // A sandbox refuses service workers in its own way, which the page must survive.
    const page = await session.newPage({ serviceWorkers: "allow" });
    await page.goto(`${session.site.url.replace("127.0.0.1", "localhost")}framed.html`);
    const inside = page.frameLocator("iframe");
    await inside.getByLabel("Find a word").click();
    await page.keyboard.type("pine");
    await cell(inside, "apricot", "pinch").click();
    await expect.poll(() => shown(inside, ".explain")).toContain("2.2479");
    await page.keyboard.press("PageDown");
    await expect.poll(() => cell(inside, "apricot", "data").textContent()).toBe("−∞");
    for (const next of [1, 2]) {
      await page.keyboard.press("PageDown");
      await expect.poll(() => slide(page)).toBe(next);
    }
  },
);

test.each([
  ['addk="2"', "Did you mean “add-k”?"],
  ['view="wieght"', "There is no view “wieght”"],
  ['window="wide"', "window must be a whole number"],
  ['panels="mane"', "“mane” is not allowed in panels"],
])("a mistyped %s shows a message in place", async (attribute, message) => {
  const page = await session.open(
    session.write(
      "typo.html",
      `<script src="${distUrl("tesguino.js")}"></script><tesguino-widget id="a" class="b" title="c" ${attribute}></tesguino-widget>`,
    ),
  );
  expect([await page.getAttribute("tesguino-widget", "state"), await shown(page, ".failure")]).toEqual([
    "error",
    expect.stringContaining(message),
  ]);
});

test("under a strict policy the script says to use an iframe", async () => {
  session.write(
    "strict.html",
    `<meta http-equiv="Content-Security-Policy" content="script-src 'self'"><script src="tesguino.js"></script><tesguino-widget></tesguino-widget>`,
  );
  expect(await shown(await session.open("strict.html"), ".failure")).toContain("embed it as an iframe");
});

test("open() gives the same bytes from file:// as in Node, and loads pieces there", async () => {
  const page = await session.open(distUrl("index.html"));
  const spec = { sample: "moby-dick", model: "skipgram", epochs: 1, dimensions: 8, seed: 3 };
  const inBrowser = await page.evaluate(
    async (spec) => new TextDecoder().decode(await (await tesguino.open(spec)).export("word2vec-text")),
    spec,
  );
  const { open } = await import("tesguino");
  expect(inBrowser).toBe(new TextDecoder().decode(await (await open(spec)).export("word2vec-text")));
});

test("the course page, Marp, Quarto and notebook examples show their widgets", async () => {
  const course = await session.open(session.write("course.html", example("course-page.html")));
  expect(await cell(course, "cat", "the").first().textContent()).toBe("3");

  const { html, css } = new Marp({ html: true }).render(example("marp.md"));
  const marp = await session.newPage();
  await marp.goto(session.write("marp.html", `<meta charset="utf-8"><style>${css}</style>${html}`));
  await expect.poll(() => shown(marp.frameLocator("iframe"), ".explain")).toContain("0.5834");

  // Quarto and Jupyter are too large to install here, so their examples' markup and address are run without them.
  const quarto = await session.open(
    session.write("quarto.html", deck(example("quarto.qmd").match(/<tesguino-widget.*/))),
  );
  expect(await shown(quarto, ".explain")).toContain("0.5834");
  const options = JSON.parse(
    JSON.parse(example("notebook.ipynb"))
      .cells[1].source.join("")
      .match(/options = (.*)/)[1],
  );
  expect(await shown(await session.open(`embed.html#${new URLSearchParams(options)}`), ".explain")).toContain("0.5834");
});
