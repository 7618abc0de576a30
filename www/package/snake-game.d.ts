import type { Outcome, SnakeGame } from "./wasm_snake.js";

/** `<snake-game>`. Importing this module defines it, as soon as the wasm is ready. */
export class SnakeGameElement extends HTMLElement {
  /** Its game while it is in a document. The element frees that when it is removed. */
  readonly game: SnakeGame | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "snake-game": SnakeGameElement;
  }

  interface GlobalEventHandlersEventMap {
    "snake-ate": CustomEvent<{ length: number }>;
    "snake-ended": CustomEvent<{ outcome: Outcome; length: number }>;
  }
}
