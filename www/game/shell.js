import { SnakeGame } from "../../pkg/wasm_snake.js";
import { finder } from "./dom.js";

/** @import { GameEvent, Options } from "../../pkg/wasm_snake.js" */

/**
 * @typedef {object} Switches
 * @property {boolean} muted
 * @property {boolean} music
 * @property {boolean} vibration
 * @property {boolean} showPlan
 * @property {boolean} leftHanded
 */

/**
 * What the owner of a game hands in.
 * @typedef {object} Host
 * @property {HTMLElement} root An empty element for the game to fill.
 * @property {Options} options
 * @property {import("./scope.js").Scope} scope
 * @property {import("./texts/texts.js").Texts<keyof typeof import("./texts/en.js").en>} texts
 * @property {{ switches: Switches, flip: (changes: Partial<Switches>) => void }} preferences
 * @property {EventTarget} inputs Where keys and presses are heard.
 * @property {() => boolean} isListening Whether keys and gamepads are meant for this game now.
 * @property {() => boolean} isOnScreen While it is not, the game rests, until the next `refresh`.
 */

/** @type {Readonly<Switches>} */
export const DEFAULT_SWITCHES = {
  showPlan: false,
  muted: false,
  music: false,
  vibration: true,
  leftHanded: false,
};

/** What the parts of one game share. */
export class Shell {
  /** @type {{ type: GameEvent["type"], listener: (event: never) => void }[]} */
  #listeners = [];

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.root = host.root;
    this.scope = host.scope;
    this.texts = host.texts;
    this.find = finder(host.root);
    this.game = new SnakeGame(this.find("board", HTMLCanvasElement), host.options);
    this.game.onEvent(host.scope.guard((event) => this.#tell(event)));
  }

  /**
   * @template {GameEvent["type"]} Type
   * @param {Type} type
   * @param {(event: Extract<GameEvent, { type: Type }>) => void} listener
   */
  listen(type, listener) {
    this.#listeners.push({ type, listener });
  }

  /** Which controls belong on the screen. */
  get view() {
    const { driver, status } = this.game;
    const isOver = status !== "ready" && status !== "playing" && status !== "paused";
    return isOver && driver !== "replay" ? "result" : driver;
  }

  /**
   * Notes whether the player is using touch, for which there is a pad and a lower top speed.
   * @param {boolean} touch
   */
  useTouch(touch) {
    if (this.root.classList.contains("touch") === touch) return;
    this.root.classList.toggle("touch", touch);
    this.game.configure({ touch });
  }

  /** Takes the focus off a control, and keeps it in the game. */
  dropFocus() {
    this.root.focus({ preventScroll: true });
  }

  /** Has every part show the game again, after a change that the game knows nothing of. */
  refresh() {
    this.#tell({ type: "changed" });
  }

  /**
   * @param {string} id
   * @param {() => unknown} action
   */
  onPress(id, action) {
    this.scope.on(this.find(id), "click", action);
  }

  /** @param {Partial<Switches>} changes */
  flip(changes) {
    this.host.preferences.flip(changes);
    this.game.configure({ showPlan: changes.showPlan });
  }

  /** @param {GameEvent} event */
  #tell(event) {
    for (const { type, listener } of this.#listeners) {
      if (type === event.type) listener(/** @type {never} */ (event));
    }
  }
}
