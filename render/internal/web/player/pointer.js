// Mouse, pen and touch. One pointer draws; a second finger drops the stroke and pans.
// They act on a surface that covers just the grid, and that a solved board hides.

const RIGHT_BUTTON = 2;

class PointerInput {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.view = player.view;
    /** @type {Map<number, Point>} Where each pressed pointer is, in pixels. */
    this.pressed = new Map();
    /** @type {Stroke | undefined} */
    this.stroke = undefined;

    const { surface } = this.view;
    surface.addEventListener("pointerdown", (event) => this.press(event));
    surface.addEventListener("pointermove", (event) => this.move(event));
    surface.addEventListener("pointerup", (event) => this.release(event));
    surface.addEventListener("pointercancel", (event) => this.cancel(event));
    surface.addEventListener("pointerleave", () => this.view.showHover(undefined));
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.addEventListener("touchmove", (event) => this.preventFling(event), { passive: false });
  }

  /**
   * Chromium follows a quick drag with a fling even where nothing scrolls, and then spends
   * the next tap on stopping it. Two fingers on an unzoomed board are left to pinch.
   * @param {TouchEvent} event
   */
  preventFling(event) {
    if (event.cancelable && (event.touches.length === 1 || this.view.isZoomed())) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
    this.dropStroke();
    if (event.isPrimary) this.pressed.clear();
    this.pressed.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.view.surface.setPointerCapture(event.pointerId);
    this.view.showHover(undefined);
    // A browser moves a touch that just misses the surface onto it.
    if (this.pressed.size > 1 || !this.player.grid.covers(this.view.pointOf(event))) return;
    const tool = event.button === RIGHT_BUTTON ? CROSS : this.player.tool;
    this.stroke = new Stroke(this.player.drawing, tool, this.view.pointOf(event));
  }

  /** @param {PointerEvent} event */
  move(event) {
    const before = this.pressed.get(event.pointerId);
    if (!before) {
      this.view.showHover(edgeNear(this.player.grid, this.view.pointOf(event)), this.player.tool);
      return;
    }
    this.pressed.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (!this.stroke) {
      const fingers = this.pressed.size;
      this.view.frame.scrollBy((before.x - event.clientX) / fingers, (before.y - event.clientY) / fingers);
      return;
    }
    // The browser sends one event a frame; the merged ones hold the corners of a fast drag.
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
      this.stroke.moveTo(this.view.pointOf(sample));
    }
    this.view.showDrawing(this.player.drawing);
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!this.pressed.delete(event.pointerId) || !this.stroke) return;
    this.stroke.moveTo(this.view.pointOf(event));
    this.stroke.finish();
    this.player.keyboard.rest(this.stroke.dot);
    this.stroke = undefined;
    this.player.commit();
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    this.pressed.delete(event.pointerId);
    this.dropStroke();
  }

  dropStroke() {
    if (!this.stroke) return;
    this.stroke.drawing.abandon();
    this.stroke = undefined;
    this.view.showDrawing(this.player.drawing);
  }
}
