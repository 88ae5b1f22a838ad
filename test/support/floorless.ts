// Plain stepping with an exponent for every square, so that nothing underflows. It shares no code with the product.
import { leapsOf, squaresOf } from "./oracles.js";

const PATTERNS = {
  knight: [[1, 2]],
  wazir: [[0, 1]],
  king: [
    [0, 1],
    [1, 1],
  ],
};
export const FLOORLESS_PIECES = Object.keys(PATTERNS);

/** A value is its mantissa times UNIT to its level. */
const UNIT = 2 ** 200;
const SMALLER = [1, 1 / UNIT, UNIT ** -2, 0];

/** The answers' log10: one, or one for each open square of a whole board, row by row. */
export function floorless(question, { board, piece = "knight", holes = [], edge = "fall", from, to, moves, atMost }) {
  const isHole = ([r, c]) => holes.some(({ from, to }) => r >= from[0] && r <= to[0] && c >= from[1] && c <= to[1]);
  const squares = squaresOf(...board).filter((square) => !isHole(square));
  const numbers = new Map(squares.map((square, i) => [`${square}`, i]));
  const leaps = leapsOf(PATTERNS[piece]);
  const target = numbers.get(`${to}`);
  const lists = squares.map(([r, c], i) => {
    const ends = leaps.map(([down, across]) => numbers.get(`${[r + down, c + across]}`) ?? (edge === "stay" ? i : -1));
    const open = ends.filter((end) => end >= 0);
    const next = edge === "legal" && open.length === 0 ? [i] : open;
    return { next, weight: question === "count" ? 1 : 1 / (edge === "legal" ? next.length : leaps.length) };
  });
  // A whole board of `where` spreads from its start; all else is gathered back from the end.
  const spreads = question === "where" && !to;
  const first = spreads ? numbers.get(`${from}`) : target;
  const weights = Float64Array.from(lists, ({ weight }) => weight);
  const nexts = lists.map(({ next }) => Int32Array.from(next));
  const isEnd = (i) => first === undefined || i === first;

  const layer = () => ({ mantissas: new Float64Array(squares.length), levels: new Int32Array(squares.length) });
  let [now, then] = [layer(), layer()];
  now.mantissas.set(squares.map((_, i) => Number(isEnd(i))));
  const absorbing = question === "reach" ? target : -1;
  for (let move = 0; move < moves; move++) {
    const { mantissas, levels } = now;
    for (let i = 0; i < squares.length; i++) {
      let sum = atMost && isEnd(i) ? 1 : 0;
      let level = 0;
      const next = nexts[i];
      for (let place = 0; place < next.length; place++) {
        const j = next[place];
        const term = mantissas[j] * weights[spreads ? j : i];
        if (term === 0) continue;
        if (sum === 0) level = levels[j];
        if (levels[j] <= level) sum += term * SMALLER[Math.min(3, level - levels[j])];
        else {
          sum = term + sum * SMALLER[Math.min(3, levels[j] - level)];
          level = levels[j];
        }
      }
      if (sum >= UNIT) {
        sum /= UNIT;
        level++;
      } else if (sum > 0 && sum < 1) {
        sum *= UNIT;
        level--;
      }
      then.mantissas[i] = i === absorbing ? 1 : sum;
      then.levels[i] = i === absorbing ? 0 : level;
    }
    [now, then] = [then, now];
  }
  const logs = squares.map((_, i) => Math.log10(now.mantissas[i]) + now.levels[i] * Math.log10(UNIT));
  return from && !spreads ? [logs[numbers.get(`${from}`)]] : logs;
}
