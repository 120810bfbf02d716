// Programs in CodeMirror: to edit, or to read with their comments.

import { keepDraft, openFiles } from "./draft.js";
import { all, load } from "./page.js";

/** @type {Record<string, [file: string, mode: string]>} */
const MODES = {
  c: ["clike", "text/x-csrc"],
  cpp: ["clike", "text/x-c++src"],
  cpp17: ["clike", "text/x-c++src"],
  csharp: ["clike", "text/x-csharp"],
  go: ["go", "text/x-go"],
  java: ["clike", "text/x-java"],
  javascript: ["javascript", "text/javascript"],
  pascal: ["pascal", "text/x-pascal"],
  pypy: ["python", "text/x-python"],
  python: ["python", "text/x-python"],
  rust: ["rust", "text/x-rustsrc"],
};

/**
 * @param {HTMLTextAreaElement} area
 * @param {object} options
 */
async function replace(area, options) {
  await load(
    "codemirror/lib/codemirror.css",
    "codemirror/lib/codemirror.js",
    "codemirror/addon/edit/matchbrackets.js",
    "codemirror/addon/mode/simple.js",
  );
  return CodeMirror.fromTextArea(area, {
    lineNumbers: true,
    indentUnit: 4,
    matchBrackets: true,
    screenReaderLabel: area.getAttribute("aria-label"),
    ...options,
  });
}

/**
 * @param {Editor} editor
 * @param {string} language
 */
async function colour(editor, language) {
  const [file, mode] = MODES[language] ?? [];
  if (file) await load(`codemirror/mode/${file}/${file}.js`);
  editor.setOption("mode", mode ?? null);
}

/** @param {HTMLTextAreaElement} area */
export async function edit(area) {
  const form = /** @type {HTMLFormElement} */ (area.form);
  const [language] = all(
    form,
    `[name="${area.name.replace("source", "language")}"]`,
    HTMLSelectElement,
  );
  let leaving = false;
  const editor = await replace(area, {
    extraKeys: {
      Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      Esc: () => (leaving = true),
      "Ctrl-Enter": () => all(form, "[data-as=samples]", HTMLElement)[0]?.click(),
    },
  });
  // Passing the key on would not do: the editor's own default for Tab comes before the browser's.
  editor.on("keydown", (_, event) => {
    if (leaving && event.key === "Tab") Object.assign(event, { codemirrorIgnore: true });
  });
  editor.on("focus", () => (leaving = false));
  editor.on("change", () => {
    leaving = false;
    editor.save();
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  language.addEventListener("change", () => colour(editor, language.value));
  if (form.dataset.draft) {
    const show = (/** @type {string} */ text) => editor.setValue(text);
    keepDraft(form, area, language, show);
    openFiles(form, area, language, show);
  }
  await colour(editor, language.value);
}

/** @param {HTMLTextAreaElement} area */
export async function view(area) {
  const viewer = await replace(area, {
    readOnly: true,
    lineWrapping: true,
    viewportMargin: 100,
    extraKeys: { Tab: false, "Shift-Tab": false },
  });
  for (const comment of all(document, ".comment:not([data-line=''])", HTMLElement)) {
    viewer.addLineWidget(Math.min(Number(comment.dataset.line), viewer.lineCount()) - 1, comment);
  }
  const mark = () => {
    for (const note of all(document, "[data-marks-line]", HTMLElement)) {
      viewer.addLineClass(Number(note.dataset.marksLine) - 1, "background", "broken");
    }
  };
  mark();
  document.addEventListener("line-marked", mark);
  const [line, text] = all(document, "#comment [name]", HTMLElement);
  if (line instanceof HTMLInputElement) {
    viewer.on("gutterClick", (_, index) => {
      line.value = `${index + 1}`;
      setTimeout(() => text.focus());
    });
  }
  await colour(viewer, area.dataset.viewer ?? "");
}
