// A form's fields as JSON. A name with a dot makes an object, and each [data-row] of a [data-list]
// makes an item of a list. A field with data-only is sent only by the button whose data-as matches.
//
// With data-changes, a form gives only the fields, and a list only the rows, that differ from what
// the page came with. So a page that has been open for a while undoes nobody else's change.

import { all } from "./page.js";

/** @typedef {Record<string, any>} Values */

/** @type {WeakMap<HTMLElement, Values>} */
const originals = new WeakMap();

/** @param {HTMLElement} form */
export function remember(form) {
  for (const scope of [...all(form, "[data-changes] > [data-row]", HTMLElement), form]) {
    originals.delete(scope);
    originals.set(scope, valuesOf(scope));
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * @param {HTMLElement} scope A form, or a row of one.
 * @param {string} [purpose]
 * @returns {Values}
 */
export function valuesOf(scope, purpose) {
  /** @type {Values} */
  const values = {};
  for (const field of scope.querySelectorAll(":is(input, select, textarea)[name]")) {
    const input = /** @type {HTMLInputElement} */ (field);
    if (input.disabled || input.closest("[data-row], form") !== scope) continue;
    if (input.dataset.only && input.dataset.only !== purpose) continue;
    const [name, part] = input.name.split(".");
    if ("many" in input.dataset) {
      values[name] = [...(values[name] ?? []), ...(input.checked ? [input.value] : [])];
    } else if (part) {
      values[name] = { ...values[name], [part]: input.value };
    } else if (input.type === "number") {
      if (input.value !== "") values[name] = input.valueAsNumber;
    } else {
      values[name] = input.type === "checkbox" ? input.checked : input.value;
    }
  }
  for (const list of all(scope, "[data-list]", HTMLElement)) {
    values[list.dataset.list ?? ""] = all(list, "[data-row]", HTMLElement)
      .filter((row) => !same(valuesOf(row), originals.get(row)))
      .map((row) => valuesOf(row));
  }
  const before = "changes" in scope.dataset ? originals.get(scope) : undefined;
  for (const name of Object.keys(before ?? {})) {
    const kept = scope.querySelector(`[type=hidden][name="${name}"], [data-changes]`);
    if (!kept && same(values[name], before?.[name])) delete values[name];
  }
  return values;
}
