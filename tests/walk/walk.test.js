// A seeded random walk through the real page. WALK_STEPS and WALK_SEED make it longer, or another.
import { expect, test } from "vitest";
import { click, download, useBrowser } from "../support/browser.js";
import { seeded } from "../support/random.js";
import { ready } from "../support/ready.js";
import { ACTIONS } from "./actions.js";
import { FRESH_WORDS, MARK } from "./sources.js";

const session = useBrowser();
const STEPS = Number(process.env.WALK_STEPS ?? 150);
const SEED = Number(process.env.WALK_SEED ?? 1);
const MOST_FINDS = 20;
/** How often each of the slower checks follows a step. The others follow every one. */
const SHARES = { undo: 0.3, reload: 0.08, link: 0.04, offline: 0.01, table: 0.03 };

/** What the widget shows. Drawings follow the size of their box, and a run's time follows the clock. */
const screenOf = async (page, selector = "tesguino-widget") =>
  (await ready(page)).evaluate((selector) => {
    const widget = document.querySelector(selector);
    const textOf = (node) => {
      if (node.nodeType === Node.TEXT_NODE) return node.data;
      if (
        node.nodeType !== Node.ELEMENT_NODE ||
        node.matches(
          "svg, tesguino-grid, tesguino-lines, .legend, .note, .shared-setting, .entrants, .entrants + p, style",
        )
      )
        return "";
      return node.matches("input, textarea, select") ? ` ${node.value} ` : [...node.childNodes].map(textOf).join("");
    };
    const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
    const read = (selector) =>
      all(selector)
        .map((part) =>
          textOf(part)
            .replace(/[\d.]+ s\b/g, "")
            .replace(/\s+/g, " ")
            .trim(),
        )
        .join(" ¶ ");
    const cells = all("td.cell").map(({ dataset }) => [`${dataset.word} ${dataset.context}`, dataset.value]);
    const { source, options, parked, files } = widget.project;
    return {
      state: widget.getAttribute("state"),
      shown: {
        heading: read("h2"),
        picture: read(".picture"),
        neighbours: read(".neighbours"),
        explain: read(".explain"),
      },
      corner: cells[0]?.[0],
      zoom: options.zoom,
      chosen: [options.word, options.cell].join(),
      sought: (options.view === "text" ? options : parked.text)?.query ?? "",
      cells: Object.fromEntries(cells),
      waysOn: all(".failure button, .toolbar :is(input, select), tesguino-editor").length,
      work: JSON.stringify([source, options, parked, files]),
    };
  }, selector);

const sameScreen = ({ state, shown, corner, zoom }) => ({ state, shown, corner, zoom });
const typedIn = (text) => new Set(text.match(FRESH_WORDS));

/** All that storage holds, once it has caught up. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("tesguino-projects"));
    const records = await done(database.transaction("projects", "readwrite").objectStore("projects").getAll());
    database.close();
    return JSON.stringify(records);
  });

async function expectKept(page, words) {
  const lost = async () => {
    const kept = typedIn(await stored(page));
    return [...words].filter((word) => !kept.has(word));
  };
  await expect.poll(lost, { timeout: 5000, message: "typed words are stored" }).toEqual([]);
}

async function expectSameElsewhere(address, screen, what) {
  const other = await session.newPage({ reducedMotion: "reduce" });
  await other.goto(address);
  const there = await screenOf(other);
  await other.context().close();
  // A file hides the ways to other views.
  const numbers = ({ shown }) => shown.picture.match(/\d[\d.,]*/g);
  const compared = what === "an offline file" ? numbers : ({ shown }) => shown;
  expect(compared(there), what).toEqual(compared(screen));
  expect(there.zoom, what).toBe(screen.zoom);
  for (const [cell, value] of Object.entries(there.cells)) expect(screen.cells[cell] ?? value, what).toBe(value);
}

/** Two values from just before where they part. */
function differing(...values) {
  const [has, wants] = values.map((value) => JSON.stringify(value) ?? "nothing");
  const from = Math.max(0, [...has].findIndex((letter, at) => letter !== wants[at]) - 40);
  return `${has.slice(from, from + 200)}\nwants ${wants.slice(from, from + 200)}`;
}

async function slideOutput(page, name) {
  await (await click(page, "Put on a slide"))
    .getByRole("group", { name: "Output" })
    .getByRole("button", { name })
    .click();
  return ready(page);
}

const CHECKS = {
  async undo(page, now, before) {
    if (now.work === before.work) return;
    await page.getByRole("button", { name: "Undo", exact: true }).click();
    expect(sameScreen(await screenOf(page)), "undo").toEqual(sameScreen(before));
    await page.keyboard.press("Control+Shift+Z");
    expect(sameScreen(await screenOf(page)), "redo").toEqual(sameScreen(now));
  },
  async reload(page, now) {
    await expectKept(page, typedIn(now.work));
    await page.reload();
    expect(sameScreen(await screenOf(page)), "a reload").toEqual(sameScreen(now));
  },
  async link(page, now) {
    await page.getByRole("button", { name: "Share", exact: true }).click();
    const box = page.getByLabel("Link", { exact: true });
    await box.or(page.locator("dialog [role=alert]")).waitFor();
    const link = (await box.count()) > 0 && (await box.inputValue());
    await page.keyboard.press("Escape");
    if (link && now.state === "ready") await expectSameElsewhere(link, now, "a link");
  },
  async offline(page, now) {
    // A file cannot download the transformer, and does not offer to.
    if (now.state !== "ready" || !now.shown.picture || now.shown.picture.includes("Download")) return;
    const file = await download(await slideOutput(page, "Offline file"), "Save the file");
    const slide = await screenOf(page, "dialog tesguino-widget");
    await page.keyboard.press("Escape");
    // A slide shows less than the page, and nothing else.
    const onThePage = Object.values(now.shown).join();
    const strays = slide.shown.picture
      .match(/(?<![\d.])\d\.\d\d?(?![\d.])/g)
      ?.filter((number) => !onThePage.includes(number));
    expect(strays ?? [], "a slide's numbers").toEqual([]);
    await expectSameElsewhere(session.write("walk.html", file), slide, "an offline file");
  },
  async table(page, now) {
    if (now.corner === undefined) return;
    await slideOutput(page, "Table");
    const csv = await page.getByLabel("CSV").first().inputValue();
    const { cells } = await screenOf(page, "dialog tesguino-widget");
    await page.keyboard.press("Escape");
    const written = new Set(csv.split(/[,\n]/));
    for (const [cell, value] of Object.entries(cells)) {
      expect(now.cells[cell] ?? value, "a slide's cell").toBe(value);
      if (Number.isFinite(Number(value))) expect(written, "a table export").toContain(value);
    }
  },
};

test("a random walk loses nothing, meets no dead end, and every output agrees with the screen", {
  timeout: STEPS * 10_000,
}, async () => {
  const random = seeded(SEED);
  const page = await session.open("#view=text", { reducedMotion: "reduce" });
  const trail = [];
  const finds = [];
  let before = await screenOf(page);
  while (trail.length < STEPS && finds.length < MOST_FINDS) {
    try {
      const step = await random.pick(ACTIONS)(page, random);
      if (!step) continue;
      trail.push(step.did);
      if (trail.length % 200 === 0) console.log(`${trail.length} steps, ${finds.length} finds`);
      const now = await screenOf(page);
      expect(now.shown.picture, "an internal error").not.toMatch(/Something went wrong|engine stopped|NaN|\[object/);
      if (now.state === "error") expect(now.waysOn, "ways on").toBeGreaterThan(0);
      expect(page.url().replace(/draft=\w+/, ""), "the address").not.toContain(MARK);
      // Choosing a word, or a link to its uses, puts it in the concordance's box in place of what was typed there.
      const isNewSearch =
        now.chosen !== before.chosen || (step.did.endsWith("→”") && page.url().includes("concordance"));
      const replaced = typedIn(isNewSearch ? before.sought : "");
      const gone = [...typedIn(before.work)].filter((word) => !now.work.includes(word) && !replaced.has(word));
      if (step.leaves) await expectKept(page, gone);
      else if (!step.removes) expect(gone, "typed words that are gone").toEqual([]);
      for (const [name, share] of Object.entries(SHARES))
        if (random.next() < share) await CHECKS[name](page, now, before);
      before = now;
    } catch (error) {
      const difference = "actual" in error ? `\nhas   ${differing(error.actual, error.expected)}` : "";
      finds.push(
        `Step ${trail.length}: ${error.message.slice(0, 300)}${difference}\n${page.url()}\n${trail.slice(-4).join("; ")}`,
      );
      console.log(finds.at(-1));
      await page.keyboard.press("Escape");
      before = await screenOf(page);
    }
  }
  expect(finds, `seed ${SEED}`).toEqual([]);
  expect(new Set(trail.map((did) => did.split(" ")[0])).size).toBeGreaterThan(5);
});
