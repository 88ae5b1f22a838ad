// The blocks of code in a note, by CommonMark's rules.
import { parser } from "@lezer/markdown";
import { languageNamed } from "../languages/index.js";
import { type Block, plainBlock, type Range } from "./block.js";

export function blocksIn(saved: string): Block[] {
  const blocks: Block[] = [];
  // The parser knows only \n. A fence inside <details> is code to GitHub only after an empty line, but always to its author.
  const plain = saved.replaceAll("\r\n", " \n").replaceAll("\r", "\n");
  parser
    .configure({ remove: ["HTMLBlock"] })
    .parse(plain)
    .iterate({
      enter({ name, node }) {
        if (name !== "FencedCode" && name !== "CodeBlock") return;
        const info = node.getChild("CodeInfo");
        const tag = info ? (/[\w+#]+/.exec(saved.slice(info.from, info.to))?.[0] ?? "") : "";
        const ranges = node.getChildren("CodeText").map(({ from, to }): Range => [from, to]);
        const id = languageNamed(tag);
        if (ranges.length === 0 || !(id || /^(|text|txt|plaintext)$/.test(tag))) return;
        const start = ranges[0][0];
        const margin = plain.slice(plain.lastIndexOf("\n", start - 1) + 1, start).replace(/[^>\t]/g, " ");
        blocks.push(plainBlock(saved, id, ranges, margin));
      },
    });
  return blocks;
}
