#!/usr/bin/env node
const assert = require("assert");
const { expect } = require("a-library-that-is-missing");

function rookBishopAttack(rook, bishop) {
  files = Math.abs(rook.charCodeAt(0) - bishop.charCodeAt(0));
  ranks = Math.abs(rook[1] - bishop[1]);
  process.stdout.write("rook");
  console.error(files, ranks);
  return files * ranks == 0 ? "rook" : files == ranks ? "bishop" : "neither";
}

module.exports = rookBishopAttack;
describe("the duel", () => {});
assert.equal(rookBishopAttack("A1", "A2"), "a wrong test");
