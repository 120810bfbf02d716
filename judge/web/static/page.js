// What every other module needs: finding elements, loading libraries and calling the server.

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function all(root, selector, type) {
  return [...root.querySelectorAll(selector)].flatMap((found) =>
    found instanceof type ? [found] : [],
  );
}

/**
 * Calls `handle` for events within any element that matches, also one that is added later.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Loads scripts and style sheets of the system's libraries, each once. Scripts run in order.
 * @param {string[]} paths
 */
export function load(...paths) {
  for (const path of paths.filter((each) => !loading.has(each))) {
    const address = `/vendor/${path}`;
    const element = path.endsWith(".css")
      ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
      : Object.assign(document.createElement("script"), { async: false, src: address });
    loading.set(
      path,
      new Promise((onload, onerror) => Object.assign(element, { onload, onerror })),
    );
    document.head.append(element);
  }
  return Promise.all(paths.map((path) => loading.get(path)));
}

/**
 * @param {string} method
 * @param {string} address
 * @param {object} body A file, or else what to send as JSON.
 * @param {boolean} [keepalive] Whether it must outlive the page.
 */
export async function send(method, address, body, keepalive = false) {
  const file = body instanceof File;
  const own = document.body.dataset;
  const attempt = () =>
    fetch(address, {
      method,
      keepalive,
      body: file ? body : JSON.stringify(body),
      headers: {
        "Content-Type": file ? "application/octet-stream" : "application/json",
        "X-CSRF-Token": own.csrf ?? "",
      },
    });
  const reply = await attempt();
  if (reply.status !== 403) return reply;
  // The same person may have signed in again, in another tab.
  const { user, csrf } = (await fetchPage("/me")).body.dataset;
  if (user !== own.user || csrf === own.csrf) return reply;
  own.csrf = csrf;
  return attempt();
}

/** @param {string} address */
export async function fetchPage(address) {
  const reply = await fetch(address);
  if (reply.status >= 500) throw new Error(reply.statusText);
  return new DOMParser().parseFromString(await reply.text(), "text/html");
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/**
 * Says beneath a form why it was not done; with no message, takes that away.
 * @param {HTMLElement} form
 * @param {string} [message]
 */
export function refuse(form, message) {
  if (form.nextElementSibling?.matches(".refusal")) form.nextElementSibling.remove();
  if (!message) return;
  const note = Object.assign(document.createElement("p"), {
    className: "refusal alert alert-danger",
    role: "alert",
    textContent: message,
  });
  form.after(note);
  note.scrollIntoView({ block: "nearest" });
}
