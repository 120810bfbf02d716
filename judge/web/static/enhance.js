// Finishes a page, or a part that has just been added to it.

import { all, load } from "./page.js";

/** @param {HTMLElement[]} formulas */
async function typeset(formulas) {
  await load("katex/katex.min.css", "katex/katex.min.js");
  for (const formula of formulas) {
    katex.render(formula.textContent ?? "", formula, {
      displayMode: formula.classList.contains("display"),
      throwOnError: false,
      strict: false,
      maxSize: 50,
    });
  }
}

/** @param {HTMLElement} menu */
function markCurrent(menu) {
  const within = all(menu, "a", HTMLAnchorElement).filter((link) =>
    `${location.pathname}/`.startsWith(`${link.pathname}/`),
  );
  within.sort((one, other) => other.pathname.length - one.pathname.length);
  within[0]?.setAttribute("aria-current", "page");
}

/** @param {HTMLSelectElement} select */
function choose(select) {
  const wanted = select.dataset.value ?? "";
  const shared = document.getElementById(select.dataset.options ?? "");
  for (const option of shared ? all(shared, "option", HTMLOptionElement) : []) {
    if (option.value === wanted) [...select.options].find((own) => own.value === wanted)?.remove();
    select.append(option.cloneNode(true));
  }
  if ([...select.options].some((option) => option.value === wanted)) select.value = wanted;
}

/** @param {ParentNode} root */
export function enhance(root) {
  all(root, "select[data-value]", HTMLSelectElement).forEach(choose);
  all(root, "[data-current]", HTMLElement).forEach(markCurrent);
  for (const field of all(root, "[data-own-zone]", HTMLInputElement)) {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (field.list?.querySelector(`[value="${zone}"]`)) field.value ||= zone;
  }
  for (const part of all(root, "[data-wide-only]", HTMLDetailsElement))
    part.open = innerWidth > 600;

  // A long list of tests opens at the first that failed.
  const failed = root.querySelector(".scroll .tests .verdict:not(.AC)")?.closest("tr");
  failed?.closest(".scroll")?.scrollTo(0, failed.offsetTop - 250);

  const formulas = all(root, ".math", HTMLElement);
  if (formulas.length > 0) typeset(formulas);
  for (const area of all(root, "[data-editor]", HTMLTextAreaElement)) {
    import("./editor.js").then(({ edit }) => edit(area));
  }
  for (const area of all(root, "[data-viewer]", HTMLTextAreaElement)) {
    import("./editor.js").then(({ view }) => view(area));
  }
  for (const list of all(root, "[data-curves]", HTMLElement)) {
    import("./charts.js").then(({ plot }) => plot(list));
  }
  if (root.querySelector("[data-marks-line]")) document.dispatchEvent(new Event("line-marked"));
  for (const list of all(root, "[data-chart]", HTMLElement)) {
    import("./charts.js").then(({ draw }) => draw(list));
  }
}
