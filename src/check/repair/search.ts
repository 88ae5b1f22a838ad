// Generate and validate: many edits are screened on tiny cases, and one that passes them gets the full check.
import type { Progress } from "../../text/terms.js";
import type { Case } from "../cases/order.js";
import { type Channel, CompileError, type Host, type Runner, type Subject } from "../host.js";
import { type Manner, Solution, type Trial } from "../solution.js";
import { adaptations, runnable } from "../source/source.js";
import { candidatesOf, combine, stepCounters } from "./candidates.js";
import type { Edit, Program } from "./program.js";

export interface Search {
  readonly host: Host;
  readonly program: Program;
  readonly manner: Manner;
  readonly failure: Case;
  readonly progress: Progress;
  /** The full check of the mended file: true, or else the case that fails, if there is one. */
  validate(edit: Edit): Promise<true | Case | undefined>;
}

const at = (n: number, k: number, row: number, column: number): Case => ({ n, k, row, column });
/** Each edge, each leap, k = 0, a key that lacks the moves, and state between two boards. */
const TINY = [
  at(3, 2, 0, 0),
  at(4, 1, 1, 2),
  at(5, 1, 2, 2),
  at(3, 1, 2, 1),
  at(4, 2, 3, 0),
  at(1, 0, 0, 0),
  at(5, 2, 1, 4),
  at(3, 4, 0, 1),
  at(2, 1, 1, 1),
  at(4, 3, 2, 1),
];
/** Too many paths to follow one by one, and the largest k. */
const LARGER = [at(6, 3, 4, 2), at(7, 9, 3, 2), at(3, 100, 0, 0)];
const workOf = ({ n, k }: Case): number => n * n * (k + 1);
/** A right solution takes about 25 steps for each square and move. */
const STEPS_PER_STATE = 100;
/** A table of a fixed size, 101 × 25 × 25 or so, takes this many to fill. */
const [FEW_STEPS, TABLE_STEPS] = [1500, 300_000];
const SECONDS = { compiled: 40, interpreted: 15 };
/** The rest of the time is for the last full check. */
const SCREENING_SHARE = 0.75;
/** For two slips: how many first edits are kept, and the dearest edit that is tried as either. */
const [BEAM, DEAREST_PAIRED] = [12, 2.1];

export async function searchRepair({
  host,
  program,
  manner,
  failure,
  progress,
  validate,
}: Search): Promise<Edit | undefined> {
  const { source, entry, idioms } = program;
  const subject: Subject = { source, entry };
  const started = performance.now();
  const budget = 1000 * SCREENING_SHARE * (idioms.compiled ? SECONDS.compiled : SECONDS.interpreted);
  const spent = (): number => (performance.now() - started) / budget;
  const fixed = [...adaptations(source, entry), ...stepCounters(program)];
  const spare = /\b(2[5-9]|[3-9]\d|\d{3})\b(?<!\.\d+)/.test(source.code) ? TABLE_STEPS : FEW_STEPS;
  const isSmall = workOf(failure) < 2000;
  const cases = isSmall ? [failure, ...TINY, ...LARGER] : [...TINY, ...LARGER, failure];
  const seeds = new Map<string, { edit: Edit; merit: number }>();

  function textOf({ patches }: Edit): string {
    try {
      return runnable(source, [...fixed, ...patches]);
    } catch (error) {
      if (error instanceof CompileError) return "";
      throw error;
    }
  }

  /** The edits that pass every case. With `scoring`, the others are noted as first edits of two. */
  async function screen(edits: Edit[], scoring: boolean): Promise<Edit[]> {
    const texts: string[] = [];
    // The pauses keep a page responsive.
    for (const edit of edits)
      if (texts.push(textOf(edit)) % 100 === 0) await new Promise((resume) => setTimeout(resume));
    const runner = edits.length > 0 && (await host.buildVersions(subject, texts));
    if (!runner) return [];
    let prefix = "";
    const limited = (channel: Channel): Channel => ({
      send: (input) => channel.send(prefix + input),
      restart: () => channel.restart(),
    });
    const versions: Runner = { open: (seconds) => limited(runner.open(seconds)) };
    const solution = new Solution(versions, {
      ...manner,
      timeLimit: isSmall ? manner.timeLimit / 6 : manner.timeLimit,
    });
    const passing: Edit[] = [];
    for (const [index, edit] of edits.entries()) {
      if (spent() > 1) break;
      progress(spent());
      const trials: Trial[] = [];
      const fails = ({ verdict }: Trial): boolean => verdict !== "right";
      for (const problem of cases) {
        prefix = `${index} ${spare + STEPS_PER_STATE * workOf(problem)} `;
        trials.push(await solution.ask(problem));
        if (!trials.some(fails)) continue;
        const hopeless =
          trials.some(({ verdict }) => verdict === "slow") ||
          trials.filter(({ value }) => Number.isNaN(value)).length > 2;
        if (!scoring || hopeless || trials.length > TINY.length || (edit.cost > DEAREST_PAIRED && fails(trials[0])))
          break;
      }
      if (!trials.some(fails)) passing.push(edit);
      else if (scoring && (trials.length > TINY.length || edit.cost < 1)) {
        // Of edits that behave alike the likeliest is kept; a known trap is kept in any case.
        const behaviour =
          edit.cost < 1 ? `${edit.patches[0].from} ${edit.patches[0].text}` : trials.map(({ value }) => value).join();
        const merit = trials.reduce((sum, trial) => sum + closeness(trial), 0) - 2 * edit.cost;
        if (!((seeds.get(behaviour)?.merit ?? -Infinity) >= merit)) seeds.set(behaviour, { edit, merit });
      }
      solution.trials.length = 0;
    }
    solution.restart();
    return passing;
  }

  async function tryAll(edits: Edit[], scoring: boolean, until: number): Promise<Edit | undefined> {
    let size = idioms.compiled ? 160 : 300;
    for (let first = 0; first < edits.length && spent() < until; ) {
      const [round, before] = [edits.slice(first, first + size), spent()];
      const shares = Array.from({ length: host.width }, (_, lane) => round.filter((_, i) => i % host.width === lane));
      const passing = (await Promise.all(shares.map((share) => screen(share, scoring)))).flat();
      const rate = round.length / (spent() - before);
      for (const edit of round.filter((one) => passing.includes(one))) {
        if (spent() > 1.1) return undefined;
        const outcome = await validate(edit);
        if (outcome === true) return edit;
        if (outcome) cases.push(outcome);
      }
      first += size;
      // A build cannot be cut short, so none is begun that would end long after the time is up.
      size = Math.max(40, Math.min(4 * size, Math.floor(rate * (until - spent()))));
    }
    return undefined;
  }

  const singles = candidatesOf(program);
  const single = await tryAll(singles, true, 0.7);
  if (single) return single;
  const likely = singles.filter(({ cost }) => cost <= DEAREST_PAIRED);
  const best = [...seeds.values()].sort((a, b) => b.merit - a.merit);
  const beam = [...new Set([...best.slice(0, BEAM), ...best.filter(({ edit }) => edit.cost < 0.6)])];
  const pairs = beam.flatMap(({ edit }, rank) =>
    likely.flatMap((other) => (other !== edit && combine([edit, other], other.cost + edit.cost / 2 + rank / 20)) || []),
  );
  return tryAll(
    pairs.sort((a, b) => a.cost - b.cost),
    false,
    1,
  );
}

/** 1 for a right answer, and less the further off it is. An answer of 0 or 1 is right by luck too often to count in full. */
function closeness({ verdict, value, expected }: Trial): number {
  if (verdict === "right") return expected % 1 === 0 ? 0.5 : 1;
  return value > 0 && expected > 0 ? 0.6 / (1 + Math.abs(Math.log(value / expected))) : Number.isNaN(value) ? -0.5 : 0;
}
