/** Defines `<snake-game>`, once the wasm is ready. Until then, the tag shows its own content. */

import init, { SnakeGame } from "../../pkg/wasm_snake.js";
import { EmbeddedGame } from "./embedded-game.js";

const TAG = "snake-game";

const styles = new CSSStyleSheet();
styles.replaceSync(ELEMENT_CSS);

/** @import { SnakeGameElement as Declared } from "../package/snake-game.js" */

/** @implements {Declared} */
export class SnakeGameElement extends HTMLElement {
  static get observedAttributes() {
    return [...Object.keys(SnakeGame.choices()), "lang", "autoplay"];
  }

  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {EmbeddedGame | undefined} */
  #embedded;

  get game() {
    return this.#embedded?.game ?? null;
  }

  connectedCallback() {
    this.#shadow.adoptedStyleSheets = [styles];
    this.#embedded ??= new EmbeddedGame(this, this.#shadow);
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#embedded?.free();
      this.#embedded = undefined;
    });
  }

  attributeChangedCallback() {
    this.#embedded?.followAttributes();
  }
}

// A failure is left to the browser's console, where the page's author will look.
init().then(() => customElements.get(TAG) ?? customElements.define(TAG, SnakeGameElement));
