// LeetCode 935: how many numbers of 3,131 digits can a knight dial on a telephone's keypad?
import { count } from "knightwalk";

const keypad = { board: [4, 3], holes: ["a1", "c1"] };

console.log(String(count({ ...keypad, from: "all", moves: 3131 - 1, mod: 1_000_000_007 }).residue));
