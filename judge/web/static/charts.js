import { all, load } from "./page.js";

/** @param {HTMLElement} list */
function canvasAfter(list) {
  const frame = Object.assign(document.createElement("div"), {
    className: "chart",
    ariaHidden: "true",
  });
  list.after(frame);
  return frame.appendChild(document.createElement("canvas"));
}

/**
 * Draws a list of [data-curve], each with microseconds by [data-size]. Both axes are logarithmic,
 * so that a power is a straight line.
 * @param {HTMLElement} list
 */
export async function plot(list) {
  await load("chart.js/chart.min.js");
  const style = getComputedStyle(list);
  const datasets = all(list, "[data-curve]", HTMLElement).map((curve) => {
    const colour = style.getPropertyValue(`--${curve.dataset.kind}`).trim();
    const data = all(curve, "[data-size]", HTMLElement).map((point) => ({
      x: Number(point.dataset.size),
      y: Number(point.textContent) / 1000,
    }));
    return { label: curve.dataset.curve, data, borderColor: colour, backgroundColor: colour };
  });
  const axis = (/** @type {string | undefined} */ text) => ({
    type: "logarithmic",
    title: { display: true, text },
    ticks: { maxTicksLimit: 8 },
  });
  new Chart(canvasAfter(list), {
    type: "line",
    data: { datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      scales: { x: axis(list.dataset.x), y: axis(list.dataset.y) },
      plugins: { legend: { position: "bottom", labels: { boxWidth: 12 } } },
    },
  });
}

/**
 * Draws a list of [data-bar], each with [data-part] counts, as stacked bars. The list stays, for
 * screen readers.
 * @param {HTMLElement} list
 */
export async function draw(list) {
  await load("chart.js/chart.min.js");
  const bars = all(list, "[data-bar]", HTMLElement);
  const style = getComputedStyle(list);
  /** @type {Map<string, {label: string, backgroundColor: string, data: number[]}>} */
  const sets = new Map();
  bars.forEach((bar, index) => {
    for (const part of all(bar, "[data-part]", HTMLElement)) {
      const label = part.dataset.part ?? "";
      const backgroundColor = style.getPropertyValue(`--${part.dataset.kind}`).trim();
      const set = sets.get(label) ?? { label, backgroundColor, data: bars.map(() => 0) };
      set.data[index] = Number(part.textContent);
      sets.set(label, set);
    }
  });

  new Chart(canvasAfter(list), {
    type: "bar",
    data: { labels: bars.map((bar) => bar.dataset.bar), datasets: [...sets.values()] },
    options: {
      indexAxis: "y",
      animation: false,
      maintainAspectRatio: false,
      maxBarThickness: 34,
      scales: {
        x: { stacked: true, ticks: { precision: 0 } },
        y: { stacked: true, grid: { display: false } },
      },
      plugins: { legend: { position: "bottom", labels: { boxWidth: 12 } } },
    },
  });
}
