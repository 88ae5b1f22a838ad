// LeetCode 576: in how many ways can a ball leave a 2 × 2 grid from a corner, within 2 steps?
import { count } from "knightwalk";

const inside = (moves) => count({ board: [2, 2], piece: "wazir", from: [0, 0], moves, atMost: true }).exact.numerator;

// A walk of up to 1 step goes on in 4 ways. Those that stay inside are the walks of 1 or 2 steps.
console.log(String(4n * inside(1) - (inside(2) - 1n)));
