// Picks a hint from the engine's explained solve. There is no solver here: once the
// lines of all earlier steps are drawn, a step's reasoning holds on the player's board.

/**
 * @typedef {object} Step One deduction, as game.go writes it.
 * @property {number} title The technique's name, as an index into the game's texts.
 * @property {number} text The reason, likewise.
 * @property {Marks[]} pictures One, or one for each branch of a fork.
 * @property {number[]} [lines]
 * @property {number[]} [crosses]
 * @property {number[]} [needs] The crosses of earlier steps that it rests on.
 * @property {number[]} [closes] The edge that it crosses because a line there would close the loop.
 */

/**
 * @typedef {object} Hint Either mistakes to erase, or steps that end in a line to draw.
 * @property {number[]} mistakes
 * @property {Step[]} steps
 * @property {number[]} lines
 * @property {number[]} crosses
 */

class Solution {
  /**
   * @param {Grid} grid
   * @param {Step[]} steps
   */
  constructor(grid, steps) {
    this.grid = grid;
    this.steps = steps;
    this.lines = new Set(steps.flatMap((step) => step.lines ?? []));
    /** The step that rules out each edge. */
    this.crossedBy = new Map(steps.flatMap((step) => (step.crosses ?? []).map((edge) => [edge, step])));
  }

  /** @param {Drawing} drawing */
  isDrawn(drawing) {
    const lines = drawing.edgesWith(LINE);
    return lines.length === this.lines.size && lines.every((edge) => this.lines.has(edge));
  }

  /**
   * @param {Drawing} drawing
   * @returns {Hint | undefined} Nothing, if the puzzle is solved.
   */
  hint(drawing) {
    const mistakes = this.grid.edges.filter((edge) => drawing.marks[edge] === (this.lines.has(edge) ? CROSS : LINE));
    if (mistakes.length > 0) return { mistakes, steps: [], lines: [], crosses: [] };

    const isBlank = (/** @type {number} */ edge) => drawing.marks[edge] === BLANK;
    const next = this.steps.find((step) => step.lines?.some(isBlank));
    if (!next) return undefined;

    // A Set's loop also visits what is added on the way, so this follows chains of crosses.
    const needed = new Set([next]);
    const crosses = new Set(next.crosses?.filter(isBlank));
    for (const step of needed) {
      for (const edge of step.needs?.filter(isBlank) ?? []) {
        crosses.add(edge);
        needed.add(this.crossedBy.get(edge) ?? step);
      }
    }
    const steps = this.steps.filter((step) => needed.has(step));
    return { mistakes, steps, lines: next.lines?.filter(isBlank) ?? [], crosses: [...crosses] };
  }

  /**
   * Returns the pictures of one of a hint's steps, with the hint's crosses up to there.
   * A supposition is shown without its conclusion, which would lie on top of it.
   * @param {Hint} hint
   * @param {Step} step
   * @returns {Marks[]}
   */
  pictures(hint, step) {
    const before = this.steps.slice(0, this.steps.indexOf(step));
    const known = before.flatMap(({ lines }) => lines ?? []);
    return step.pictures.map((marks) => {
      const shown = marks.breaks ? before : [...before, step];
      const crosses = hint.crosses.filter((edge) => shown.some((earlier) => earlier.crosses?.includes(edge)));
      const ring = this.closedPart([...known, ...(step.closes ?? marks.trail ?? [])]);
      return ring.length > 0 ? { ...marks, crosses, ring, focus: [], breaks: [] } : { ...marks, crosses };
    });
  }

  /**
   * @param {number[]} lines
   * @returns {number[]} Those that are left when loose ends are taken off, again and again.
   */
  closedPart(lines) {
    const counts = this.grid.dots.map(() => 0);
    for (const edge of lines) for (const dot of this.grid.ends(edge)) counts[dot]++;
    const rest = lines.filter((edge) => this.grid.ends(edge).every((dot) => counts[dot] > 1));
    return rest.length === lines.length ? rest : this.closedPart(rest);
  }
}
