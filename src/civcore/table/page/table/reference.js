// Every component of the game, with search.

/** @import { Components } from "./screen.js" */
import { openDialog } from "../dialogs.js";
import { button, fill, h, matches } from "../dom.js";
import { t } from "../texts.js";

/**
 * @param {Components} byRef
 * @param {(ref: string) => unknown} onInspect
 */
export function openReference(byRef, onInspect) {
  const components = Object.entries(byRef);
  const list = h("div", { className: "stack" });
  const search = h("input", {
    type: "search",
    placeholder: t("search"),
    ariaLabel: t("search"),
    autofocus: true,
    oninput: draw,
  });
  const dialog = openDialog(t("reference"), search, list);
  dialog.classList.add("wide");
  draw();

  function draw() {
    const found = components.filter(([, { name, text, kind }]) =>
      matches(`${kind} ${name} ${text}`, search.value),
    );
    const kinds = [...Map.groupBy(found, ([, { kind }]) => kind)].map(([kind, members]) =>
      h(
        "details",
        { open: Boolean(search.value) },
        h("summary", {}, `${kind} (${members.length})`),
        ...members.map(entry),
      ),
    );
    fill(list, ...kinds, !found.length && h("p", {}, t("nothing-found")));
  }

  /** @param {(typeof components)[number]} component */
  function entry([ref, { name, text, source }]) {
    const inspect = () => {
      dialog.close();
      onInspect(ref);
    };
    const doubt = source === "reconstructed" && h("small", {}, t("reconstructed"));
    return h("p", { className: "entry" }, button(name, inspect, { className: "item" }), " ", text, doubt);
  }
}
