import { all, load } from "./page.js";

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

  const frame = Object.assign(document.createElement("div"), {
    className: "chart",
    ariaHidden: "true",
  });
  list.after(frame);
  new Chart(frame.appendChild(document.createElement("canvas")), {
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
