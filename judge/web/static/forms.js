// Sends forms without leaving the page, so that a refusal loses nothing that was typed.
//
//   data-method   other than POST           data-into     the id of where the answer goes
//   data-confirm  a question to ask first   data-then     where to go; {x} is the answer's x
//   data-upload   the body is its file      data-go       where to go otherwise; else it reloads
//   data-query    more fields               data-ticket   show the progress of verification
//   data-changes  send only what changed    data-becomes  where later saves go, once it has an id
//   data-guard    ask before leaving it     data-reset    empty it once it is done
//   data-autosave send it before any other
//
// The button that is pressed may have these too.

import { enhance } from "./enhance.js";
import { all, fetchPage, on, pause, refuse, send } from "./page.js";
import { remember, valuesOf } from "./values.js";

/**
 * Shows the stages of verification until `ended` is set.
 * @param {string} ticket
 * @param {HTMLElement} place
 * @param {{ended: boolean}} work
 */
async function watch(ticket, place, work) {
  while (!work.ended) {
    const stage = await fetchPage(`/uploads/${ticket}`).catch(() => null);
    if (stage && !work.ended) place.replaceChildren(...stage.body.childNodes);
    place.scrollIntoView({ block: "nearest" });
    await pause(300);
  }
}

/** Brings the lists that a form may have changed up to date. */
async function renewLists() {
  const lists = all(document, "[data-renew]", HTMLElement);
  const page = lists.length > 0 ? await fetchPage(location.href) : null;
  for (const list of lists) list.replaceWith(page?.getElementById(list.id) ?? list);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 * @param {DOMStringMap} options
 * @param {HTMLElement | null} place
 */
async function request(form, button, options, place) {
  const values = {
    ...Object.fromEntries(new URLSearchParams(options.query)),
    ...valuesOf(form, options.as),
  };
  if (button?.name) values[button.name] = button.value;
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const method = options.method ?? "POST";
  const work = { ended: false };
  if (place && "ticket" in options) {
    values.ticket = crypto.getRandomValues(new Uint32Array(2)).join("");
    watch(values.ticket, place, work);
  }
  try {
    const file = "upload" in options && all(form, "[type=file]", HTMLInputElement)[0].files?.[0];
    if (!file) return await send(method, address, values);
    return await send(
      method,
      `${address}?${new URLSearchParams({ ...values, name: file.name })}`,
      file,
    );
  } finally {
    work.ended = true;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {DOMStringMap} options
 * @param {HTMLElement} place
 * @param {Response} reply
 */
async function showAnswer(form, options, place, reply) {
  place.innerHTML = await reply.text();
  enhance(place);
  place.scrollIntoView({ block: "nearest" });
  if (!reply.ok) return;
  if ("reset" in options) form.reset();
  if (options.becomes) {
    const [id] = all(form, "[name=id]", HTMLInputElement);
    id.disabled = true;
    form.setAttribute("action", options.becomes.replace("{id}", id.value.trim()));
    form.dataset.method = "PUT";
    history.replaceState(null, "", form.getAttribute("action"));
  }
  await renewLists();
}

/**
 * @param {DOMStringMap} options
 * @param {Record<string, unknown>} answer
 */
function moveOn(options, answer) {
  const key = options.then?.match(/\{(\w+)\}/)?.[1];
  const lacking = !options.then || (key && !(key in answer));
  const target = lacking ? options.go : options.then?.replace(`{${key}}`, `${answer[key ?? ""]}`);
  if (target) location.assign(target);
  else location.reload();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 * @param {boolean} stay
 * @returns {Promise<boolean>} Whether it was done.
 */
async function submit(form, button, stay) {
  const options = { ...form.dataset, ...button?.dataset };
  for (const other of stay ? [] : all(document, "[data-autosave][data-changed]", HTMLFormElement)) {
    if (other === form) continue;
    if (!other.reportValidity() || !(await submit(other, null, true))) return false;
  }
  const place = document.getElementById(options.into ?? "");
  refuse(form);
  try {
    const reply = await request(form, button, options, place);
    if (reply.ok) delete form.dataset.changed;
    if (reply.ok && "changes" in options) remember(form);
    if (reply.ok && stay && !("changes" in options)) form.reset();
    const type = reply.headers.get("Content-Type") ?? "";
    if (place && type.startsWith("text/html") && (reply.ok || reply.status === 422)) {
      await showAnswer(form, options, place, reply);
      return reply.ok;
    }
    const answer = await reply.json();
    if (reply.ok && !stay) moveOn(options, answer);
    if (reply.ok) return true;
    refuse(form, answer.error);
  } catch {
    refuse(form, document.body.dataset.offline);
  }
  if ("ticket" in options || "as" in options) place?.replaceChildren();
  return false;
}

export function handleForms() {
  /** @type {WeakSet<HTMLElement>} */
  const busy = new WeakSet();
  on("submit", "form[method=post]", async (form, event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
    const question = button?.dataset.confirm ?? form.dataset.confirm;
    if (busy.has(form) || (question && !confirm(question))) return;
    busy.add(form);
    button?.setAttribute("aria-busy", "true");
    const done = await submit(/** @type {HTMLFormElement} */ (form), button, false);
    // While the next page is on its way, a second click must not send it again.
    if (done && !(button?.dataset.into ?? form.dataset.into)) await pause(2000);
    button?.removeAttribute("aria-busy");
    busy.delete(form);
  });
  on("input", "form", (form) => {
    const typed = all(form, "textarea", HTMLTextAreaElement).some((area) => area.value);
    const emptied = "autosave" in form.dataset && !("changes" in form.dataset) && !typed;
    form.toggleAttribute("data-changed", !emptied);
    // A preview is of the file that was chosen then.
    if (form.getAttribute("id"))
      document.querySelector(`[form="${form.getAttribute("id")}"]`)?.remove();
  });
  addEventListener("beforeunload", (event) => {
    if (document.querySelector("[data-guard][data-changed]")) event.preventDefault();
  });
}
