// What someone does in a browser. Things are found as they would find them: by role and label.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { eventually, PASSWORD } from "./daemon.mjs";

const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
const tidy = (text) => text.replace(/\s+/g, " ").trim();

export class Person {
  #faults;

  constructor(page, faults, scope = page.locator("body")) {
    this.page = page;
    this.#faults = faults;
    this.scope = scope;
  }

  /** The path and query in the address bar. */
  get address() {
    const { pathname, search } = new URL(this.page.url());
    return pathname + search;
  }

  /** The same person, looking only at one part of the page. */
  within(scope) {
    return new Person(this.page, this.#faults, scope);
  }

  panel(heading) {
    const has = this.page.locator("h2, summary").filter({ hasText: heading });
    return this.within(this.scope.locator(".panel").filter({ has }));
  }

  row(hasText) {
    return this.within(this.scope.locator("tr, li").filter({ hasText }));
  }

  find(role, name) {
    return this.scope.getByRole(role, { name, exact: true });
  }

  /** By the start of its label, which may go on with a note or with a list's options. */
  field(label) {
    return this.scope
      .getByLabel(new RegExp(`^${escaped(label)}`))
      .and(this.page.locator(":enabled"));
  }

  async open(address) {
    await this.page.goto(address);
  }

  /** Does something that leads to a new page, and waits until that is ready. */
  async leave(act) {
    await Promise.all([this.page.waitForEvent("load"), act()]);
  }

  async follow(link) {
    await this.leave(() => this.find("link", link).first().click());
  }

  async press(button) {
    await this.find("button", button).click();
  }

  /** Presses a button that leads to a new page. */
  async send(button) {
    await this.leave(() => this.press(button));
  }

  async unfold(summary) {
    await this.scope.locator("summary", { hasText: summary }).click();
  }

  /** Types into fields, chooses from lists and ticks boxes, each by its label. */
  async fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label);
      const type = await field.evaluate((element) => element.type);
      if (type === "checkbox") await field.setChecked(value);
      else if (type === "select-one") await field.selectOption(value);
      else await field.fill(`${value}`);
    }
  }

  async choose(label, name, content) {
    const buffer = Buffer.from(content);
    await this.field(label).setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  editor(label) {
    return this.scope.locator(".CodeMirror").filter({ has: this.page.getByLabel(label) });
  }

  /** Replaces what is in an editor. */
  async write(label, text) {
    await this.editor(label).click();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async signIn(user, password = PASSWORD) {
    await this.fill({ "Student ID or user name": user, Password: password });
    await this.send("Sign in");
  }

  async choosePassword() {
    await this.fill({ "New password": PASSWORD, "The same again": PASSWORD });
    await this.send("Save");
  }

  async download(link) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.find("link", link).click(),
    ]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  /** The browser logs each refusal as an error. This expects exactly one. */
  async refused(status, act) {
    await act();
    const isIt = (fault) => fault.includes(`responded with a status of ${status}`);
    await eventually(() => this.#faults.some(isIt));
    this.#faults.splice(this.#faults.findIndex(isIt), 1);
  }

  async text() {
    return tidy(await this.scope.innerText());
  }

  /** Waits until each text or pattern shows. Any white space counts as one space. */
  async sees(...wanted) {
    for (const each of wanted) {
      const pattern = typeof each === "string" ? new RegExp(escaped(each)) : each;
      let shown = "";
      await eventually(async () => pattern.test((shown = await this.text()))).catch((cause) => {
        throw new Error(`"${each}" is not in "${shown}"`, { cause });
      });
    }
  }

  async misses(text) {
    assert.doesNotMatch(await this.text(), new RegExp(escaped(text)));
  }

  /** The text of each match of a selector. */
  async list(selector) {
    return (await this.scope.locator(selector).allInnerTexts()).map(tidy);
  }

  /** The password or token that has just been shown. */
  secret() {
    return this.scope.locator(".secret").innerText();
  }

  async account() {
    return `${this.address}: ${await this.text()}`;
  }
}
