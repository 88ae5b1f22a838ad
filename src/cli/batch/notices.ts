// What a batch did not use, gathered to be said once.
import { shown } from "../../engine/index.js";

const MOST_NAMED = 20;

export class PassedOver {
  private readonly kinds = new Map<string, { names: Set<string | number>; more: boolean }>();

  add(kind: string, name: string | number): void {
    const seen = this.kinds.get(kind) ?? { names: new Set(), more: false };
    this.kinds.set(kind, seen);
    if (seen.names.size < MOST_NAMED) seen.names.add(name);
    else if (!seen.names.has(name)) seen.more = true;
  }

  *lines(): Generator<string> {
    for (const [kind, { names, more }] of this.kinds) {
      yield `Passed over ${kind}${names.size > 1 ? "s" : ""} ${[...names].map(shown).join(", ")}${more ? " and more" : ""}.`;
    }
  }
}
