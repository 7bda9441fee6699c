import { ready } from "./ready.js";

export const ON_SCREEN = ".present tesguino-slide";

/** Presses a key of a talk, and waits for the slide that it leads to. */
export async function press(page, key) {
  await page.keyboard.press(key);
  return ready(page, ON_SCREEN);
}

/** The slide's number, and how many times the clicker has been pressed on it. */
export const placeIn = (page) =>
  page.evaluate(
    (selector) =>
      `${parseInt(document.querySelector(".remote [role=status]").textContent, 10)}.${document.querySelector(selector).pressed}`,
    ON_SCREEN,
  );

/** Gives each place of a talk in turn, once it is drawn. */
export async function* everyClick(page, next = () => page.keyboard.press("ArrowRight")) {
  for (let last; ; await next()) {
    const place = await placeIn(await ready(page, ON_SCREEN));
    if (place === last) return;
    last = place;
    yield place;
  }
}
