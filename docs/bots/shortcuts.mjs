const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** A cell's place on a cycle that runs along the top row, and zigzags back through the rest. */
function place([x, y], width, height) {
  if (y === 0) return x;
  if (width % 2 === 0) return width + (width - 1 - x) * (height - 1) + (x % 2 ? y - 1 : height - 1 - y);
  if (x === 0) return width * height - y;
  return width + (y - 1) * (width - 1) + (y % 2 ? width - 1 - x : x - 1);
}

/** Follows the cycle, and skips ahead on it as far as it can without passing the food or the tail. */
export function shortcuts({ width, height, obstacles, body, foods }) {
  const cells = width * height;
  if (cells % 2 || obstacles.length) throw new Error("the cycle needs an even side and no obstacles");
  const head = place(body[0], width, height);
  const ahead = (cell) => (place(cell, width, height) - head + cells) % cells || cells;
  // In the second half, the gaps that shortcuts leave behind cost more than they save.
  const reach = body.length < cells / 2 ? Math.min(...foods.map(ahead), ahead(body.at(-1))) : 1;
  let [best, furthest] = ["up", 0];
  for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
    const [x, y] = [body[0][0] + dx, body[0][1] + dy];
    const skip = x >= 0 && x < width && y >= 0 && y < height ? ahead([x, y]) : 0;
    if (furthest < skip && skip <= reach) [best, furthest] = [direction, skip];
  }
  return best;
}
