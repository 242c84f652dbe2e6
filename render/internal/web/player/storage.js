// Progress in the browser's local storage. A browser may refuse storage, and what
// it holds may be anything, so a failure here only means a board that starts blank.

/**
 * @typedef {object} Saved Readers keep these from one release to the next.
 * @property {string} marks A digit for each edge.
 * @property {boolean} solved Whether the puzzle was ever solved.
 * @property {Move[]} past
 * @property {Move[]} future
 */

const SAVED_MOVES = 100;

/**
 * A puzzle's id stands for its pearls. The folder keeps apart two books on one host.
 * @param {string} id
 */
function storageKey(id) {
  return `pearlbook:${location.pathname.replace(/[^/]*$/, "")}:${id}`;
}

/**
 * @param {string} id
 * @returns {Partial<Record<keyof Saved, unknown>>}
 */
function readSaved(id) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(id)) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} id
 * @returns {"solved" | "started" | "new"}
 */
function savedProgress(id) {
  const { marks, solved } = readSaved(id);
  if (solved === true) return "solved";
  return typeof marks === "string" && /[12]/.test(marks) ? "started" : "new";
}

/**
 * @param {Player} player
 * @returns {boolean} Whether the browser kept it.
 */
function saveProgress({ id, drawing, solved, locked }) {
  // A finished puzzle gives up its history, so that a long book fits in the quota.
  const recent = (/** @type {Move[]} */ moves) => (locked ? [] : moves.slice(-SAVED_MOVES));
  /** @type {Saved} */
  const saved = { marks: drawing.marks.join(""), solved, past: recent(drawing.past), future: recent(drawing.future) };
  try {
    localStorage.setItem(storageKey(id), JSON.stringify(saved));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @param {Grid} grid
 */
function loadDrawing(id, grid) {
  const drawing = new Drawing(grid);
  const { marks, past, future } = readSaved(id);
  if (typeof marks !== "string" || marks.length !== drawing.marks.length || /[^012]/.test(marks)) return drawing;
  for (const edge of grid.edges) drawing.marks[edge] = /** @type {Mark} */ (Number(marks[edge]));

  const edges = new Set(grid.edges);
  const isChange = (/** @type {unknown} */ change) =>
    Array.isArray(change) && edges.has(change[0]) && [BLANK, LINE, CROSS].includes(change[1]);
  const isMove = (/** @type {unknown} */ move) => Array.isArray(move) && move.every(isChange);
  if (Array.isArray(past) && past.every(isMove)) drawing.past = past;
  if (Array.isArray(future) && future.every(isMove)) drawing.future = future;
  return drawing;
}
