// Elements are built from nodes and strings, never from markup, so names stay text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/**
 * Replace what an element holds.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [more]
 */
export function button(label, onclick, more = {}) {
  return h("button", { type: "button", onclick, ...more }, label);
}

/**
 * A list to choose one value from.
 * @template T
 * @param {[value: T, name: string][]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} onChoose
 * @param {{id?: string, name?: string, ariaLabel?: string}} [more]
 */
export function select(choices, chosen, onChoose, more = {}) {
  const options = choices.map(([value, name]) => new Option(name, `${value}`, false, value === chosen));
  const made = h("select", more, ...options);
  made.onchange = () => onChoose(choices[made.selectedIndex][0]);
  return made;
}

/**
 * A box to tick, with its label.
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onTick
 * @param {Partial<HTMLInputElement>} [more]
 */
export function tick(label, checked, onTick, more = {}) {
  const box = h("input", { type: "checkbox", checked, ...more });
  box.onchange = () => onTick(box.checked);
  return h("label", { className: "tick" }, box, h("span", {}, label));
}

/**
 * Say whether a text has what was typed, whatever the case and the accents.
 * @param {string} text
 * @param {string} typed
 */
export function matches(text, typed) {
  const plain = (/** @type {string} */ each) => each.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain(typed)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
}

/**
 * The second click of a double click may land on something new, which was never meant.
 * @param {MouseEvent} event
 */
export const isSecondClick = (event) => event.detail === 2;
