/** The stored records. See `docs/storage.md`. */

/** @import { GameRecord, Summary } from "../../../pkg/wasm_snake.js" */
/** @typedef {Record<string, unknown>} Fields */

/**
 * @typedef {object} Format
 * @property {"settings" | "best" | "game" | "day"} kind
 * @property {((old: Fields, name: string) => Fields)[]} upgrades From version 1 to 2, and so on.
 * @property {Record<string, string>} fields The type of each. A `?` allows none.
 */

/**
 * @typedef {Pick<GameRecord, "autoplay" | "standing" | "rival"> &
 *   Pick<Summary, "category" | "seed" | "length" | "daily"> &
 *   Partial<Pick<Summary, "moves" | "player">> & { replay: string, savedAt: number }} SavedGame
 */
/** @typedef {SavedGame & { name: string }} NamedGame */
/** @typedef {{ length: number, onTheDay: boolean }} Day */
/** @typedef {{ length: number, game?: string, replay?: string, savedAt?: number }} Best */

/** @type {Format} */
export const SETTINGS = {
  kind: "settings",
  upgrades: [(old) => old],
  fields: {
    showPlan: "boolean?",
    muted: "boolean?",
    music: "boolean?",
    vibration: "boolean?",
    leftHanded: "boolean?",
  },
};

/** @type {Format} */
export const BEST = {
  kind: "best",
  upgrades: [(old) => old],
  fields: { length: "number", game: "string?", replay: "string?", savedAt: "number?" },
};

/** @type {Format} */
export const DAY = { kind: "day", upgrades: [], fields: { length: "number", onTheDay: "boolean" } };

/** @type {Format} */
export const GAME = {
  kind: "game",
  upgrades: [
    (old, name) => {
      const [mode, board, pace, seed] = name.split(":");
      const category = `${mode}:${board}:${pace}`;
      return { ...old, standing: "unfinished", category, seed: Number(seed) };
    },
  ],
  fields: {
    replay: "string",
    autoplay: "boolean",
    standing: "string",
    rival: "string?",
    category: "string",
    seed: "number",
    daily: "string?",
    length: "number",
    moves: "number?",
    player: "string?",
    savedAt: "number",
  },
};

/**
 * The record in `text`, in the latest version, or why there is none.
 * @param {Format} format
 * @param {string} name
 * @param {string} text
 * @returns {Fields | "newer" | "corrupt"}
 */
export function parse({ upgrades, fields }, name, text) {
  const { version, ...stored } = objectIn(text);
  if (typeof version !== "number" || version < 1) return "corrupt";
  if (version > upgrades.length + 1) return "newer";
  const record = upgrades.slice(version - 1).reduce((old, upgrade) => upgrade(old, name), stored);
  const fits = Object.entries(fields).every(([field, type]) =>
    (record[field] ?? null) === null ? type.endsWith("?") : type.startsWith(typeof record[field]),
  );
  return fits ? record : "corrupt";
}

/**
 * @param {string} text
 * @returns {Fields}
 */
export function objectIn(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
