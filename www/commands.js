/** What a player can ask for. Keys, buttons, touches and gamepads all end here. */

import { isOver } from "./state.js";

/** @typedef {ReturnType<typeof commandsFor>} Commands */

/** @param {import("./session.js").Session} session */
export function commandsFor(session) {
  const { game, settings } = session;
  return {
    /** @param {import("../pkg/wasm_snake.js").Direction} direction */
    steer: (direction) => game.steer(direction),

    /** @param {boolean} held */
    dash: (held) => game.setDash(held),

    restart: () => session.restart(),

    togglePause() {
      if (game.status === "paused" || (session.watching && isOver(game.status))) game.resume();
      else game.pause();
    },

    toggleAutoplay() {
      if (session.watching) return;
      if (!game.autoplay && isOver(game.status)) session.restart();
      game.setAutoplay(!game.autoplay);
    },

    step: () => game.step(),

    toggleMute: () => session.choose({ muted: !settings.values.muted }),
  };
}
