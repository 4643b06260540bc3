// A round of each mode, by keys at a desktop's size and by touch at a phone's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive, control, hears, messages, onDesktop, pauses, presses, shows, site } from "./player.js";
import { PHONE, visit } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page) => Promise<void>} */
const tapsRow = (page) => control(page, "Row 1").tap();

/** @type {(page: Page) => Promise<void>} */
async function tapsMix(page) {
  const slider = page.getByRole("slider").first();
  const { width, height } = await slider.boundingBox();
  await slider.tap({ position: { x: width - 4, y: height / 2 } });
  await control(page, /^Submit/).tap();
}

/** Each mode with its prompt, the taps that answer with row 1, and the last word of the round. */
const ROUNDS = [
  { mode: "classic", prompt: "YOUR ROW ?", taps: tapsRow, end: /HP-41 WINS/ },
  { mode: "puzzles", prompt: "YOUR MIX ?", taps: tapsMix, end: /BEST/ },
  { mode: "match", prompt: "YOUR ROW ?", taps: tapsRow, end: /TOTAL/ },
  { mode: "marathon", prompt: "YOUR ROW ?", taps: tapsRow, end: /TOTAL/ },
  { mode: "daily", prompt: "YOUR MIX ?", taps: tapsMix, end: /BEST/ },
];

for (const { mode, prompt, taps, end } of ROUNDS) {
  const deal = { daily: [], marathon: ["seed=41"] }[mode] ?? ["seed=41", "level=5"];
  const link = `?${[`mode=${mode}`, ...deal].join("&")}`;

  /** @type {(page: Page) => Promise<void>} */
  const endsAsOnDesktop = async (page) => {
    await hears(page, end);
    const flags = [`mode=${mode}`, ...deal].map((flag) => `--${flag}`);
    const expected = onDesktop(...flags, "SPIEL9 1 R/S").shown.map((text) => text.trim());
    // The page also announces the digits that are keyed, and the name of a key while it is down.
    const round = (/** @type {string[]} */ all) =>
      all.slice(0, all.findIndex((text) => end.test(text)) + 1).filter((text) => !/_|R\/S/.test(text));
    assert.deepEqual(round(await messages(page)), round(expected));
  };

  test(`${mode} by keys is the desktop's game`, async (test) => {
    const page = await arrive(test, link);
    await presses(page, "Tab");
    await shows(page, prompt);
    await presses(page, "1", "Enter");
    await endsAsOnDesktop(page);
  });

  test(`${mode} by touch is the desktop's game`, async (test) => {
    const page = await arrive(test, link, PHONE);
    await control(page, "Skip ahead").tap();
    await shows(page, prompt);
    await taps(page);
    await endsAsOnDesktop(page);
  });
}

test("Learn is on a phone's first screen, and leads by touch to the best mix", async (test) => {
  const page = await arrive(test, "", PHONE);
  const [learn, tabs] = await Promise.all(
    [control(page, "Learn"), control(page, "Play", "tab")].map((element) => element.boundingBox()),
  );
  assert.ok(learn.y + learn.height <= tabs.y);
  for (const name of ["Learn", "Rock", "Next", "Paper", "Next", "Skip"]) {
    await control(page, name).tap();
    await pauses(page);
  }
  const sliders = page.getByRole("slider");
  await sliders.nth(0).fill("2");
  await sliders.nth(2).fill("2");
  await control(page, "Mostly paper!", "heading").waitFor();
});

test("a link asks before it ends a game, and a bad one says what is wrong", async (test) => {
  const page = await arrive(test, "?mode=puzzles&seed=7&level=3");
  await presses(page, "Tab");
  await visit(page, `${site.url}?mode=puzzles&seed=8&level=3`);
  await hears(page, /Leave the game in progress/);
  await presses(page, "Escape");
  await shows(page, "YOUR MIX ?");
  await visit(page, `${site.url}?level=%3Cb%3E22`);
  await hears(page, /its level is `<b>22`, but Classic has the levels 1 to 21/);
  await shows(page, "YOUR MIX ?");
});

test("the site works offline after one visit", async (test) => {
  const page = await arrive(test, "");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.state.isDown = true;
  test.after(() => (site.state.isDown = false));
  await visit(page, `${site.url}?mode=classic`);
  await shows(page, "YOUR ROW ?");
});

test("the browser keeps its shortcuts", async (test) => {
  const page = await arrive(test, "");
  const taken = await page.evaluateHandle(() => {
    const keys = [];
    addEventListener("keydown", (event) => event.defaultPrevented && keys.push(event.key));
    return keys;
  });
  await presses(page, "F5", "F12", "Control+l", "Control+t", "Control+f", "Alt+ArrowRight", "7", "Shift+Tab");
  assert.deepEqual(await taken.jsonValue(), ["7"]);
});
