/** Typed access to elements. */

/**
 * Looks elements up by their id, inside `root` alone.
 * @param {ParentNode} root
 */
export function finder(root) {
  /**
   * @template {Element} [Type=HTMLElement]
   * @param {string} id
   * @param {new () => Type} [type]
   * @returns {Type}
   */
  return (id, type) => {
    const found = /** @type {unknown} */ (root.querySelector(`#${id}`));
    if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`There is no #${id}`);
    return /** @type {Type} */ (found);
  };
}

/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "autocomplete">>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Leaves unchanged text alone, which spares the browser a layout.
 * @param {Element} target
 * @param {string | number} text
 */
export function setText(target, text) {
  if (target.textContent !== String(text)) target.textContent = String(text);
}

/**
 * A figure that is shown on every frame, so it touches the document as little as it can.
 * @param {Element} target
 */
export function counter(target) {
  const node = target.appendChild(new Text());
  let shown = NaN;
  return (/** @type {number} */ count) => {
    if (count === shown) return;
    shown = count;
    node.data = String(count);
    // A browser that translates the page swaps its text nodes for others.
    if (node.parentNode !== target) target.replaceChildren(node);
  };
}
