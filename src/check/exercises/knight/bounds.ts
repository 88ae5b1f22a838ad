// A test for the edge that is one line off.
import { type Case, type Model, span, sum } from "../exercise.js";
import { board, endings, type Inside, type Walk } from "./walk.js";

export function boundsModels(walk: Walk, isSquare: boolean): Model[] {
  const EDGES = [
    ["row -1", "row 0"],
    isSquare ? ["row n", "row n - 1"] : ["the row after the last", "the last row"],
    ["column -1", "column 0"],
    isSquare ? ["column n", "column n - 1"] : ["the column after the last", "the last column"],
  ];
  const shifts = span(1, 80).map((code) => [1, 3, 9, 27].map((unit) => [0, 1, -1][Math.floor(code / unit) % 3]));
  return shifts.flatMap((shift) => {
    const lines = (sign: number): string =>
      EDGES.flatMap((names, i) => (shift[i] === sign ? [names[sign > 0 ? 0 : 1]] : [])).join(" and ");
    const clauses = [lines(1) && `${lines(1)} as on the board`, lines(-1) && `${lines(-1)} as off the board`];
    const fromOne = `${shift}` === "-1,1,-1,1" ? " That would be right for squares that are counted from 1." : "";
    const advice = `it takes ${clauses.filter(Boolean).join(", and ")}. Rows and columns run from 0${isSquare ? " to n - 1" : ""}: look at each < and <=.${fromOne}`;
    // The bits say where the wrong test is made: 1 the start, 2 the squares between, 4 the last, 8 when k = 0.
    // No start lies on a line too many, so there a test of the start alone is no fault.
    return [2, 3, 4, 5, 6, 7, 11, 12, 14, 15, ...(shift.includes(1) ? [] : [1, 9])].map((tested): Model => {
      const predict = (problem: Case): number => {
        const { k, row, column } = problem;
        const test = (bit: number): Inside => board(walk, problem, tested & bit ? shift : undefined);
        if (!test(k === 0 ? 8 : 1)(row, column)) return 0;
        return sum(endings(problem, walk.leaps, (move) => test(move < k ? 2 : 4)).values()) / walk.divisor ** k;
      };
      return { cause: "bounds", advice, predict };
    });
  });
}
