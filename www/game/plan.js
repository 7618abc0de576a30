/** With Show plan on: why the planner makes its move, and what its marks mean. */

import { element, setText } from "./dom.js";

/**
 * @param {import("./shell.js").Shell} shell
 * @returns {() => void} Shows the reason for the coming move.
 */
export function showPlan(shell) {
  const { game, find, scope, texts } = shell;
  const [toggle, panel, line] = [find("show-plan", HTMLInputElement), find("plan"), find("reason")];
  scope.on(toggle, "change", () => shell.flip({ showPlan: toggle.checked }));

  shell.listen("changed", () => {
    toggle.checked = game.showPlan;
    panel.hidden = !toggle.checked || shell.view !== "autoplay";
    if (panel.hidden) return;
    const entries = game.legend().map(({ name, color, shape }) => {
      const swatch = element("i", { className: shape });
      swatch.style.color = color;
      return element("li", {}, swatch, texts.name(`mark-${name}`));
    });
    find("legend").replaceChildren(...entries);
  });

  return () => {
    const reason = panel.hidden ? null : game.reason;
    if (reason) setText(line, texts.name(`why-${reason}`));
  };
}
