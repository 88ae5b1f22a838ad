// The checker's entry. It needs neither Node nor a browser; node.ts adds what runs solutions as processes.
export { checkFile, DEFAULT_OPTIONS, type Options } from "./check.js";
export { isIdea } from "./diagnosis/diagnosis.js";
export {
  caseOf,
  describeCase,
  describeCounting,
  mostOf,
  nearestCase,
  numbersOf,
  withValues,
} from "./exercises/case.js";
export { type Case, type Exercise, HINT_TOPICS, parametersOfKind, usageOf, usualOrder } from "./exercises/exercise.js";
export { formatRight, handoutOf, hintOf } from "./exercises/handout.js";
export { EXERCISE_IDS, exercisesOf, parseSetting, type Setting } from "./exercises/setting.js";
export type { Listener } from "./judge.js";
export { type Channel, type Host, MachineError, type Reply, type Runner, type Subject } from "./judging/host.js";
export { countInputs, GROUPS, type Group, groupsOf } from "./judging/plan.js";
export type { Solution, Trial, Verdict } from "./judging/solution.js";
export { answerOf, counted, describeTrial, harmless, number, plural } from "./judging/words.js";
export { EXTENSIONS, guessLanguage, LANGUAGE_IDS, LANGUAGES, loadLanguage } from "./languages/index.js";
export { withDeepRecursion } from "./languages/javascript/deep.js";
export { span, sum } from "./lists.js";
export { reportFields } from "./report/fields.js";
export {
  adviceOf,
  cluePassages,
  diffLines,
  errorLines,
  headlineOf,
  lessonQuery,
  lineSentence,
  linesOf,
  mistakeSentences,
  outcomeOfRepair,
  type Passage,
  printedLines,
  remarksOf,
  repairPassages,
  VERDICT_WORDS,
  verdictPassages,
} from "./report/passages.js";
export { emptyReport, HELP_LEVELS, type HelpLevel, type Report, reveals, withheld } from "./report/report.js";
export { DOCUMENT_EXTENSIONS, readDocument } from "./source/document.js";
export { ChoiceError, candidatesIn, EmptyFileError, judgesOrder, NoSolutionError } from "./source/entry.js";
export { handoutMarkdown, starterOf } from "./starter.js";
export type { LanguageId } from "./syntax/language.js";
export { designedCases, testSet } from "./test-set.js";
