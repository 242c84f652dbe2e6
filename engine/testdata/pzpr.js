// Opens each text of a JSON list on standard input in pzpr, the engine of puzz.link, and
// prints what pzpr makes of it. The argument is the path of the pzpr package.
"use strict";

const pzpr = require(process.argv[2]);

/**
 * @param {string} text a link or a pzprv3 file
 * @returns {Promise<object>}
 */
function open(text) {
  return new Promise((resolve) => {
    const puzzle = new pzpr.Puzzle();
    puzzle.open(text, () => {
      const { board, metadata } = puzzle;
      const rows = Array(board.rows).fill("");
      for (let i = 0; i < board.cell.length; i++) {
        rows[Math.floor(i / board.cols)] += ".?wb"[board.cell[i].qnum + 1];
      }
      const file = puzzle.getFileData();
      resolve({ rows, file, link: puzzle.getURL(), author: metadata.author, solved: puzzle.check(true).complete });
    });
  });
}

const texts = JSON.parse(require("fs").readFileSync(0, "utf8"));
Promise.all(texts.map(open)).then((results) => console.log(JSON.stringify(results)));
