// Sentences, put together from the book's labels.

/**
 * @param {string} label
 * @param {Record<string, string | number>} values For its {placeholders}.
 */
function fill(label, values) {
  return label.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

class Words {
  /**
   * @param {Record<string, string>} labels By key, less the prefix "play_".
   * @param {Grid} grid
   */
  constructor(labels, grid) {
    this.labels = labels;
    this.grid = grid;
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  say(key, values = {}) {
    return fill(this.labels[key], values);
  }

  /** @param {number} dot */
  place(dot) {
    const { x, y } = this.grid.point(dot);
    return this.say("place", { row: y + 1, column: x + 1 });
  }

  /**
   * @param {string} key
   * @param {number} edge
   */
  aboutEdge(key, edge) {
    const [from, to] = this.grid.ends(edge).map((dot) => this.place(dot));
    return this.say(key, { from, to });
  }

  /** @param {Fault} fault */
  describeFault({ word, dot }) {
    return this.say(word, { place: this.place(dot) });
  }

  /**
   * @param {Drawing} drawing
   * @param {Hint} hint
   * @returns {string[]} What to do.
   */
  describeHint(drawing, { mistakes, lines }) {
    if (mistakes.length === 0) return [this.aboutEdge(lines.length > 1 ? "next_lines" : "next_line", lines[0])];
    const first = this.aboutEdge(drawing.marks[mistakes[0]] === LINE ? "wrong_line" : "wrong_cross", mistakes[0]);
    return mistakes.length > 1 ? [first, this.say("wrong_others")] : [first];
  }

  /**
   * @param {Drawing} drawing
   * @param {number} dot
   */
  describeDot(drawing, dot) {
    const marks = (/** @type {string} */ key, /** @type {Mark} */ mark) => {
      const directions = drawing.exits(dot, mark).map((direction) => this.say(direction));
      return directions.length > 0 ? [this.say(key, { directions: directions.join(", ") })] : [];
    };
    const key = { w: "at_white", b: "at_black" }[this.grid.pearls[dot]] ?? "at_empty";
    return [this.say(key, { place: this.place(dot) }), ...marks("at_lines", LINE), ...marks("at_crosses", CROSS)].join(" ");
  }
}
