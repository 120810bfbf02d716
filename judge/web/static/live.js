import { enhance } from "./enhance.js";
import { fetchPage, pause } from "./page.js";

/**
 * Replaces a part of the page with the same part of the page at its data-live, again and again.
 * Once that has no data-live, the work is over, and the whole page is loaded anew, unless the
 * part has data-stay.
 * @param {HTMLElement} part
 */
export async function follow(part) {
  for (;;) {
    await pause(Number(part.dataset.pause ?? 0));
    const page = await fetchPage(part.dataset.live ?? "").catch(() => null);
    if (!page) {
      await pause(2000);
      continue;
    }
    const fresh = page.getElementById(part.id);
    if (fresh && !fresh.dataset.live && "stay" in fresh.dataset) {
      part.replaceWith(fresh);
      return enhance(fresh);
    }
    if (!fresh?.dataset.live) return location.reload();
    // Replacing it would take the keyboard's place away.
    if (fresh.isEqualNode(part) || part.querySelector(":focus-visible, [aria-busy]")) {
      part.dataset.live = fresh.dataset.live;
      continue;
    }
    part.replaceWith(fresh);
    part = fresh;
  }
}
