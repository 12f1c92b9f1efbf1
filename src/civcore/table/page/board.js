// The game's own picture, with outlines over whatever the menu concerns.

import { element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const STYLE = `
  :host > div { width: var(--size); height: var(--size); }
  :host > div > svg { display: block; width: 100%; height: 100%; user-select: none; }
  :host > div > svg.tall { height: auto; }
  pre { margin: 1em; white-space: pre-wrap; }
  .can { cursor: pointer; }
  .outlines * { fill: none !important; stroke-opacity: 1 !important; stroke-dasharray: none !important; pointer-events: none; vector-effect: non-scaling-stroke; }
  .outlines .edge { stroke: #ffe600 !important; stroke-width: 5px !important; }
  .outlines .open { stroke: #26221c !important; stroke-width: 1.5px !important; }
  .outlines .chosen { stroke: #ff7a00 !important; stroke-width: 5px !important; }`;

export class Board {
  #frame = element("div");
  #outlines = document.createElementNS(SVG, "g");
  #things = new Map();
  #picture;

  /** `onPick` gets the refs of the thing clicked and of those that hold it, innermost first. */
  constructor(host, onPick) {
    // A shadow tree keeps a picture's styles and ids apart from the page's.
    host.attachShadow({ mode: "open" }).append(element("style", {}, STYLE), this.#frame);
    this.#outlines.classList.add("outlines");
    this.#frame.onclick = (event) =>
      onPick(event.composedPath().map((node) => node.dataset?.ref).filter(Boolean));
  }

  /** A game that has no picture shows its view as it is. */
  show(picture, view) {
    if (!picture) return this.#frame.replaceChildren(element("pre", {}, JSON.stringify(view, null, 2)));
    if (picture === this.#picture) return;
    this.#picture = picture;
    const svg = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
    this.#things.clear();
    for (const thing of svg.querySelectorAll("[data-ref]")) {
      this.#things.set(thing.dataset.ref, [...(this.#things.get(thing.dataset.ref) ?? []), thing]);
    }
    // A tall picture would be too small to read if it were fitted whole, so it scrolls.
    svg.classList.toggle("tall", svg.viewBox.baseVal.height > 1.2 * svg.viewBox.baseVal.width);
    svg.append(this.#outlines);
    this.#frame.replaceChildren(svg);
  }

  /** Outline the refs that can be clicked, and more heavily those that are chosen. */
  mark(open, chosen) {
    for (const [ref, things] of this.#things) {
      for (const thing of things) thing.classList.toggle("can", open.has(ref));
    }
    const outlines = (refs, ...styles) => [...refs]
      .flatMap((ref) => this.#things.get(ref) ?? [])
      .flatMap((thing) => styles.map((style) => this.#outline(thing, style)));
    this.#outlines.replaceChildren(...outlines(open, "edge", "open"), ...outlines(chosen, "chosen"));
  }

  /** A copy of the thing's largest shape, or else a box round it. */
  #outline(thing, style) {
    const area = (node) => node.getBBox().width * node.getBBox().height;
    const shapes = [thing, ...thing.querySelectorAll("*")].filter((node) => node instanceof SVGGeometryElement);
    const [shape] = shapes.sort((a, b) => area(b) - area(a));
    const copy = shape?.cloneNode() ?? document.createElementNS(SVG, "rect");
    if (!shape) for (const key of ["x", "y", "width", "height"]) copy.setAttribute(key, thing.getBBox()[key]);
    const { a, b, c, d, e, f } = this.#outlines.getCTM().inverse().multiply((shape ?? thing).getCTM());
    copy.setAttribute("transform", `matrix(${a} ${b} ${c} ${d} ${e} ${f})`);
    copy.setAttribute("class", style);
    for (const name of ["id", "data-ref"]) copy.removeAttribute(name);
    return copy;
  }
}
