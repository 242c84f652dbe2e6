// Starts a page: its players, the ticks on its links, and the tabs of the daily boards.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function readJSON(parent, selector) {
  return JSON.parse(find(parent, selector, HTMLScriptElement).text);
}

/**
 * @param {Record<string, string>} labels
 * @param {Player[]} players They know their own progress, even where nothing can be saved.
 */
function showTicks(labels, players) {
  for (const link of document.querySelectorAll("a[data-puzzle]")) {
    const id = link.getAttribute("data-puzzle") ?? "";
    const progress = players.some((player) => player.id === id && player.solved) ? "solved" : savedProgress(id);
    link.setAttribute("data-progress", progress);
    find(link, ".spoken", HTMLElement).textContent = progress === "new" ? "" : labels[progress];
  }
  for (const tally of document.querySelectorAll(".tally")) {
    const count = (/** @type {string} */ selector) => tally.closest("section")?.querySelectorAll(selector).length ?? 0;
    const solved = count('[data-progress="solved"]');
    tally.textContent = solved > 0 ? fill(labels.tally, { solved, count: count("[data-progress]") }) : "";
  }
}

/**
 * Shows the board that the address names, or else the first. One at a time leaves
 * a phone's screen some room to scroll by.
 * @param {Player[]} players
 */
function showTab(players) {
  const chosen = players.find(({ root }) => `#${root.dataset.tab}` === location.hash) ?? players[0];
  for (const { root } of players) root.hidden = root !== chosen.root;
  for (const tab of document.querySelectorAll(".tabs a")) {
    tab.setAttribute("aria-current", String(tab.getAttribute("data-puzzle") === chosen.id));
  }
}

document.addEventListener("DOMContentLoaded", () => {
  const labels = readJSON(document, "#labels");
  const players = Array.from(document.querySelectorAll(".player"), (root) => new Player(/** @type {HTMLElement} */ (root), labels));
  const restore = (/** @type {Player[]} */ stale) => {
    for (const player of stale) player.restore();
    showTicks(labels, players);
  };

  showTab(players);
  showTicks(labels, players);
  addEventListener("hashchange", () => showTab(players));
  addEventListener("progress", () => showTicks(labels, players));
  addEventListener("storage", ({ key }) => restore(players.filter(({ id }) => key === storageKey(id))));
  // The Back button may bring a page out of the browser's cache just as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && restore(players.filter(({ id }) => savedProgress(id) !== "new")));
});
