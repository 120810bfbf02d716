// A daemon and a browser that belong together, and the stories that are walked through them.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";

import { Daemon, PATIENCE_MS } from "./daemon.mjs";
import { Person } from "./person.mjs";

export function launchChromium() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  assert.ok(found, "Chromium is not on PATH; run scripts/install-packages tests");
  return chromium.launch({
    executablePath: found,
    args: ["--disable-gpu", "--disable-quic", "--disable-sync"],
  });
}

class Site {
  daemon = new Daemon();
  browser;
  /** What went wrong in any page, whatever the test was looking at. */
  faults = [];
  people = [];

  /** Someone with a browser of their own. */
  async visitor(options = {}) {
    const context = await this.browser.newContext({
      baseURL: this.daemon.url,
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("console", (message) => {
      if (message.type() === "error") this.faults.push(message.text());
    });
    context.on("weberror", (error) => this.faults.push(`${error.error().stack}`));
    context.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      // The browser's own PDF viewer has other schemes.
      if (/^https?:$/.test(protocol) && origin !== this.daemon.url) {
        this.faults.push(`a request to ${request.url()}`);
      }
    });
    // Only a confirmation is ours. An alert comes from script that should not have run.
    context.on("dialog", (dialog) => {
      if (dialog.type() === "alert") this.faults.push(`an alert: ${dialog.message()}`);
      return dialog.accept();
    });
    await context.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) => {
        console.error(`${event.violatedDirective} stopped ${event.blockedURI}`);
      });
    });
    this.people.push(new Person(await context.newPage(), this.faults));
    return this.people.at(-1);
  }

  async signedIn(user, options) {
    const person = await this.visitor(options);
    await person.open("/sign-in");
    await person.signIn(user);
    return person;
  }
}

export async function withSite(work) {
  const site = new Site();
  try {
    await site.daemon.start();
    site.browser = await launchChromium();
    await work(site);
  } finally {
    await site.browser?.close();
    await site.daemon.stop();
  }
}

/** A test with a site of its own. Each step builds on the last, and ends the story if it fails. */
export function story(title, walk) {
  test(title, (context) =>
    withSite((site) =>
      walk(site, async (name, act) => {
        let passed = false;
        await context.test(name, async (step) => {
          try {
            await act();
            assert.deepEqual(site.faults, []);
            passed = true;
          } finally {
            for (const person of passed ? [] : site.people) step.diagnostic(await person.account());
          }
        });
        assert.ok(passed, `the steps after "${name}" were not run`);
      }),
    ),
  );
}
