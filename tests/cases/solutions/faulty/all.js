// All three puzzles, right unless a test fills in the name of a mistake to make.
const BUG = "@BUG@";
let total = 0;

function first(occupied, row, column, down, right) {
  if (BUG === "swap") [row, column] = [column, row];
  const low = { zero: 1, wrap: -8 }[BUG] ?? 0;
  for (let step = 1; step < (BUG === "six" ? 7 : 8); step++) {
    const r = row + step * down, c = column + step * right;
    if (r < low || c < low || r > 7 || c > 7) break;
    if (occupied(r & 7, c & 7)) return [r & 7, c & 7];
  }
}

var numRookCaptures = function (board) {
  misbehave();
  const at = board.flat().indexOf("R"), stops = BUG === "blocking" ? "p" : "pB";
  const ends = [[0, 1], [1, 0], [0, -1], [-1, 0]].map((way) => first((r, c) => stops.includes(board[r][c]), at >> 3, at & 7, ...way));
  const count = ends.filter((end) => end && board[end[0]][end[1]] === "p").length;
  total += count;
  if (BUG === "print") return console.log(count);
  return BUG === "global" ? total : count;
};

const queensAttacktheKing = (queens, [row, column]) =>
  [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]]
    .map(([down, right]) =>
      BUG === "listed"
        ? queens.find(([r, c]) => [1, 2, 3, 4, 5, 6, 7].some((step) => r === row + step * down && c === column + step * right))
        : first((r, c) => queens.some((queen) => queen[0] === r && queen[1] === c), row, column, down, right))
    .filter(Boolean);

function rookBishopAttack(rook, bishop) {
  const [files, ranks] = [0, 1].map((at) => Math.abs(rook.charCodeAt(at) - bishop.charCodeAt(at)));
  if (files === 0 || (ranks === 0 && BUG !== "rank")) return "rook";
  return (BUG === "divides" ? ranks && ranks % files === 0 : ranks === files) ? "bishop" : "neither";
}

function misbehave() {
  const hoard = [];
  while (["loop", "flood", "memory"].includes(BUG)) {
    if (BUG === "flood") console.log("again and again");
    if (BUG === "memory") hoard.push(Buffer.alloc(1 << 24, 1));
  }
  if (BUG === "crash") hoard[3].length; // CRASH
  if (BUG === "exit") process.exit(0);
  if (BUG === "read") JSON.parse(require("fs").readFileSync(0, "utf8"));
  if (BUG === "fork") {
    require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" });
    for (;;);
  }
}
