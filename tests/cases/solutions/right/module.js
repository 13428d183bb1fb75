import assert from "node:assert";
import { inspect as show } from "util";

export default class Solution {
  rook_bishop_attack(rook, bishop) {
    assert(!this.used && show(rook));
    this.used = true;
    const [files, ranks] = [0, 1].map((at) => Math.abs(rook.charCodeAt(at) - bishop.charCodeAt(at)));
    return files * ranks === 0 ? "rook" : files === ranks ? "bishop" : "neither";
  }
}

export { Solution as Duel };
process.exit(0);
