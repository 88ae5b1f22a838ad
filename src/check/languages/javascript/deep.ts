// A browser's stack holds only a few thousand calls, and cannot be made larger.
import type { Subject } from "../../judging/host.js";
import { Program } from "../../source/program.js";
import { insert } from "../../syntax/patches.js";
import { runnable } from "../../syntax/source.js";

/** The text that is run, with each recursive call made through the driver's kwDeep. */
export function withDeepRecursion(subject: Subject): string {
  const program = new Program(subject);
  const calls = program.recursiveFunctions().flatMap((owner) => program.recursionsOf(owner));
  const patches = calls.flatMap(({ from, to }) => [insert(from, "kwDeep(() => "), insert(to, ")")]);
  return runnable(subject.source, subject.entry)(patches);
}
