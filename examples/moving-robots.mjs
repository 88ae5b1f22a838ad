// CSES "Moving Robots": a robot on each square takes 10 random steps, never off the board.
// How many squares are then empty, on average?
import { where } from "knightwalk";

const squares = Array.from({ length: 64 }, (_, i) => [i >> 3, i & 7]);
const robots = squares.map((from) => where({ piece: "wazir", edge: "legal", from, moves: 10 }).grid);
const empty = ([row, column]) => robots.reduce((chance, grid) => chance * (1 - grid[row][column].value), 1);

console.log(squares.reduce((sum, square) => sum + empty(square), 0).toFixed(6));
