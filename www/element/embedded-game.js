import { element } from "../game/dom.js";
import { mountGame } from "../game/mount.js";
import { refusalOf } from "../game/refusal.js";
import { Scope } from "../game/scope.js";
import { DEFAULT_SWITCHES } from "../game/shell.js";
import { followFocus, watchVisibility } from "./attention.js";
import { changes, readAttributes } from "./attributes.js";
import { elementTexts } from "./texts.js";

/** The game in one `<snake-game>`, from when that joins a page until it leaves. */
export class EmbeddedGame {
  #tag;
  #shell;
  #asked;
  #texts = elementTexts();
  #root = element("div", { id: "app" });
  #problems = element("p", { id: "problems", role: "alert" });
  #scope = new Scope((error) => {
    console.error(error);
    this.#problems.textContent = this.#texts.say("crashed");
    this.#root.replaceChildren(this.#problems);
  });

  /**
   * @param {HTMLElement} tag
   * @param {ShadowRoot} shadow
   */
  constructor(tag, shadow) {
    this.#tag = tag;
    this.#asked = readAttributes(tag);
    this.#texts.speak(this.#asked.language);
    shadow.replaceChildren(this.#root);
    const switches = { ...DEFAULT_SWITCHES };
    let isOnScreen = true;
    const shell = mountGame({
      root: this.#root,
      options: this.#asked.options,
      scope: this.#scope,
      texts: this.#texts,
      preferences: { switches, flip: (changes) => Object.assign(switches, changes) },
      inputs: this.#root,
      isListening: () => shadow.activeElement !== null,
      isOnScreen: () => isOnScreen,
    });
    this.#shell = shell;
    this.game = shell.game;
    followFocus(shell);
    watchVisibility(tag, this.#scope, (isInView) => {
      isOnScreen = isInView;
      if (isInView) shell.refresh();
      else shell.game.lookAway();
    });
    shell.find("stage").append(this.#problems);
    this.#texts.translate(this.#root);
    this.#report(this.#asked.problems);
    if (this.#asked.autoplay) this.game.setAutoplay(true);

    for (const type of /** @type {const} */ (["ate", "ended"])) {
      shell.listen(type, ({ type: _, ...detail }) => {
        tag.dispatchEvent(
          new CustomEvent(`snake-${type}`, { detail, bubbles: true, composed: true }),
        );
      });
    }
    shell.refresh();
  }

  /** Applies only what has changed, so as not to undo what a player or a script has done since. */
  followAttributes = this.#scope.guard(() => {
    const [before, asked] = [this.#asked, readAttributes(this.#tag)];
    this.#asked = asked;
    const refusal = refusalOf(() => this.game.configure(changes(before.options, asked.options)));
    this.#report(refusal ? [...asked.problems, refusal.message] : asked.problems);
    if (asked.autoplay !== before.autoplay) this.game.setAutoplay(asked.autoplay);
    this.#texts.speak(asked.language);
    this.#texts.translate(this.#root);
    this.#shell.refresh();
  });

  free() {
    // After a fault the scope has ended already, and the module must not be entered again.
    if (!this.#scope.signal.aborted) this.game.free();
    this.#scope.end();
    this.#root.remove();
  }

  /** @param {string[]} problems */
  #report(problems) {
    this.#problems.textContent = problems.map((problem) => `<snake-game>: ${problem}`).join("\n");
  }
}
