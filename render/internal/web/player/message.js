// What a player is told: the message beside the board, which screen readers speak
// when it changes, and the announcements that only they get.

class Message {
  /**
   * @param {HTMLElement} root
   * @param {BoardView} view
   */
  constructor(root, view) {
    this.root = root;
    this.view = view;
    this.element = find(root, ".message", HTMLElement);
  }

  /**
   * @param {"playing" | "fault" | "hint" | "solved"} state
   * @param {string[]} sentences
   * @param {Step[]} [reasons] A hint's steps.
   */
  tell(state, sentences, reasons = []) {
    this.root.dataset.state = state;
    const texts = [...sentences, ...reasons.map((step) => step.text)];
    if (this.element.textContent === texts.join("")) return;
    if (reasons.length > 1) {
      this.element.replaceChildren(...sentences.map((text) => textElement("p", text)), ...this.reasonButtons(reasons));
    } else {
      this.element.replaceChildren(...texts.map((text) => textElement("p", text)));
      this.view.showReason(reasons[0]);
    }
  }

  /**
   * Several trails at once would be a tangle, so the board shows one reason at a time:
   * to begin with the first look-ahead, or else the one that gives the line.
   * @param {Step[]} reasons
   */
  reasonButtons(reasons) {
    const buttons = reasons.map((step) => textElement("button", step.text));
    const choose = (/** @type {Step} */ chosen) => {
      reasons.forEach((step, i) => buttons[i].setAttribute("aria-pressed", String(step === chosen)));
      this.view.showReason(chosen);
    };
    reasons.forEach((step, i) => buttons[i].addEventListener("click", () => choose(step)));
    choose(reasons.find((step) => step.breaks) ?? reasons[reasons.length - 1]);
    return buttons;
  }

  /** @param {string} text */
  announce(text) {
    find(this.root, ".announcer", HTMLElement).textContent = text;
  }
}

/**
 * @param {string} tag
 * @param {string} textContent
 */
function textElement(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}
