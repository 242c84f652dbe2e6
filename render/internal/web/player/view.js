// Shows a game on its SVG board. The page holds one path for each layer, in cells
// with the first dot at 0, 0; this gives the paths their shapes, and CSS their looks.

const HALO_RADIUS = 0.48;
const CROSS_ARM = 0.11;
const COMFORTABLE_CELL = 25; // pixels; smaller cells get a zoom button

class BoardView {
  /**
   * @param {HTMLElement} root
   * @param {Grid} grid
   */
  constructor(root, grid) {
    this.grid = grid;
    this.frame = find(root, ".frame", HTMLElement);
    this.svg = find(root, ".board", SVGSVGElement);
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  /** Whether the cells are too small for a finger when the whole board shows. */
  isCramped() {
    return this.frame.offsetWidth / this.svg.viewBox.baseVal.width < COMFORTABLE_CELL;
  }

  /**
   * Scrolls a zoomed board, if a dot is out of sight or close to it.
   * @param {number} dot
   */
  reveal(dot) {
    const matrix = this.svg.getScreenCTM();
    if (!matrix) return;
    const { x, y } = DOMPoint.fromPoint(this.grid.point(dot)).matrixTransform(matrix);
    const { left, right, top, bottom, width, height } = this.frame.getBoundingClientRect();
    const margin = Math.min(3 * matrix.a, width / 2, height / 2);
    this.frame.scrollBy(x - clamp(x, left + margin, right - margin), y - clamp(y, top + margin, bottom - margin));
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
    this.crosses("hint-crosses", hint?.crosses ?? []);
  }

  /** @param {Step | undefined} step */
  showReason(step) {
    this.halos("hint-focus", step?.focus ?? []);
    this.lines("trail", step?.trail ?? []);
    this.crosses("trail-crosses", step?.without ?? []);
    this.squares("trail-breaks", step?.breaks ?? []);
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
      const [from, to] = this.grid.ends(edge).map((dot) => this.grid.point(dot));
      const middle = `M${(from.x + to.x) / 2} ${(from.y + to.y) / 2}`;
      return `${middle}m${-CROSS_ARM} ${-CROSS_ARM}l${span} ${span}m0 ${-span}l${-span} ${span}`;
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
