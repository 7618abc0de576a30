/** Writes links, and reads them as chat and mail programs leave them. */

import { SnakeGame } from "../../pkg/wasm_snake.js";

/** @import { Options, Summary } from "../../pkg/wasm_snake.js" */

/** Mail and chat programs cut or refuse longer links. */
const LONGEST_LINK = 8000;

/** The parameters that set the game's options. */
export const settingNames = () => Object.keys(SnakeGame.choices());

const page = () => location.origin + location.pathname;

/**
 * A query's parameters, under names as they should have been typed.
 * @param {string} query
 */
export function parametersOf(query) {
  const typed = [...new URLSearchParams(query.replaceAll("&amp;", "&"))];
  return new URLSearchParams(typed.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/**
 * The options of a link in `text`, if it has one that sets any.
 * @param {string} text
 * @returns {Options | undefined}
 */
export function optionsIn(text) {
  const parameters = parametersOf(/\?[\w%&;=×*+./-]*[\w%]/.exec(text)?.[0] ?? "");
  const names = settingNames().filter((name) => parameters.has(name));
  const options = Object.fromEntries(names.map((name) => [name, parameters.get(name)]));
  return names.length > 0 ? options : undefined;
}

/** @param {string} text */
export function holdsReplay(text) {
  return /(#|%23)replay(=|%3D)|SNK(_|%5F)/i.test(text);
}

/**
 * The link to a replay, unless that would be too long.
 * @param {string} replay
 */
export function replayLink(replay) {
  const link = `${page()}#replay=${replay}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/**
 * The link that gives a friend the same start.
 * @param {Pick<Summary, "category" | "seed" | "daily">} game
 */
export function startLink({ category, seed, daily }) {
  if (daily) return `${page()}?daily=${daily}`;
  const [mode, board, pace, ...rules] = category.split(":");
  return `${page()}?${[`mode=${mode}`, `board=${board}`, `pace=${pace}`, ...rules, `seed=${seed}`].join("&")}`;
}
