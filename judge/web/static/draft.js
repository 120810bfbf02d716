// What gets into the editor of a problem's page, and what keeps it there.

import { all, refuse, send } from "./page.js";

const LARGEST_SOURCE = 1 << 20;
// Browsers let a request outlive its page only if it is small.
const LARGEST_FAREWELL = 20_000;

/**
 * Saves the draft on the server, soon after each change and on leaving.
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} area
 * @param {HTMLSelectElement} language
 * @param {(text: string) => void} show
 */
export function keepDraft(form, area, language, show) {
  const [state] = all(form, "[data-draft-state]", HTMLElement);
  const current = () => JSON.stringify([language.value, area.value]);
  let saved = current();
  let timer = 0;

  async function save() {
    clearTimeout(timer);
    const saving = current();
    if (saving === saved) return;
    const draft = { language: language.value, source: area.value };
    const small = saving.length < LARGEST_FAREWELL;
    const reply = await send("PUT", form.dataset.draft ?? "", draft, small).catch(() => null);
    state.textContent = (reply?.ok ? state.dataset.saved : state.dataset.unsaved) ?? "";
    state.classList.toggle("text-danger", !reply?.ok);
    form.toggleAttribute("data-guard", !reply?.ok);
    if (reply?.ok) saved = saving;
    else timer = setTimeout(save, 5000);
  }

  // Another tab or computer may have gone further meanwhile.
  async function catchUp() {
    const known = saved;
    const reply = await fetch(form.dataset.draft ?? "").catch(() => null);
    const draft = await reply?.json().catch(() => null);
    if (!draft?.source || saved !== known || current() !== known) return;
    if (draft.source !== area.value) show(draft.source);
    if ([...language.options].some((option) => option.value === draft.language)) {
      language.value = draft.language;
      language.dispatchEvent(new Event("change"));
    }
    saved = current();
  }

  addEventListener("focus", catchUp);
  form.addEventListener("input", () => {
    clearTimeout(timer);
    if (current() !== saved) state.textContent = "";
    timer = setTimeout(save, 1000);
  });
  form.addEventListener("submit", save);
  // The page is hidden only after the next has been fetched, or its user has signed out.
  form.addEventListener("focusout", save);
  addEventListener("beforeunload", save);
  document.addEventListener("visibilitychange", save);
}

/**
 * What is not UTF-8 was most likely saved by an editor on Chinese Windows.
 * @param {Uint8Array} bytes
 */
function textOf(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}

/**
 * Puts a chosen file into the editor. Until it is edited, its own bytes are what is sent, so one
 * that is not UTF-8 is judged as it was saved.
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} area
 * @param {HTMLSelectElement} language
 * @param {(text: string) => void} show
 */
export function openFiles(form, area, language, show) {
  const [chooser] = all(form, "[data-source-file]", HTMLInputElement);
  const hidden = (/** @type {string} */ name) =>
    form.appendChild(
      Object.assign(document.createElement("input"), { type: "hidden", name, disabled: true }),
    );
  const filename = hidden("filename");
  const original = hidden("source_base64");
  const sendOriginal = (/** @type {boolean} */ wanted) => {
    original.disabled = !wanted;
    area.disabled = wanted;
  };
  area.addEventListener("input", () => sendOriginal(false));

  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    refuse(form, file.size > LARGEST_SOURCE ? chooser.dataset.tooLarge : "");
    if (file.size > LARGEST_SOURCE) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const fitting = [...language.options].filter((option) =>
      option.dataset.extensions?.split(" ").some((ending) => ending && file.name.endsWith(ending)),
    );
    if (fitting.length > 0 && !fitting.some((option) => option.selected)) {
      language.value = fitting[0].value;
      language.dispatchEvent(new Event("change"));
    }
    sendOriginal(false);
    show(textOf(bytes));
    Object.assign(filename, { value: file.name, disabled: false });
    original.value = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    sendOriginal(true);
    chooser.value = "";
  });
}
