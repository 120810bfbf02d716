// Small behaviours: copying, rows of a form, dropping a file, previews, filters and shortcuts.

import { enhance } from "./enhance.js";
import { all, on, send } from "./page.js";

/** @param {HTMLElement} button */
function copy(button) {
  const text = button.closest("figure")?.querySelector("pre")?.textContent ?? "";
  // navigator.clipboard is missing on a lab's plain HTTP.
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = button.dataset.copy ?? "";
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), 1500);
}

/** @param {HTMLElement} button */
function addRow(button) {
  const [template] = all(
    document,
    `[data-list="${button.dataset.addRow}"] template`,
    HTMLTemplateElement,
  );
  const row = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  template.before(row);
  enhance(row);
  all(row, "select, textarea, input:not([type=hidden])", HTMLElement)[0].focus();
}

/** @param {HTMLTextAreaElement} area */
async function preview(area) {
  const markdown = area.value;
  const reply = await send("POST", "/previews", { markdown });
  const html = await reply.text();
  if (!reply.ok || area.value !== markdown) return;
  const panel = area.closest("section") ?? area;
  panel.querySelector(".preview")?.remove();
  if (markdown.trim()) panel.insertAdjacentHTML("beforeend", html);
  enhance(panel);
}

/**
 * @param {HTMLElement} zone
 * @param {DragEvent} event
 */
function drop(zone, event) {
  event.preventDefault();
  zone.classList.remove("over");
  const [input] = all(zone, "input", HTMLInputElement);
  input.files = event.dataTransfer?.files ?? null;
  input.form?.requestSubmit();
}

/** @param {HTMLElement} form */
function filter(form) {
  const fields = [...new FormData(/** @type {HTMLFormElement} */ (form))];
  const given = fields.map(([name, value]) => [name, `${value}`.trim()]).filter(([, text]) => text);
  location.search = `${new URLSearchParams(given)}`;
}

/**
 * @param {HTMLElement} target
 * @param {KeyboardEvent} event
 */
function shortcut(target, event) {
  // The editor has its own use for Escape, and must keep the keyboard's place.
  if (event.defaultPrevented) return;
  const typing = target.matches("select, input, textarea:not([readonly])");
  if (typing && event.key === "Escape") target.blur();
  // A letter cannot be meant for a field of numbers.
  if (typing && !target.matches("[type=number]")) return;
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  all(document, "[data-key]", HTMLElement)
    .find((each) => each.dataset.key === event.key)
    ?.click();
}

export function handleWidgets() {
  on("click", "[data-copy]", copy);
  on("click", "[data-print]", () => print());
  on("click", "[data-add-row]", addRow);
  on("click", "[data-remove-row]", (button) => button.closest("[data-row]")?.remove());
  on("keydown", "*", shortcut);

  on("dragover", ".drop", (zone, event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  on("dragleave", ".drop", (zone) => zone.classList.remove("over"));
  on("drop", ".drop", drop);

  on("submit", "[data-filter]", (form, event) => {
    event.preventDefault();
    filter(form);
  });
  // The assignments to choose from are those of the course.
  on("change", "[data-filter] [name=course]", (select) => {
    const form = select.closest("form") ?? select;
    all(form, "[name=assignment]", HTMLSelectElement)[0].value = "";
    filter(form);
  });

  on("input", "form", (form) => {
    for (const again of all(form, "[data-same-as]", HTMLInputElement)) {
      const [first] = all(form, `#${again.dataset.sameAs}`, HTMLInputElement);
      again.setCustomValidity(again.value === first.value ? "" : (again.dataset.differs ?? ""));
    }
  });
  for (const area of all(document, "[data-preview]", HTMLTextAreaElement)) {
    let timer = 0;
    area.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(() => preview(area), 400);
    });
    if (area.value) preview(area);
  }
}
