// One playable board: joins the drawing to its view, its inputs and its buttons.

/** @typedef {"draw" | "cross" | "undo" | "redo" | "clear" | "zoom" | "hint" | "turn" | "reopen"} Action */
/** @typedef {{id: string, grid: string[], texts: string[], steps: Step[]}} Game As game.go writes it. */

class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {Game} */
    const game = JSON.parse(find(root, ".game", HTMLScriptElement).text);
    this.root = root;
    this.id = game.id;
    this.grid = new Grid(game.grid);
    this.solution = new Solution(this.grid, game.steps);
    this.words = new Words(this.grid, game.texts);
    this.drawing = new Drawing(this.grid);
    this.view = new BoardView(root, this.grid);
    this.message = new Message(root, this.view, this.words);
    /** @type {Mark} */
    this.tool = LINE;
    /** Whether the board shows a win, and so takes no marks. */
    this.locked = false;
    /** Whether the puzzle was ever solved. */
    this.solved = false;
    /** @type {Hint | undefined} The one on show. */
    this.hint = undefined;
    /** @type {PointerInput} */
    this.pointer = new PointerInput(this);
    /** @type {KeyboardInput} */
    this.keyboard = new KeyboardInput(this);

    for (const button of root.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.act(/** @type {Action} */ (button.getAttribute("data-action"))));
    }
    new ResizeObserver(() => this.offerZoom()).observe(this.view.frame);
    this.restore();
  }

  /** Takes up what this tab or another has saved. */
  restore() {
    this.pointer.dropStroke();
    this.drawing = loadDrawing(this.id, this.grid);
    this.locked = this.solution.isDrawn(this.drawing);
    this.solved = this.locked || savedProgress(this.id) === "solved";
    this.hint = undefined;
    this.show();
  }

  /** @param {Action} action */
  act(action) {
    this.pointer.dropStroke();
    switch (action) {
      case "draw":
      case "cross":
        this.tool = action === "draw" ? LINE : CROSS;
        this.message.announce(this.button(action).textContent ?? "");
        return this.showButtons();
      case "undo":
      case "redo":
        this.drawing[action]();
        return this.changed();
      case "clear":
        this.mark(this.grid.edges, BLANK);
        return this.commit();
      case "zoom":
        return this.toggleZoom();
      case "hint":
        return this.hint ? this.applyHint(this.hint) : this.giveHint();
      case "turn":
        return this.message.turn(1);
      case "reopen":
        this.locked = false;
        return this.show();
    }
  }

  /**
   * @param {number[]} edges
   * @param {Mark} mark
   */
  mark(edges, mark) {
    for (const edge of edges) this.drawing.set(edge, mark);
  }

  /** Ends a move. */
  commit() {
    if (this.drawing.commit()) this.changed();
    else this.view.showDrawing(this.drawing);
  }

  /** Shows the drawing and saves it. */
  changed() {
    const won = !this.locked && this.solution.isDrawn(this.drawing);
    this.locked = this.solution.isDrawn(this.drawing);
    this.solved ||= this.locked;
    // A hint stays up while the player works through its lines or mistakes.
    const next = this.hint && this.solution.hint(this.drawing);
    const goal = (/** @type {Hint | undefined} */ hint) => hint?.steps[hint.steps.length - 1];
    this.hint = goal(next) === goal(this.hint) ? next : undefined;
    this.show();
    find(this.root, ".unsaved", HTMLElement).hidden = saveProgress(this);
    this.root.dispatchEvent(new Event("progress", { bubbles: true }));
    if (won) find(this.root, ".won > :not([hidden])", HTMLElement).focus({ preventScroll: true });
  }

  giveHint() {
    this.hint = this.solution.hint(this.drawing);
    if (!this.hint) return this.changed(); // the whole loop is there, on a reopened board
    this.show();
    const { mistakes, lines } = this.hint;
    const ends = [...mistakes.slice(0, 1), ...lines].flatMap((edge) => this.grid.ends(edge));
    this.keyboard.jump(ends[0]);
    this.view.reveal([...this.message.dots(), ...ends]);
    if (lines.length > 0) this.message.announce(this.words.describeLines(lines));
  }

  /** @param {Hint} hint */
  applyHint({ mistakes, lines, crosses }) {
    this.mark(mistakes, BLANK);
    this.mark(crosses, CROSS);
    this.mark(lines, LINE);
    this.commit();
  }

  toggleZoom() {
    const zoomed = this.root.classList.toggle("zoomed");
    this.button("zoom").setAttribute("aria-pressed", String(zoomed));
    this.view.reveal(this.hint ? this.message.dots() : [this.keyboard.dot]);
  }

  offerZoom() {
    this.button("zoom").hidden = !this.view.isCramped() && !this.view.isZoomed();
  }

  show() {
    const focused = document.activeElement;
    const faults = this.locked ? [] : findFaults(this.drawing);
    this.view.showDrawing(this.drawing);
    this.view.showFaults(faults);
    this.view.showHint(this.hint);
    this.showButtons();
    if (this.locked) this.message.tell("solved", [{ title: this.words.say("solved"), text: this.words.say("solved_text") }]);
    else if (this.hint) this.message.tell("hint", this.words.describeHint(this.drawing, this.solution, this.hint));
    else if (faults.length > 0) this.message.tell("fault", [this.words.describeFault(faults[0])]);
    else this.message.tell("playing", this.drawing.isBlank() ? [{ text: this.words.say("start") }] : []);
    // The focus would otherwise be lost with a button that has just been hidden.
    if (this.root.contains(focused) && focused?.getClientRects().length === 0) this.view.frame.focus({ preventScroll: true });
  }

  showButtons() {
    this.button("draw").setAttribute("aria-pressed", String(this.tool === LINE));
    this.button("cross").setAttribute("aria-pressed", String(this.tool === CROSS));
    // A button that is really disabled would drop the keyboard's focus.
    this.button("undo").setAttribute("aria-disabled", String(this.drawing.past.length === 0));
    this.button("redo").setAttribute("aria-disabled", String(this.drawing.future.length === 0));
    this.button("clear").setAttribute("aria-disabled", String(this.drawing.isBlank()));
    this.button("hint").setAttribute("aria-disabled", String(this.locked));
    const remedy = this.hint?.mistakes.length ? "erase" : "draw";
    this.button("hint").dataset.offer = this.hint ? remedy : "ask";
  }

  /** @param {Action} action */
  button(action) {
    return find(this.root, `[data-action="${action}"]`, HTMLButtonElement);
  }
}
