import assert from "node:assert";
import { missing } from "./not-there";

enum Attacker { Rook = "rook", Bishop = "bishop", Neither = "neither" }

missing();

export default class Solution {
  rookBishopAttack(rook: string, bishop: string): Attacker {
    assert(rook !== bishop);
    const [files, ranks] = [0, 1].map((at) => Math.abs(rook.charCodeAt(at) - bishop.charCodeAt(at)));
    return files * ranks === 0 ? Attacker.Rook : files === ranks ? Attacker.Bishop : Attacker.Neither;
  }
}
