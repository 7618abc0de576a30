/** Figures, and the tables that show them. */

/**
 * @param {string} title
 * @param {Record<string, string | number | undefined>[]} rows
 */
export function printTable(title, rows) {
  if (rows.length === 0) return;
  const columns = Object.keys(rows[0]);
  const lines = [
    columns,
    columns.map(() => "---"),
    ...rows.map((row) => columns.map((name) => show(row[name]))),
  ];
  const widths = columns.map((_, i) => Math.max(...lines.map((line) => line[i].length)));
  console.log(`\n## ${title}\n`);
  for (const line of lines)
    console.log(`| ${line.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`);
}

/** @param {string | number | undefined} value */
export function show(value = "–") {
  if (typeof value === "string") return value;
  return (value >= 100 ? Math.round(value) : Number(value.toPrecision(2))).toLocaleString("en");
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * @param {number[]} values
 * @param {number} share
 */
export const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
