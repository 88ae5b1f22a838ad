import type { TextbookMethod } from "../../engine/index.js";

interface Lesson {
  readonly idea: string;
  readonly recurrence: readonly string[];
  readonly time: string;
  readonly memory: string;
}

export const METHODS: Record<TextbookMethod, Lesson> = {
  table: {
    idea: "f[h][i][j] is the chance of surviving h moves from square (i, j). It is the mean of the layer before over the eight leaps, and a leap off the board counts 0.",
    recurrence: ["f[0][i][j] = 1", "f[h][i][j] = ⅛ Σ f[h−1][i+di][j+dj]"],
    time: "O(k·n²): eight leaps a square",
    memory: "O(k·n²): every layer is kept",
  },
  rolling: {
    idea: "A layer of the table reads only the one before it. So two buffers are enough: one is read, the other is written over, and then they swap.",
    recurrence: [
      "previous[i][j] = 1 at first",
      "current[i][j] = ⅛ Σ previous[i+di][j+dj]",
      "swap previous and current",
    ],
    time: "O(k·n²): eight leaps a square",
    memory: "O(n²): two layers",
  },
  forward: {
    idea: "g[h][i][j] is the chance of standing on (i, j) after h moves. Each square gives an eighth of its chance to each leap. What is left on the board at the end is the answer.",
    recurrence: ["g[0] = 1 on the start, else 0", "g[h][i+di][j+dj] += ⅛ g[h−1][i][j]", "answer = Σ g[k][i][j]"],
    time: "O(k·n²): eight leaps a square",
    memory: "O(n²): two layers",
  },
  memo: {
    idea: "Ask the question recursively, from the start. Many walks meet on the same square with the same moves left, so each answer is cached, zeros too, and worked out once.",
    recurrence: ["f(0, i, j) = 1", "f(h, i, j) = ⅛ Σ f(h−1, i+di, j+dj)"],
    time: "O(k·n²), and up to 8ᵏ with no cache",
    memory: "O(k·n²), and a stack k deep",
  },
};
