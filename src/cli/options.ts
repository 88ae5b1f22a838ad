import { Option } from "commander";
import { PIECE_NAMES } from "../engine/index.js";

/** The options of all commands, as typed. */
export interface Flags {
  readonly board?: string;
  readonly moves?: string;
  readonly from?: string;
  readonly to?: string[];
  readonly formula?: boolean;
  readonly rate?: boolean;
  readonly simulate?: string;
  readonly piece?: string;
  readonly edge?: string;
  readonly hole?: string[];
  readonly exact?: boolean;
  readonly approx?: boolean;
  readonly mod?: string;
  readonly atMost?: boolean;
  readonly each?: boolean;
  readonly method?: string;
  readonly digits?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly order?: string;
  readonly oneBased?: boolean;
  readonly tolerance?: string;
  readonly port?: string;
  readonly save?: string;
  readonly run?: string;
  readonly function?: string;
  readonly timeLimit?: string;
  readonly repair?: boolean;
  readonly seed?: string;
  readonly answers?: string;
  readonly count?: string;
  readonly maxN?: string;
  readonly maxK?: string;
  readonly exercise?: string;
  readonly question?: string;
  readonly all?: boolean;
  readonly byStudent?: boolean;
  readonly hints?: string;
  readonly feedback?: string;
  readonly gradescope?: boolean;
  readonly gradebook?: string;
  readonly column?: string;
  readonly weights?: string;
  readonly sandbox?: boolean;
  readonly out?: string;
  readonly against?: string;
}

export const DEFAULT_PORT = 8688;

function gather(value: string, earlier: string[] = []): string[] {
  earlier.push(value);
  return earlier;
}

export const OPTIONS: Record<keyof Flags, Option> = {
  board: new Option("--board <size>", "a side, ROWSxCOLUMNS or infinite (default: 8)"),
  moves: new Option("--moves <k>", "up to 1e18; also typed as 1e6 or 1_000_000"),
  from: new Option(
    "--from <square>",
    "ROW,COLUMN from 0 with row 0 on top, or chess notation: e2; all, for survive, count and expect",
  ),
  to: new Option("--to <square>", "a target square, or a block such as c3:f6; if repeated, any of them").argParser(
    gather,
  ),
  piece: new Option("--piece <piece>", `${PIECE_NAMES.join(", ")}, a leaper A,B, or a union: king+knight`),
  edge: new Option(
    "--edge <rule>",
    "fall off (default; legal for a slider), stay in place, or pick among legal leaps: fall, stay, legal",
  ),
  hole: new Option(
    "--hole <square>",
    "a square, or a block such as 2,3:5,9, that counts as off the board; repeatable",
  ).argParser(gather),
  exact: new Option("--exact", "a fraction in lowest terms"),
  approx: new Option("--approx", "count in floating point"),
  mod: new Option("--mod <m>", "the residue modulo M, below 2^64: 1e9+7").conflicts(["exact", "digits"]),
  atMost: new Option("--at-most", "count the walks of 0 to K moves"),
  each: new Option("--each", "the answer for every number of moves from 0 to K"),
  formula: new Option("--formula", "the generating function and the recurrence, for every K").conflicts([
    "digits",
    "csv",
  ]),
  rate: new Option("--rate", "the limit of the answer's K-th root"),
  simulate: new Option("--simulate <trials>", "also play random walks, for an estimate and its 95% interval").conflicts(
    "digits",
  ),
  method: new Option("--method <name>", "auto (default), or a textbook one: table, rolling, memo, forward"),
  digits: new Option("--digits <d>", "just the answer, with D decimals, one a line").conflicts(["json", "csv"]),
  json: new Option("--json", "JSON, for programs").conflicts("csv"),
  csv: new Option("--csv", "CSV with a header, one answer a row"),
  order: new Option(
    "--order <order>",
    "of the four numbers: leetcode (default), geeksforgeeks, or a list: n,row,column,k",
  ),
  oneBased: new Option("--one-based", "rows and columns count from 1"),
  tolerance: new Option("--tolerance <t>", "accept a value within T of the answer"),
  run: new Option("--run <command>", "a program that reads a case and prints the answer, in any language").conflicts(
    "function",
  ),
  function: new Option("--function <name>", "the function to call, as NAME or CLASS.NAME"),
  timeLimit: new Option("--time-limit <seconds>", "of processor time for each case (default: 3)"),
  repair: new Option("--no-repair", "do not search for the line that is wrong"),
  seed: new Option("--seed <seed>", "of the random numbers (default: 1)"),
  answers: new Option("--answers <file>", "judge this file of answers, one a case, in order"),
  count: new Option("--count <cases>", "how many (default: 100)"),
  maxN: new Option("--max-n <n>", "the largest board (default: the exercise's; 25 for 688)"),
  maxK: new Option("--max-k <k>", "the most moves, up to 1e18 (default: the exercise's; 100 for 688)"),
  exercise: new Option(
    "--exercise <number>",
    "LeetCode's 688, 576, 935, 1269 or 2400; check tells it from the code, unless it is marking",
  ),
  question: new Option(
    "--question <question>",
    "survive (default), the chance of staying on, or count, the number of walks that do",
  ),
  all: new Option("--all", "try every input of the range, so that Right is a proof"),
  byStudent: new Option(
    "--by-student",
    "give each student of a course site's download, or of a folder, one row and a score",
  ),
  hints: new Option("--hints <level>", "the most that is revealed: verdict, case, clues, line or repair (default)"),
  feedback: new Option("--feedback <folder>", "mark by student, and write a Markdown file for each"),
  gradescope: new Option("--gradescope", "print Gradescope's results.json for one submission").conflicts([
    "byStudent",
    "feedback",
    "csv",
    "run",
  ]),
  gradebook: new Option(
    "--gradebook <file>",
    "mark by student, and print the course site's exported sheet with the marks filled in",
  ).conflicts(["json", "csv", "gradescope", "run"]),
  column: new Option("--column <name>", "the assignment's column in the gradebook; the start of its name will do"),
  weights: new Option(
    "--weights <a,b,c,d>",
    "the shares of the groups: no moves, small, large, in time (default: 10,30,25,35)",
  ),
  sandbox: new Option("--no-sandbox", "run the code with your own rights"),
  out: new Option("--out <folder>", "write an .in and an .ans file for each case, in sample/ and secret/"),
  against: new Option(
    "--against <folder>",
    "run these wrong solutions, and add a case for each that the set would pass",
  ),
  save: new Option("--save <file>", "write the explorer as one HTML file that opens from disk, and exit").conflicts(
    "port",
  ),
  port: new Option("--port <port>", `0 picks a free one (default: ${DEFAULT_PORT})`),
};
