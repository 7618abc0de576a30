/** The Settings sheet, and the switches and planners of the autoplay panel. */

import { SnakeGame } from "../../../pkg/wasm_snake.js";
import { element } from "../../game/dom.js";
import { translatePage } from "../dress.js";

/** @param {import("../site.js").Site} site */
export function preferenceSheets(site) {
  const { game, shell, scope, texts, find, notices, settings, sheets } = site;
  const language = find("lang", HTMLSelectElement);
  const planners = find("planner");
  const switches = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("[role=switch][name]")
  );

  function showSwitches() {
    /** @type {Record<string, boolean>} */
    const values = { ...settings.switches, sound: !settings.switches.muted };
    for (const input of switches) input.checked = values[input.name];
  }

  function showPlanners() {
    const rows = SnakeGame.choices().planner.map((value) => {
      const checked = value === game.setup().planner;
      const radio = element("input", { type: "radio", name: "planner", value, checked });
      return element(
        "label",
        {},
        radio,
        element("span", {}, element("b", {}, value), " ", texts.name(`about-${value}`)),
      );
    });
    planners.replaceChildren(planners.children[0], ...rows);
  }

  for (const input of switches) {
    scope.on(input, "change", () =>
      shell.flip(
        input.name === "sound" ? { muted: !input.checked } : { [input.name]: input.checked },
      ),
    );
  }
  scope.on(language, "change", () => {
    settings.speak(language.value || null);
    translatePage(site);
  });
  scope.on(planners, "change", ({ target }) => {
    const planner = /** @type {import("../../../pkg/wasm_snake.js").PlannerName} */ (
      /** @type {HTMLInputElement} */ (target).value
    );
    if (notices.attempt(() => game.configure({ planner }))) settings.remember({ planner });
    else
      for (const radio of planners.querySelectorAll("input"))
        radio.checked = radio.value === game.setup().planner;
  });
  scope.on(find("speed"), "change", () => {
    const { speed } = game.setup();
    // A remembered standstill would look like a fault on the next visit.
    if (game.driver === "autoplay" && speed !== 0) settings.remember({ speed });
  });

  sheets.onOpen("settings", () => {
    // Desktop browsers have `vibrate` too, and nothing to vibrate.
    find("vibration").hidden = !("vibrate" in navigator && matchMedia("(pointer: coarse)").matches);
    find("left-handed").hidden = navigator.maxTouchPoints === 0;
    language.value = settings.language ?? "";
    showSwitches();
  });
  sheets.onOpen("planners", () => {
    showSwitches();
    showPlanners();
  });
}
