import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { QUESTIONS, type QuestionName, shown } from "../engine/index.js";
import { type Flags, OPTIONS } from "./options.js";
import { answerQuestion } from "./question.js";
import { note, print } from "./terminal.js";

type FlagName = keyof Flags;

const ANSWER_FLAGS: FlagName[] = ["exact", "mod", "digits", "json", "csv"];
const SETTING_FLAGS: FlagName[] = [
  "exercise",
  "piece",
  "board",
  "hole",
  "question",
  "mod",
  "maxN",
  "maxK",
  "order",
  "oneBased",
];

const HELP: Record<QuestionName, { summary: string; example: string }> = {
  survive: {
    summary: "the chance of being on the board after K moves; with --from all or no --from, from every square",
    example: "survive --board 8 --moves 30",
  },
  where: {
    summary: "the chance of being on --to, or on every square, after exactly K moves; without --moves, in the long run",
    example: "where --from a1 --moves 4",
  },
  reach: {
    summary: "the chance of being on --to after at least one of moves 1 to K; without --moves, ever",
    example: "reach --from a1 --to h8 --moves 12",
  },
  count: {
    summary: "the number of K-move walks that never leave the board; --from all adds up every start",
    example: "count --from a1 --moves 1e18 --mod 1e9+7",
  },
  expect: {
    summary:
      "the mean number of moves until the piece leaves the board, or is first on --to; without --from, from every square",
    example: "expect --edge legal --from a1 --to a1",
  },
};

const EXAMPLES = [
  "8 30 6 4                  30 moves from row 6, column 4 of an 8 × 8 board",
  "3 2 0 0 --exact           1/16",
  "1e9 1e18 0 0              any board, any number of moves",
  ...Object.values(HELP).map(({ example }) => example),
  "start solution.py",
  "check solution.py",
  "batch cases.csv",
  "explore",
];

const examples = (lines: string[]): string => `\nExamples:\n${lines.map((line) => `  knightwalk ${line}`).join("\n")}`;

export const COMMAND_NAMES: readonly string[] = [
  ...Object.keys(HELP),
  "start",
  "hint",
  "check",
  "batch",
  "cases",
  "matrix",
  "explore",
];

function addOptions(command: Command, flags: readonly FlagName[]): void {
  for (const [flag, option] of Object.entries(OPTIONS)) {
    const isOwn = flags.includes(flag as FlagName);
    let earlier: string | undefined;
    // Another command's option is added too, to get a better message than "unknown".
    command.addOption(isOwn ? option : new Option(option.flags).hideHelp());
    command.on(`option:${option.name()}`, (value: string) => {
      const name = command.name();
      if (!isOwn) throw new RangeError(`${option.long} does not go with ${name}; see knightwalk ${name} --help`);
      const union = flag === "piece" ? `; a piece with the leaps of both is ${shown(`${earlier}+${value}`)}` : "";
      // Those with a parser gather their values.
      if (option.required && !option.parseArg && earlier !== undefined)
        note(`warning: ${option.long} is repeated, so its earlier value is replaced by ${shown(value)}${union}`);
      earlier = value;
    });
  }
}

const MARKING_FLAGS: FlagName[] = ["byStudent", "feedback", "gradescope", "gradebook", "column", "weights"];
const JUDGING_FLAGS: FlagName[] = ["seed", "tolerance", "timeLimit", "sandbox"];

/** Only a command that is among the words gets its options: hundreds of them would slow every start. */
export function buildProgram(words: readonly string[]): Command {
  const program = new Command("knightwalk")
    .usage("N K ROW COLUMN [options]\n       knightwalk <command> [options]")
    .description(
      "A knight on (ROW, COLUMN) of an N × N board, counted from 0, makes K random moves. How likely is it " +
        "to be on the board still? The four numbers are short for survive, and take its options: --exact, " +
        "--mod, --method, --each, --digits, --json, --csv and more.",
    )
    .version(manifest.version)
    .addHelpText("after", examples(EXAMPLES))
    .exitOverride()
    .configureOutput({
      writeOut: (text) => print([text], ""),
      writeErr: (text) => note(text.trimEnd()),
      outputError: (text, write) => write(`knightwalk: ${text.replace(/^error: /, "").replaceAll("\n", " ")}`),
    });

  function addCommand(name: string, summary: string, flags: FlagName[], example: string): Command {
    const command = program
      .command(name)
      .description(summary)
      .addHelpText("after", examples([example]));
    if (words.includes(name)) addOptions(command, flags);
    return command;
  }

  for (const [name, { summary, example }] of Object.entries(HELP)) {
    const flags = QUESTIONS[name as QuestionName].options as FlagName[];
    addCommand(name, summary, [...flags, "hole", ...ANSWER_FLAGS], example).action((typed: Flags) =>
      answerQuestion(name as QuestionName, typed),
    );
  }
  // The rest are loaded only when asked for, to keep one answer's start-up short.
  const learning = SETTING_FLAGS.filter((flag) => flag !== "oneBased");
  addCommand(
    "start",
    "write a starter with the exercise's statement, or a hand-out",
    learning,
    "start solution.py --exercise 935",
  )
    .argument("<file>", "a new file; its ending picks the language, and .md gives the hand-out")
    .action(async (file: string, typed: Flags) => (await import("./start.js")).writeStarter(file, typed));
  addCommand("hint", "one of six hints, which lead from the statement to a solution", learning, "hint 2 --exercise 935")
    .argument("[number]", "from 1 to 6", "1")
    .action(async (number: string, typed: Flags) => (await import("./start.js")).printHint(number, typed));
  addCommand(
    "check",
    "run your own solution, find its smallest failing case, and show the line that is wrong",
    [...SETTING_FLAGS, ...JUDGING_FLAGS, ...MARKING_FLAGS, "run", "function", "repair", "all", "hints", "json", "csv"],
    "check solution.py",
  )
    .argument(
      "[files...]",
      "solutions in Python, C++, C, Java, JavaScript, TypeScript, Go or Rust, notes and notebooks that hold one, or folders",
    )
    .action(async (files: string[], typed: Flags) => (await import("./check/run.js")).runCheck(files, typed));
  addCommand(
    "batch",
    "answer or judge many cases, from CSV, JSON, a pasted statement or bare numbers",
    [...ANSWER_FLAGS, ...SETTING_FLAGS, "method", "tolerance", "answers"],
    "batch cases.txt --order geeksforgeeks --digits 6",
  )
    .argument("[file]", "standard input if left out")
    .action(async (file: string | undefined, typed: Flags) => (await import("./batch.js")).answerBatch(file, typed));
  addCommand(
    "cases",
    "write a seeded test set, designed to catch the faults that check knows",
    [...SETTING_FLAGS, ...JUDGING_FLAGS, "count", "out", "against"],
    "cases --count 50 --seed 7 > input.txt",
  ).action(async (typed: Flags) => (await import("./cases.js")).writeCases(typed));
  addCommand(
    "matrix",
    "the transition matrix, as Matrix Market or CSV, with the square of each index",
    ["board", "piece", "hole", "edge", "csv"],
    "matrix --edge legal > knight.mtx",
  ).action(async (typed: Flags) => (await import("./matrix.js")).writeMatrix(typed));
  addCommand(
    "explore",
    "serve the explorer on 127.0.0.1, or save it as one file",
    ["port", "save"],
    "explore --port 8000",
  ).action(async (typed: Flags) => {
    const { saveExplorer, serveExplorer } = await import("./explore.js");
    return typed.save === undefined ? serveExplorer(typed) : saveExplorer(typed.save);
  });
  return program;
}
