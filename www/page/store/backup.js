/** The whole store as one file. Importing adds to what is there, and loses no game or score. */

import { offerDaily } from "./dailies.js";
import { objectIn, parse } from "./formats.js";

/** @import { Best, Day, SavedGame } from "./formats.js" */
/** @import { Store } from "./store.js" */

const FORMAT = "wasm-snake-backup";
const VERSION = 1;
/** Twice what a browser's storage holds. */
export const MOST_BACKUP_BYTES = 20_000_000;

/** @param {Store} store */
export function exportAll({ storage, deleted }) {
  const keys = storage.keys().filter((key) => !key.startsWith(deleted.key("")));
  const records = Object.fromEntries(keys.map((key) => [key, storage.get(key)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 1)}\n`;
}

/**
 * @param {Store} store
 * @param {string} text
 * @returns {{ count: number, skipped: number } | "backup-too-large" | "not-a-backup" | "backup-newer"}
 */
export function importAll(store, text) {
  if (text.length > MOST_BACKUP_BYTES) return "backup-too-large";
  const { format, version, records } = objectIn(text);
  if (format !== FORMAT || !(records instanceof Object)) return "not-a-backup";
  if (version !== VERSION) return "backup-newer";
  const entries = Object.entries(records);
  const count = entries.filter(([key, stored]) => merge(store, key, String(stored))).length;
  store.trimRecent();
  return { count, skipped: entries.length - count };
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether the record could be read.
 */
function merge(store, key, text) {
  const { settings, bests, games, days } = store;
  const records = [settings, bests, games, days].find((kind) => key.startsWith(kind.key("")));
  const name = key.slice(key.indexOf(":") + 1);
  const value = records && parse(records.format, name, text);
  if (!value || typeof value === "string") return false;
  if (records === settings) settings.write(name, { ...settings.read(name), ...value });
  if (records === bests) store.offerBest(name, /** @type {Best} */ (value));
  if (records === days)
    offerDaily(days, name, Number(value.length), /** @type {Day} */ (value).onTheDay);
  if (records === games) store.addGame(name, /** @type {SavedGame} */ (value));
  return true;
}
