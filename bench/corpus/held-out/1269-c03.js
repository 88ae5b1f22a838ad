/**
 * @param {number} steps
 * @param {number} arrLen
 * @return {number}
 */
var numWays = function (steps, arrLen) {
  const modulo = 10e9 + 7;
  const saved = new Array(steps + 1).fill(new Array(steps + 1).fill(-1));

  const move = (pos, rest) => {
    if (pos < 0 || pos > arrLen) return 0;
    if (rest === 0) return pos === 0 ? 1 : 0;
    if (saved[rest][pos] !== -1) return saved[rest][pos];

    const result = [pos - 1, pos, pos + 1]
      .map((p) => move(p, rest - 1))
      .reduce((x, y) => x + y);

    saved[rest][pos] = result % modulo;
    return saved[rest][pos];
  };

  return move(0, steps);
};
