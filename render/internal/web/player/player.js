// One playable board: joins the drawing to its view, its inputs and its buttons.

/** @typedef {"draw" | "cross" | "undo" | "redo" | "clear" | "zoom" | "hint"} Action */
/** @typedef {{id: string, grid: string[], steps: Step[]}} Game As game.go writes it. */

class Player {
  /**
   * @param {HTMLElement} root
   * @param {Record<string, string>} labels
   */
  constructor(root, labels) {
    /** @type {Game} */
    const game = readJSON(root, ".game");
    this.root = root;
    this.id = game.id;
    this.grid = new Grid(game.grid);
    this.solution = new Solution(game.steps);
    this.words = new Words(labels, this.grid);
    this.drawing = loadDrawing(this.id, this.grid);
    this.view = new BoardView(root, this.grid);
    this.message = new Message(root, this.view);
    /** @type {Mark} */
    this.tool = LINE;
    this.solved = false;
    /** @type {Hint | undefined} The one on show. */
    this.hint = undefined;
    /** @type {PointerInput} */
    this.pointer = new PointerInput(this);
    /** @type {KeyboardInput} */
    this.keyboard = new KeyboardInput(this);

    for (const button of root.querySelectorAll("button")) {
      button.addEventListener("click", () => this.act(/** @type {Action} */ (button.dataset.action)));
    }
    new ResizeObserver(() => this.offerZoom()).observe(this.view.frame);
    this.show();
  }

  /** Takes up what another tab has saved. */
  restore() {
    this.pointer.dropStroke();
    this.drawing = loadDrawing(this.id, this.grid);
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
        return this.commit();
      case "clear":
        this.mark(this.grid.edges, BLANK);
        return this.commit();
      case "zoom":
        return this.toggleZoom();
      case "hint":
        return this.hint ? this.applyHint(this.hint) : this.giveHint();
    }
  }

  /**
   * @param {number[]} edges
   * @param {Mark} mark
   */
  mark(edges, mark) {
    for (const edge of edges) this.drawing.set(edge, mark);
  }

  /** Ends a move: shows it and saves it. */
  commit() {
    this.drawing.commit();
    // A hint stays up while the player works through its lines or mistakes.
    const next = this.hint && this.solution.hint(this.drawing);
    const goal = (/** @type {Hint | undefined} */ hint) => hint?.steps[hint.steps.length - 1];
    this.hint = goal(next) === goal(this.hint) ? next : undefined;
    this.show();
    find(this.root, ".unsaved", HTMLElement).hidden = saveDrawing(this.id, this.drawing, this.solved);
    this.root.dispatchEvent(new Event("progress", { bubbles: true }));
  }

  giveHint() {
    this.hint = this.solution.hint(this.drawing);
    if (!this.hint) return;
    const [dot] = this.grid.ends(this.hint.mistakes[0] ?? this.hint.lines[0]);
    this.keyboard.rest(dot);
    this.show();
    this.view.reveal(dot);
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
    this.view.reveal(this.keyboard.dot);
  }

  offerZoom() {
    this.button("zoom").hidden = !this.view.isCramped() && !this.root.classList.contains("zoomed");
  }

  show() {
    this.solved = this.solution.isDrawn(this.drawing);
    const faults = this.solved ? [] : findFaults(this.drawing);
    this.view.showDrawing(this.drawing);
    this.view.showFaults(faults);
    this.view.showHint(this.hint);
    this.showButtons();
    if (this.solved) this.message.tell("solved", [this.words.say("solved"), this.words.say("solved_text")]);
    else if (this.hint) this.message.tell("hint", this.words.describeHint(this.drawing, this.hint), this.hint.steps);
    else if (faults.length > 0) this.message.tell("fault", [this.words.describeFault(faults[0])]);
    else this.message.tell("playing", this.drawing.isBlank() ? [this.words.say("start")] : []);
  }

  showButtons() {
    this.button("draw").setAttribute("aria-pressed", String(this.tool === LINE));
    this.button("cross").setAttribute("aria-pressed", String(this.tool === CROSS));
    // A button that is really disabled would drop the keyboard's focus.
    this.button("undo").setAttribute("aria-disabled", String(this.drawing.past.length === 0));
    this.button("redo").setAttribute("aria-disabled", String(this.drawing.future.length === 0));
    this.button("clear").setAttribute("aria-disabled", String(this.drawing.isBlank()));
    this.button("hint").setAttribute("aria-disabled", String(this.solved));
    const remedy = this.hint?.mistakes.length ? "erase" : "draw";
    this.button("hint").dataset.offer = this.hint ? remedy : "ask";
  }

  /** @param {Action} action */
  button(action) {
    return find(this.root, `[data-action="${action}"]`, HTMLButtonElement);
  }
}
