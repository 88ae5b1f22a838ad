// PowerShell takes 0,0 for a list, and passes it on as two words.
const TAKES_PAIRS = /^--(from|to|hole|piece)(=|$)/;
const ORDER_NAME = /^(n|k|row|r|column|col|c|width)$/i;

/** Joins `--from 0 0` into `--from 0,0`, and likewise a block, a leaper and a list for --order. */
export function joinPairs(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1) ?? "";
    const option = last.startsWith("--") ? (last.includes("=") ? last : "") : (joined.at(-2) ?? "");
    const half = TAKES_PAIRS.test(option) && /(^|[=:+])-?\d[\de]*$/.test(last) && /^-?\d/.test(word);
    const listed =
      /^--order(=|$)/.test(option) &&
      ORDER_NAME.test(word) &&
      last.split(",").length < (/width/i.test(last + word) ? 5 : 4);
    if (half || listed) joined[joined.length - 1] += `,${word}`;
    else joined.push(word);
  }
  return joined;
}
