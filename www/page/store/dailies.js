/** The best length of each daily game, and the streak. */

/** @typedef {import("./records.js").Records<import("./formats.js").Day>} Days */

/** @param {number} daysAgo */
function localDate(daysAgo) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/**
 * @param {Days} days
 * @param {string} date
 * @param {number} length
 * @param {boolean} onTheDay Catching up on a past day does not mend a streak.
 */
export function offerDaily(days, date, length, onTheDay = date === localDate(0)) {
  const old = days.read(date);
  days.write(date, {
    length: Math.max(length, old?.length ?? 0),
    onTheDay: onTheDay || !!old?.onTheDay,
  });
}

/**
 * The days in a row that were played on the day. Today does not break it until it is over.
 * @param {Days} days
 */
export function streak(days) {
  const wasPlayed = (/** @type {number} */ daysAgo) => days.read(localDate(daysAgo))?.onTheDay;
  let count = 0;
  while (wasPlayed(count + 1)) count++;
  return count + (wasPlayed(0) ? 1 : 0);
}
