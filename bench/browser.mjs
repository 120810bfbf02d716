// Does one thing in Chromium for each file, and prints the milliseconds from the press of the
// button to the first frame that shows the result. gavel-bench runs it.
//
//   browser.mjs URL USER submit|try PROBLEM LANGUAGE SOURCE...
//   browser.mjs URL USER add ARCHIVE...

import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

import { Person } from "../tests/browser/support/person.mjs";
import { launchChromium } from "../tests/browser/support/site.mjs";

const BUTTONS = { submit: "Submit", try: "Run on this input", add: "Upload and verify" };
const RESULTS = {
  submit: "#report:not([data-live]) .result .AC",
  try: "#trial .panel",
  add: "#verified .tag.solved",
};

// Runs in each page.
function watch(result) {
  addEventListener("click", () => globalThis.tell("pressed", Date.now()), true);
  new MutationObserver((_, observer) => {
    if (!document.querySelector(result)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => globalThis.tell("shown", Date.now())));
  }).observe(document, { childList: true, subtree: true, attributes: true });
}

const [baseURL, user, act, ...files] = process.argv.slice(2);
const [problem, language] = act === "add" ? [] : files.splice(0, 2);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ baseURL, locale: "en-GB" });
  const events = new EventEmitter();
  await page.exposeFunction("tell", (name, time) => events.emit(name, time));
  await page.addInitScript(watch, RESULTS[act]);
  const person = new Person(page, []);
  await person.open("/sign-in");
  await person.signIn(user);

  for (const file of files) {
    await person.open(act === "add" ? "/upload" : `/problems/${problem}`);
    if (act === "add") {
      await person.field("Drop a package here").setInputFiles(file);
    } else {
      await person.field("Language").selectOption(language);
      await person.write("Your program", readFileSync(file, "utf8"));
    }
    if (act === "try") {
      await person.unfold("Your own input");
      await person.fill({ "Your own input": "1 2" });
    }
    await pause(700);
    const signal = AbortSignal.timeout(60_000);
    const times = Promise.all(["pressed", "shown"].map((name) => once(events, name, { signal })));
    await person.press(BUTTONS[act]);
    const [[pressed], [shown]] = await times;
    console.log(shown - pressed);
  }
} finally {
  await browser.close();
}
