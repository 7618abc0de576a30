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
