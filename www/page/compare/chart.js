/** The chart of length against moves. */

/** The plot's edges inside the chart's `viewBox`. */
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 296, 22, 184];
const MOST_POINTS = 100;

/**
 * @param {import("../site.js").Site} site
 * @param {(import("../../../pkg/wasm_snake.js").TrialSummary | undefined)[]} summaries In the order
 *   of their colours.
 */
export function drawChart({ find, texts }, summaries) {
  const points = summaries.flatMap((summary) => summary?.growth ?? []);
  const longest = points.reduce((most, [length]) => Math.max(most, length), 1);
  const slowest = points.reduce((most, [, moves]) => Math.max(most, moves), 1);
  const x = (/** @type {number} */ moves) => LEFT + ((RIGHT - LEFT) * moves) / slowest;
  const y = (/** @type {number} */ length) => BOTTOM - ((BOTTOM - TOP) * length) / longest;

  const lines = summaries.flatMap((summary, series) => {
    if (!summary) return [];
    const every = Math.ceil(summary.growth.length / MOST_POINTS);
    const kept = summary.growth.filter((_, i, all) => i % every === 0 || i === all.length - 1);
    const line = shape("polyline", {
      points: kept.map(([length, moves]) => [x(moves), y(length)]).join(" "),
    });
    line.style.setProperty("--series", `var(--series-${series})`);
    return line;
  });
  find("compare-chart", SVGSVGElement).replaceChildren(
    ...ticks(longest).flatMap((length) => [
      shape("line", { x1: LEFT, x2: RIGHT, y1: y(length), y2: y(length) }),
      label(texts.number(length), LEFT - 4, y(length) + 4, "end"),
    ]),
    ...ticks(slowest).flatMap((moves) => [
      shape("line", { x1: x(moves), x2: x(moves), y1: TOP, y2: BOTTOM }),
      label(texts.number(moves), x(moves), BOTTOM + 14, "middle"),
    ]),
    label(texts.say("axis-length"), 0, TOP - 10, "start"),
    label(texts.say("axis-moves"), (LEFT + RIGHT) / 2, BOTTOM + 30, "middle"),
    ...lines,
  );
}

/**
 * Up to five round numbers from 0 to `most`.
 * @param {number} most
 */
function ticks(most) {
  const power = 10 ** Math.floor(Math.log10(most));
  const step = Math.ceil(power * ([0.5, 1].find((share) => most < 5 * power * share) ?? 2));
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {"start" | "middle" | "end"} anchor
 */
function label(text, x, y, anchor) {
  return Object.assign(shape("text", { x, y, "text-anchor": anchor }), { textContent: text });
}

/**
 * @param {"line" | "polyline" | "text"} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
