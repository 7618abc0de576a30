import { SnakeGame } from "../../pkg/wasm_snake.js";
import { refusalOf } from "../game/refusal.js";

/**
 * What the element's attributes ask for. Those that the game refuses are left out, with the reason.
 * @param {Element} element
 */
export function readAttributes(element) {
  /** @type {Record<string, string | null>} */
  const options = {};
  /** @type {string[]} */
  const problems = [];
  for (const name of Object.keys(SnakeGame.choices())) {
    const value = element.getAttribute(name);
    const refusal = refusalOf(() => SnakeGame.check({ ...options, [name]: value }));
    options[name] = refusal ? null : value;
    if (refusal) problems.push(refusal.message);
  }
  // Templates and frameworks write a false attribute out in full.
  const autoplay = (element.getAttribute("autoplay") ?? "false").trim().toLowerCase() !== "false";
  const language = element.closest("[lang]")?.getAttribute("lang") ?? document.documentElement.lang;
  return { options, autoplay, language, problems };
}

/**
 * The options to set when the attributes go from asking for `before` to asking for `now`.
 * @param {Record<string, string | null>} before
 * @param {Record<string, string | null>} now
 */
export function changes(before, now) {
  const names = Object.keys(now);
  const differs = (/** @type {string} */ name) => now[name] !== before[name];
  // Options are set in order, and a daily game overrides those before it, so they go together.
  const bound = before.daily || now.daily ? names.slice(0, names.indexOf("daily") + 1) : [];
  const wanted = names.filter((name) =>
    bound.includes(name) ? bound.some(differs) : differs(name),
  );
  return Object.fromEntries(wanted.map((name) => [name, now[name]]));
}
