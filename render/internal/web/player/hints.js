// Picks a hint from the engine's explained solve. There is no solver here: once the
// lines of all earlier steps are drawn, a step's reasoning holds on the player's board.

/**
 * @typedef {object} Step One deduction, as game.go writes it.
 * @property {string} text
 * @property {number[]} focus The dots that it is about.
 * @property {number[]} [lines]
 * @property {number[]} [crosses]
 * @property {number[]} [trail] The lines that a look-ahead tries.
 * @property {number[]} [without] The edge that a look-ahead tries to do without.
 * @property {number[]} [breaks] The dots where those tries break a rule.
 * @property {number[]} [leansOn] The crosses of earlier steps that it needs.
 */

/**
 * @typedef {object} Hint Either mistakes to erase, or steps that end in a line to draw.
 * @property {number[]} mistakes
 * @property {Step[]} steps
 * @property {number[]} lines
 * @property {number[]} crosses
 */

class Solution {
  /** @param {Step[]} steps */
  constructor(steps) {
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
    const mistakes = drawing.grid.edges.filter((edge) => drawing.marks[edge] === (this.lines.has(edge) ? CROSS : LINE));
    if (mistakes.length > 0) return { mistakes, steps: [], lines: [], crosses: [] };

    const isBlank = (/** @type {number} */ edge) => drawing.marks[edge] === BLANK;
    const next = this.steps.find((step) => step.lines?.some(isBlank));
    if (!next) return undefined;

    // A Set's loop also visits what is added on the way, so this follows chains of crosses.
    const needed = new Set([next]);
    const crosses = new Set(next.crosses?.filter(isBlank));
    for (const step of needed) {
      for (const edge of step.leansOn?.filter(isBlank) ?? []) {
        crosses.add(edge);
        needed.add(this.crossedBy.get(edge) ?? step);
      }
    }
    const steps = this.steps.filter((step) => needed.has(step));
    return { mistakes, steps, lines: next.lines?.filter(isBlank) ?? [], crosses: [...crosses] };
  }
}
