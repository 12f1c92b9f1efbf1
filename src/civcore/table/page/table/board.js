// The game's own map, with marks over what can be chosen and what has changed.

import { button, fill, h } from "../dom.js";
import { t } from "../texts.js";
import { Viewport } from "./viewport.js";

const SVG = "http://www.w3.org/2000/svg";
const LEGIBLE_PX = 12;
const STYLE = `
  svg { display: block; user-select: none; }
  [data-ref] { cursor: pointer; }
  .marks * { fill: none; pointer-events: none; vector-effect: non-scaling-stroke; stroke-linejoin: round; }
  .marks .halo { stroke: #1c1913; stroke-width: 6px; }
  .marks .open { stroke: #ffe14d; stroke-width: 3px; }
  .marks .changed { stroke: #1c1913; stroke-width: 3px; stroke-dasharray: 0 7px; stroke-linecap: round; }
  .marks .pointed { stroke: #ff6a00; stroke-width: 5px; fill: #ff6a0030; }`;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #sheet = h("div");
  #frame = h("div", { id: "map", tabIndex: 0, role: "application", ariaLabel: t("map-keys") });
  #viewport;
  #spoken = h("p", { className: "unseen", ariaLive: "polite" });
  #key = h("small", { id: "changed", hidden: true }, t("changed"));
  #marks = document.createElementNS(SVG, "g");
  #pointers = document.createElementNS(SVG, "g");
  #picture = "";
  /** @type {Map<string, SVGGraphicsElement>} */
  #things = new Map();
  /** @type {Map<string, string>} Each thing's markup, now and when the seat last played. */
  #markup = new Map();
  /** @type {Map<string, string> | null} */
  #before = null;
  /** @type {Set<string>} */
  #open = new Set();
  #cursor = "";

  /** @param {(ref: string) => unknown} onPick */
  constructor(onPick) {
    // A shadow tree keeps a picture's styles and ids apart from the page's.
    this.#frame.attachShadow({ mode: "open" }).append(h("style", {}, STYLE), this.#sheet);
    for (const layer of [this.#marks, this.#pointers]) layer.classList.add("marks");
    this.#viewport = new Viewport(this.#frame, this.#sheet, (target) => {
      const ref = target.closest("[data-ref]")?.getAttribute("data-ref");
      this.#cursor = ref ?? "";
      if (ref) onPick(ref);
    });
    this.#frame.addEventListener("keydown", (event) => {
      if (event.key in ARROWS) this.#step(ARROWS[event.key]);
      else if ((event.key === "Enter" || event.key === " ") && this.#cursor) onPick(this.#cursor);
      else return;
      event.preventDefault();
    });
    const zoom = h(
      "div",
      { className: "zoom" },
      button("+", () => this.#viewport.zoomBy(1.4), { ariaLabel: t("zoom-in") }),
      button("−", () => this.#viewport.zoomBy(1 / 1.4), { ariaLabel: t("zoom-out") }),
      button(t("zoom-fit"), () => this.#viewport.fit(), { id: "fit" }),
    );
    this.root = h(
      "section",
      { id: "board", ariaLabel: t("map"), hidden: true },
      this.#frame,
      zoom,
      this.#key,
      this.#spoken,
    );
  }

  /**
   * @param {string | null} picture
   * @param {Set<string>} open The refs that the menu concerns.
   */
  show(picture, open) {
    this.root.hidden = !picture;
    if (picture && picture !== this.#picture) this.#draw(picture);
    this.#open = open;
    this.#mark();
  }

  /** @param {string[]} refs */
  point(refs) {
    fill(this.#pointers, ...this.#outlines(refs, "pointed"));
  }

  /**
   * Pan to the things that can be chosen, or with none on the map to the first of some others.
   * @param {string[]} others
   */
  bringIntoSight(others) {
    const onMap = (/** @type {string[]} */ refs) => refs.flatMap((ref) => this.#things.get(ref) ?? []);
    // A seat is only in the map's key.
    const open = onMap([...this.#open].filter((ref) => !ref.startsWith("seat:")));
    const things = open.length ? open : onMap(others).slice(0, 1);
    this.#viewport.reveal(things.map((thing) => thing.getBoundingClientRect()));
  }

  forgetChanges() {
    this.#before = this.#markup;
  }

  /** @param {string} picture The map as it was when the seat last played. */
  compareWith(picture) {
    this.#before = markupOf(parsed(picture));
    this.#mark();
  }

  /** @param {string} picture */
  #draw(picture) {
    const svg = parsed(picture);
    const { width, height } = svg.viewBox.baseVal;
    const sizes = [svg, ...svg.querySelectorAll("[font-size]")].map((each) =>
      Number.parseFloat(each.getAttribute("font-size") ?? `${LEGIBLE_PX}`),
    );
    this.#picture = picture;
    this.#markup = markupOf(svg);
    this.#before ??= this.#markup;
    Object.assign(svg.style, { width: `${width}px`, height: `${height}px` });
    this.#patch(svg);
    const things = /** @type {NodeListOf<SVGGraphicsElement>} */ (this.#sheet.querySelectorAll("[data-ref]"));
    this.#things = new Map([...things].reverse().map((thing) => [thing.dataset.ref ?? "", thing]));
    this.#viewport.hold(width, height, LEGIBLE_PX / Math.min(LEGIBLE_PX, ...sizes));
  }

  /**
   * Replace only the shapes that differ, since laying out a whole map is slow.
   * @param {SVGSVGElement} svg
   */
  #patch(svg) {
    const old = this.#sheet.querySelector("svg");
    const shapes = [...svg.children];
    if (!old) {
      svg.append(this.#marks, this.#pointers);
      return fill(this.#sheet, svg);
    }
    old.setAttribute("viewBox", svg.getAttribute("viewBox") ?? "");
    old.style.cssText = svg.style.cssText;
    const olds = [...old.children].slice(0, -2);
    for (const [n, shape] of shapes.entries()) {
      if (!olds[n]) this.#marks.before(shape);
      else if (!olds[n].isEqualNode(shape)) olds[n].replaceWith(shape);
    }
    for (const gone of olds.slice(shapes.length)) gone.remove();
  }

  #mark() {
    const changed = [...this.#markup]
      .filter(([ref, markup]) => this.#before?.get(ref) !== markup)
      .map(([ref]) => ref);
    this.#key.hidden = !changed.length;
    fill(
      this.#marks,
      ...this.#outlines(changed, "changed"),
      ...this.#outlines([...this.#open], "halo", "open"),
    );
  }

  /**
   * Copies of each thing's largest shape.
   * @param {string[]} refs
   * @param {string[]} styles
   */
  #outlines(refs, ...styles) {
    const toSheet = this.#marks.getCTM()?.inverse();

    const shapes = refs.flatMap((ref) => {
      const thing = this.#things.get(ref);
      const own = thing
        ? [thing, ...thing.querySelectorAll("*")].filter((each) => each instanceof SVGGeometryElement)
        : [];
      const areas = own.map((shape) => shape.getBBox()).map(({ width, height }) => width * height);
      return own[areas.indexOf(Math.max(...areas))] ?? thing ?? [];
    });
    return styles.flatMap((style) =>
      shapes.map((shape) => {
        const isShape = shape instanceof SVGGeometryElement;
        const copy = /** @type {Element} */ (
          isShape ? shape.cloneNode() : document.createElementNS(SVG, "rect")
        );
        const box = shape.getBBox();
        if (!isShape)
          for (const side of /** @type {const} */ (["x", "y", "width", "height"]))
            copy.setAttribute(side, `${box[side]}`);
        const { a, b, c, d, e, f } = toSheet?.multiply(shape.getCTM() ?? undefined) ?? new DOMMatrix();
        for (const name of ["id", "data-ref", "style", "stroke-opacity", "stroke-dasharray", "opacity"])
          copy.removeAttribute(name);
        copy.setAttribute("transform", `matrix(${a} ${b} ${c} ${d} ${e} ${f})`);
        copy.setAttribute("class", style);
        return copy;
      }),
    );
  }

  /**
   * Move the keyboard's cursor to the nearest thing in a direction.
   * @param {[number, number]} direction
   */
  #step([dx, dy]) {
    const centre = (/** @type {Element} */ thing) => {
      const { x, y, width, height } = thing.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const from = this.#things.get(this.#cursor);
    const [x, y] = centre(from ?? this.#frame);
    const distances = [...this.#things].map(([ref, thing]) => {
      const [toX, toY] = centre(thing);
      const [ahead, aside] = [(toX - x) * dx + (toY - y) * dy, Math.abs((toX - x) * dy + (toY - y) * dx)];
      return {
        ref,
        thing,
        distance: !from ? Math.hypot(ahead, aside) : ahead > 1 ? ahead + 2 * aside : Number.POSITIVE_INFINITY,
      };
    });
    const [next] = distances
      .filter(({ distance }) => Number.isFinite(distance))
      .sort((a, b) => a.distance - b.distance);
    if (!next) return;
    this.#cursor = next.ref;
    this.point([next.ref]);
    this.#viewport.reveal([next.thing.getBoundingClientRect()]);
    fill(this.#spoken, next.thing.querySelector("title")?.textContent);
  }
}

/** @param {string} picture */
function parsed(picture) {
  const root = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (root));
}

/** @param {Element} svg */
function markupOf(svg) {
  return new Map(
    [...svg.querySelectorAll("[data-ref]")].map((thing) => [
      thing.getAttribute("data-ref") ?? "",
      thing.outerHTML,
    ]),
  );
}
