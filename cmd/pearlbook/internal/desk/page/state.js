// What the page shows: the server's status, the user's place in the book, and the list of puzzles.

import { get } from "./api.js";
import { $ } from "./dom.js";

/** @import { Book, Puzzles, Status } from "./api.js" */

/** Fires "status" at each new one, and "show" when the book or the place in it has changed. */
export const changes = new EventTarget();

/** @param {string} name */
const fire = (name) => changes.dispatchEvent(new Event(name));

/** @param {string} name */
const next = (name) => new Promise((resolve) => changes.addEventListener(name, resolve, { once: true }));

/** @type {Status} */
export let status = { serial: -1, builds: 0, file: "", book: null, problems: null, stopped: false, work: {} };

/** The last good book. A view is shown only once there is one. */
export const book = () => /** @type {Book} */ (status.book);

/** The spec's name, without its folder. */
export const fileName = () => status.file.replace(/.*[/\\]/, "");

const PAUSE = 1000; // milliseconds

/** Keeps the status up to date for as long as the page is open. */
export async function follow() {
  document.addEventListener("visibilitychange", () => fire("wake"));
  for (;;) {
    // A tab out of sight holds no request open, since a browser allows a server only six.
    const now = await get(document.hidden ? "status" : `status?after=${status.serial}`).catch(() => null);
    $("#gone").hidden = now !== null;
    if (now && now.serial !== status.serial) {
      const isNewBook = now.book?.build !== status.book?.build;
      status = now;
      fire("status");
      if (isNewBook) fire("show");
    }
    if (!now || document.hidden) {
      setTimeout(fire, PAUSE, "wake");
      await next("wake");
    }
  }
}

/** @param {number} builds How many had ended. It waits for one more. */
export async function buildAfter(builds) {
  while (status.builds <= builds) await next("status");
}

const START = { view: "pages", edition: "", design: "own", page: 0, puzzle: 1, mode: "puzzle" };

/** The user's place, which the address keeps over a reload. `page` is an index, and `puzzle` a number. */
export let place = placeIn(location.hash);

/** @param {string} hash */
function placeIn(hash) {
  const given = new URLSearchParams(hash.slice(1));
  const parts = Object.entries(START).map(([key, usual]) => [key, (typeof usual === "number" ? parseInt(given.get(key) ?? "") : given.get(key)) || usual]);
  return /** @type {typeof START} */ (Object.fromEntries(parts));
}

/** @param {Partial<typeof START>} change */
const addressOf = (change) => "#" + new URLSearchParams(Object.entries({ ...place, ...change }).map(([key, value]) => [key, String(value)]));

let addressTimer = 0;

/** @param {Partial<typeof START>} change Is noted without showing anything anew. */
export function remember(change) {
  const WAIT = 150; // Safari allows only so many changes of address a second
  place = { ...place, ...change };
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", addressOf({})), WAIT);
}

/** @param {Partial<typeof START>} change The browser's Back button takes back a change of view. */
export function go(change) {
  if (change.view && change.view !== place.view) {
    history.replaceState(null, "", addressOf({}));
    history.pushState(null, "", addressOf(change));
  }
  remember(change);
  fire("show");
}

/**
 * @param {Partial<typeof START>} change
 * @returns {import("./dom.js").Attributes} Those of a link to a place.
 */
export const linkTo = (change) => ({
  href: addressOf(change),
  click: (event) => {
    if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey)) return; // for a new tab
    event.preventDefault();
    go(change);
  },
});

addEventListener("popstate", () => {
  remember(placeIn(location.hash));
  fire("show");
});

/** @type {Puzzles} The list on show. */
export let puzzles = { lock: "", cards: [], sections: [], techniques: [] };

let listed = { build: 0, ready: Promise.resolve() };

/** Brings the list up to date. The chosen puzzle stays chosen if its number changes. */
export function loadPuzzles() {
  const { build } = book();
  if (listed.build === build) return listed.ready;
  const ready = get("puzzles").then(async (/** @type {Puzzles} */ now) => {
    if (listed.build !== build) return await listed.ready;
    const chosen = puzzles.cards[place.puzzle - 1]?.id;
    puzzles = now;
    if (now.cards[place.puzzle - 1]?.id !== chosen) {
      remember({ puzzle: now.cards.find((card) => card.id === chosen)?.number ?? Math.max(1, Math.min(place.puzzle, now.cards.length)) });
    }
  });
  listed = { build, ready };
  ready.catch(() => (listed.build = 0)); // so that it is asked for again
  return ready;
}

/** The card of the chosen puzzle. */
export const chosen = () => puzzles.cards[place.puzzle - 1] ?? puzzles.cards[0];
