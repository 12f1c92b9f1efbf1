// How a battle ended. It stays until it is dismissed, or the next one begins.

/** @import { Snapshot } from "api" */
import { button, fill, h } from "../dom.js";
import { t } from "../texts.js";

export class Report {
  root = h("section", { id: "battle-report", hidden: true });

  /**
   * @param {Snapshot | undefined} before
   * @param {Snapshot} now
   */
  follow(before, now) {
    const [was, is] = [before, now].map((each) => each?.panels?.find(({ id }) => id === "battle"));
    if (!before || !was || was.title.text === is?.title.text) {
      if (is && !was) this.root.hidden = true;
      return;
    }
    const lines = now.events.filter(({ number }) => number >= before.event_count);
    if (!lines.length) return;
    const dismiss = button(
      t("dismiss"),
      () => {
        this.root.hidden = true;
      },
      { id: "dismiss" },
    );
    this.root.ariaLabel = was.title.text;
    fill(
      this.root,
      h("div", { className: "bar" }, h("h2", {}, was.title.text), dismiss),
      h("ol", {}, ...lines.map(({ message }) => h("li", {}, message.text))),
    );
    this.root.hidden = false;
  }
}
