// Sentences, put together from the book's labels.

/**
 * @param {string} label
 * @param {Record<string, string | number>} values For its {placeholders}.
 */
function fill(label, values) {
  return label.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

const LETTER_OFFSET = -0.28; // towards the corner of a cell with no pearl, clear of its lines

class Words {
  /**
   * @param {Grid} grid
   * @param {string[]} texts Those of the steps.
   */
  constructor(grid, texts) {
    this.grid = grid;
    this.texts = texts;
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  say(key, values = {}) {
    return fill(LABELS[key], values);
  }

  /**
   * @param {number[]} dots
   * @returns {Label[]} A for the first and B for the second.
   */
  letter(dots) {
    return dots.map((dot, i) => {
      const { x, y } = this.grid.point(dot);
      const offset = this.grid.pearls[dot] === "." ? LETTER_OFFSET : 0;
      return { text: "AB"[i], x: x + offset, y: y + offset };
    });
  }

  /** @param {number} dot */
  place(dot) {
    const { x, y } = this.grid.point(dot);
    return this.say("place", { row: y + 1, column: x + 1 });
  }

  /**
   * @param {Fault} fault
   * @returns {Note}
   */
  describeFault({ label, dot, loop }) {
    return { text: this.say(label, { place: "A" }), labels: this.letter(loop.length > 0 ? [] : [dot]) };
  }

  /**
   * @param {Drawing} drawing
   * @param {Solution} solution
   * @param {Hint} hint
   * @returns {Note[]}
   */
  describeHint(drawing, solution, hint) {
    const { mistakes, steps } = hint;
    if (mistakes.length === 0) {
      return steps.flatMap((step) =>
        solution.pictures(hint, step).map((marks) => ({ title: this.texts[step.title], text: this.texts[step.text], ...marks })),
      );
    }
    const first = this.say(drawing.marks[mistakes[0]] === LINE ? "wrong_line" : "wrong_cross", { from: "A", to: "B" });
    const text = mistakes.length > 1 ? `${first} ${this.say("wrong_others")}` : first;
    return [{ text, labels: this.letter(this.grid.ends(mistakes[0])) }];
  }

  // The rest is for screen readers, whose users cannot see the marks on the board.

  /** @param {Label[]} labels */
  describeLetters(labels) {
    const describe = (/** @type {Label} */ label) => this.say("letter", { letter: label.text, place: this.place(this.grid.nearestDot(label)) });
    return labels.filter(isLetter).map(describe).join(" ");
  }

  /** @param {number[]} lines */
  describeLines(lines) {
    const [from, to] = this.grid.ends(lines[0]).map((dot) => this.place(dot));
    return this.say(lines.length > 1 ? "next_lines" : "next_line", { from, to });
  }

  /**
   * @param {Drawing} drawing
   * @param {number} dot
   */
  describeDot(drawing, dot) {
    const marks = (/** @type {string} */ key, /** @type {Mark} */ mark) => {
      const directions = drawing.exits(dot, mark).map((direction) => this.say(direction));
      return directions.length > 0 ? [this.say(key, { directions: directions.join(this.say("separator")) })] : [];
    };
    const key = { w: "at_white", b: "at_black" }[this.grid.pearls[dot]] ?? "at_empty";
    return [this.say(key, { place: this.place(dot) }), ...marks("at_lines", LINE), ...marks("at_crosses", CROSS)].join(" ");
  }
}
