// A trap that C, C++ and JavaScript share.
import { insert } from "../../syntax/patches.js";
import { ORDERINGS, operation } from "../../syntax/tree.js";
import { code, fix, type Rule } from "../rule.js";

export const CHAINED_COMPARISON: Rule = {
  id: "chained-comparison",
  rank: "trap",
  cures: ["bounds", "late-edge"],
  mendsCompileErrors: true,
  mends: { any: "return 0 <= row« →  && row» < n;" },
  leaves: { any: "return 0 <= row && row < n;" },
  *find(program) {
    for (const node of program.operations(...ORDERINGS)) {
      const first = operation(node.left, ...ORDERINGS);
      const why = `${code(node)} compares the true or false of ${code(node.left)} with ${code(node.right)}. Each comparison must be made by itself.`;
      if (first) yield fix(insert(first.to, ` && ${first.right.text}`), why, { group: "chain", isCertain: true });
    }
  },
};
