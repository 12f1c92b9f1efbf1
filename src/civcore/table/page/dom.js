// Elements are built from nodes and strings, never from markup, so names stay text.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** "found-city" as "Found city". */
export function spelt(id) {
  return id.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());
}

export function notify(text = "") {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}
