// Panning and zooming a sheet inside a frame, by mouse, touch and keys.

const MOST_SCALE = 5;
const SLOP_PX = 6;
const MARGIN_PX = 24;

export class Viewport {
  #frame;
  #sheet;
  #size = { width: 0, height: 0 };
  #legible = 1;
  #x = 0;
  #y = 0;
  /** It is 0 until the frame has had a size. */
  #scale = 0;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #travelled = 0;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} sheet
   * @param {(target: Element) => unknown} onTap Called for a click that was no drag.
   */
  constructor(frame, sheet, onTap) {
    this.#frame = frame;
    this.#sheet = sheet;
    Object.assign(sheet.style, { position: "absolute", transformOrigin: "0 0" });
    frame.onpointerdown = ({ pointerId, clientX: x, clientY: y }) => {
      if (!this.#pointers.size) this.#travelled = 0;
      this.#pointers.set(pointerId, { x, y });
    };
    frame.onpointermove = (event) => this.#drag(event);
    frame.onpointerup =
      frame.onpointercancel =
      frame.onpointerleave =
        ({ pointerId }) => this.#pointers.delete(pointerId);
    sheet.onclick = ({ target }) => this.#travelled > SLOP_PX || onTap(/** @type {Element} */ (target));
    frame.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoomBy(
          2 ** (-Math.sign(event.deltaY) * Math.min(0.3, Math.abs(event.deltaY) / 100)),
          event.clientX,
          event.clientY,
        );
      },
      { passive: false },
    );
    frame.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (ctrlKey || metaKey) return;
      if (key === "+" || key === "=") this.zoomBy(1.4);
      if (key === "-") this.zoomBy(1 / 1.4);
      if (key === "0") this.fit();
    });
    new ResizeObserver(() => this.#place()).observe(frame);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} legible The scale at which its smallest text can be read.
   */
  hold(width, height, legible) {
    this.#size = { width, height };
    this.#legible = legible;
    this.#place();
  }

  fit() {
    this.#scale = this.#fitting;
    this.#place();
  }

  /**
   * Zoom about a point of the window, by default the frame's middle.
   * @param {number} factor
   * @param {number} [clientX]
   * @param {number} [clientY]
   */
  zoomBy(factor, clientX, clientY) {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const [x, y] = [(clientX ?? left + width / 2) - left, (clientY ?? top + height / 2) - top];
    const scale = Math.min(MOST_SCALE, Math.max(this.#fitting, this.#scale * factor));
    this.#x = x - ((x - this.#x) * scale) / this.#scale;
    this.#y = y - ((y - this.#y) * scale) / this.#scale;
    this.#scale = scale;
    this.#place();
  }

  /**
   * Pan to boxes of the window: to all if they fit, and else to the first unless one is in sight.
   * @param {DOMRect[]} boxes
   */
  reveal(boxes) {
    const frame = this.#frame.getBoundingClientRect();
    const isInSight = (/** @type {DOMRect} */ box) =>
      box.left >= frame.left &&
      box.right <= frame.right &&
      box.top >= frame.top &&
      box.bottom <= frame.bottom;
    if (!frame.width || boxes.every(isInSight)) return;
    const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
    const all = new DOMRect(
      left,
      top,
      Math.max(...boxes.map((box) => box.right)) - left,
      Math.max(...boxes.map((box) => box.bottom)) - top,
    );
    const fits = all.width + MARGIN_PX < frame.width && all.height + MARGIN_PX < frame.height;
    if (!fits && boxes.some(isInSight)) return;
    const target = fits ? all : boxes[0];
    this.#x += frame.left + frame.width / 2 - target.left - target.width / 2;
    this.#y += frame.top + frame.height / 2 - target.top - target.height / 2;
    this.#place();
  }

  get #fitting() {
    return Math.min(this.#frame.clientWidth / this.#size.width, this.#frame.clientHeight / this.#size.height);
  }

  /**
   * One pointer pans, and two also zoom.
   * @param {PointerEvent} event
   */
  #drag({ pointerId, clientX: x, clientY: y }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((each) => each !== last);
    this.#pointers.set(pointerId, { x, y });
    this.#travelled += Math.hypot(x - last.x, y - last.y);
    if (this.#travelled <= SLOP_PX) return;
    this.#frame.setPointerCapture(pointerId);
    if (other) {
      const apart = Math.hypot(last.x - other.x, last.y - other.y) || 1;
      this.zoomBy(Math.hypot(x - other.x, y - other.y) / apart, (x + other.x) / 2, (y + other.y) / 2);
    }
    this.#x += (x - last.x) / this.#pointers.size;
    this.#y += (y - last.y) / this.#pointers.size;
    this.#place();
  }

  /** Keep the sheet in the frame, and in its middle where it is the smaller. */
  #place() {
    const { clientWidth, clientHeight } = this.#frame;
    if (!clientWidth || !clientHeight || !this.#size.width) return;
    this.#scale ||= Math.max(this.#fitting, this.#legible);
    const within = (/** @type {number} */ at, /** @type {number} */ spare) =>
      spare >= 0 ? spare / 2 : Math.min(MARGIN_PX, Math.max(spare - MARGIN_PX, at));
    this.#x = within(this.#x, clientWidth - this.#size.width * this.#scale);
    this.#y = within(this.#y, clientHeight - this.#size.height * this.#scale);
    this.#sheet.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.#scale})`;
  }
}
