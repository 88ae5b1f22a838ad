// PowerShell takes 0,0 for a list, and passes it on as two words.
const TAKES_PAIRS = ["--from", "--to", "--hole", "--piece"];
/** The parameters of every exercise, and their usual short forms. */
const PARAMETER = /^(n|m|k|row|r|column|col|c|width|steps|arrLen|maxMove|start(Row|Column|Pos)|endPos)$/i;

/** Joins `--from 0 0` into `--from 0,0`, and likewise a block, a leaper and a list for --order. */
export function joinPairs(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    if (continuesValue(joined, word)) joined[joined.length - 1] += `,${word}`;
    else joined.push(word);
  }
  return joined;
}

/** Whether the word goes on with the value of the last option, given as `--from 0` or as `--from=0`. */
function continuesValue(before: readonly string[], word: string): boolean {
  const last = before.at(-1) ?? "";
  const [option, value] = last.startsWith("--") ? last.split("=") : [before.at(-2), last];
  if (option === undefined || value === undefined) return false;
  // A file's name may follow a list that is complete.
  const mostNames = /width|maxMove|start/i.test(value + word) ? 5 : 4;
  if (option === "--order") return PARAMETER.test(word) && value.split(",").length < mostNames;
  const lacksSecondNumber = /(^|[:+])-?\d[\de]*$/.test(value);
  return TAKES_PAIRS.includes(option) && lacksSecondNumber && /^-?\d/.test(word);
}
