// Shows a game on its SVG board. The page holds one path for each layer, in cells
// with the first dot at 0, 0; this gives the paths their shapes, and CSS their looks.

const HALO_RADIUS = 0.48;
const STAR = { points: 8, outer: 0.6, inner: 0.38 };
const CROSS_ARM = 0.11;
const REVEAL_MARGIN = 2; // cells kept in view around a place
const COMFORTABLE_CELL = 28; // pixels; smaller cells, on which a hint's numbers crowd, get a zoom button

/** @typedef {Point & {text: string}} Label A dot's letter, or a supposed line's number. */

/**
 * @typedef {object} Marks What a message draws on the board.
 * @property {Label[]} [labels]
 * @property {number[]} [focus] The dots that it is about.
 * @property {number[]} [trail] The supposed lines, in order.
 * @property {number[]} [without] The edges that are supposed to have no line.
 * @property {number[]} [breaks] The dots where the supposition breaks a rule.
 * @property {number[]} [ring] The loop that would close too early.
 * @property {number[]} [crosses] Those that a hint has found so far.
 */

/** @param {Label} label */
function isLetter({ text }) {
  return Number.isNaN(Number(text));
}

class BoardView {
  /**
   * @param {HTMLElement} root
   * @param {Grid} grid
   */
  constructor(root, grid) {
    this.grid = grid;
    this.frame = find(root, ".frame", HTMLElement);
    this.surface = find(root, ".surface", HTMLElement);
    this.svg = find(root, ".board", SVGSVGElement);
    numberRuler(find(root, ".ruler.columns", HTMLElement), grid.cols);
    numberRuler(find(root, ".ruler.rows", HTMLElement), grid.rows);
    new ResizeObserver(() => this.svg.style.setProperty("--cell", String(this.cellSize()))).observe(this.surface.parentElement ?? root);
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  /** In pixels. */
  cellSize() {
    return this.svg.getBoundingClientRect().width / this.svg.viewBox.baseVal.width;
  }

  /** Whether the cells are too small for a finger. */
  isCramped() {
    return this.cellSize() < COMFORTABLE_CELL;
  }

  isZoomed() {
    return this.frame.closest(".zoomed") !== null;
  }

  /**
   * Scrolls a zoomed board until some dots are in view, and as many as fit from the first.
   * @param {number[]} dots
   */
  reveal(dots) {
    const matrix = this.svg.getScreenCTM();
    if (!matrix || !this.isZoomed()) return;
    const { left, right, top, bottom, width, height } = this.frame.getBoundingClientRect();
    const shift = { x: 0, y: 0 };
    // The second pass gives up the margin, where the dots need the room.
    for (const cells of [REVEAL_MARGIN, 1]) {
      const margin = Math.min(cells * matrix.a, width / 2, height / 2);
      for (const dot of [...dots].reverse()) {
        const { x, y } = DOMPoint.fromPoint(this.grid.point(dot)).matrixTransform(matrix);
        shift.x = clamp(shift.x, x - right + margin, x - left - margin);
        shift.y = clamp(shift.y, y - bottom + margin, y - top - margin);
      }
    }
    this.frame.scrollBy(shift.x, shift.y);
  }

  /** @param {Drawing} drawing */
  showDrawing(drawing) {
    this.lines("lines", drawing.edgesWith(LINE));
    this.crosses("crosses", drawing.edgesWith(CROSS));
  }

  /** @param {Fault[]} faults */
  showFaults(faults) {
    this.halos("fault-dots", faults.flatMap(({ dot, loop }) => (loop.length > 0 ? [] : [dot])));
    this.lines("fault-lines", faults.flatMap(({ loop }) => loop));
  }

  /** @param {Hint | undefined} hint */
  showHint(hint) {
    this.lines("mistakes", hint?.mistakes ?? []);
    this.lines("hint-lines", hint?.lines ?? []);
  }

  /** @param {Marks} marks */
  showMarks({ focus = [], trail = [], without = [], breaks = [], ring = [], crosses = [], labels = [] }) {
    this.crosses("hint-crosses", crosses);
    this.lines("ring", ring);
    this.halos("hint-focus", focus);
    this.lines("trail", trail);
    this.crosses("trail-crosses", without);
    this.stars("trail-breaks", breaks);
    find(this.svg, ".labels", SVGGElement).replaceChildren(...labels.map((label) => this.labelElement(label)));
  }

  /** @param {Label} label */
  labelElement(label) {
    const dot = this.grid.nearestDot(label);
    const pearl = distance(label, this.grid.point(dot)) === 0 ? this.grid.pearls[dot] : ".";
    const element = document.createElementNS("http://www.w3.org/2000/svg", "text");
    element.setAttribute("class", { w: "on-white", b: "on-black" }[pearl] ?? (isLetter(label) ? "letter" : "number"));
    element.setAttribute("x", String(label.x));
    element.setAttribute("y", String(label.y));
    element.setAttribute("dy", ".36em"); // browsers round dominant-baseline too coarsely for type this small
    element.textContent = label.text;
    return element;
  }

  /**
   * @param {number | undefined} edge
   * @param {Mark} [tool]
   */
  showHover(edge, tool) {
    const edges = edge === undefined ? [] : [edge];
    this.lines("hover", tool === LINE ? edges : []);
    this.crosses("hover-cross", tool === CROSS ? edges : []);
  }

  /**
   * @param {number | undefined} dot
   * @param {boolean} penDown
   */
  showCursor(dot, penDown) {
    this.squares("cursor", dot === undefined ? [] : [dot]);
    this.svg.classList.toggle("pen-down", penDown);
  }

  /**
   * @param {string} layer
   * @param {number[]} edges
   */
  lines(layer, edges) {
    this.shape(layer, edges, (edge) => {
      const [from, to] = this.grid.ends(edge).map((dot) => this.grid.point(dot));
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    });
  }

  /**
   * @param {string} layer
   * @param {number[]} edges
   */
  crosses(layer, edges) {
    const span = 2 * CROSS_ARM;
    this.shape(layer, edges, (edge) => {
      const { x, y } = this.grid.middle(edge);
      return `M${x} ${y}m${-CROSS_ARM} ${-CROSS_ARM}l${span} ${span}m0 ${-span}l${-span} ${span}`;
    });
  }

  /**
   * @param {string} layer
   * @param {number[]} dots
   */
  halos(layer, dots) {
    const arc = `a${HALO_RADIUS} ${HALO_RADIUS} 0 0 0 0`;
    this.shape(layer, dots, (dot) => {
      const { x, y } = this.grid.point(dot);
      return `M${x} ${y}m0 ${-HALO_RADIUS}${arc} ${2 * HALO_RADIUS}${arc} ${-2 * HALO_RADIUS}`;
    });
  }

  /**
   * @param {string} layer
   * @param {number[]} dots
   */
  stars(layer, dots) {
    this.shape(layer, dots, (dot) => {
      const { x, y } = this.grid.point(dot);
      const corners = Array.from({ length: 2 * STAR.points }, (_, i) => {
        const angle = ((i + 0.5) * Math.PI) / STAR.points;
        const radius = i % 2 === 0 ? STAR.outer : STAR.inner;
        return `${x + radius * Math.cos(angle)},${y + radius * Math.sin(angle)}`;
      });
      return `M${x} ${y}M${corners.join(" ")}z`;
    });
  }

  /**
   * @param {string} layer
   * @param {number[]} dots
   */
  squares(layer, dots) {
    this.shape(layer, dots, (dot) => {
      const { x, y } = this.grid.point(dot);
      return `M${x} ${y}m-.46-.46h.92v.92h-.92z`;
    });
  }

  /**
   * @param {string} layer
   * @param {number[]} items
   * @param {(item: number) => string} outline
   */
  shape(layer, items, outline) {
    find(this.svg, `.${layer}`, SVGPathElement).setAttribute("d", items.map(outline).join(""));
  }
}

/**
 * @param {HTMLElement} ruler
 * @param {number} count
 */
function numberRuler(ruler, count) {
  for (let number = 1; number <= count; number++) ruler.append(textElement("", String(number)));
}
