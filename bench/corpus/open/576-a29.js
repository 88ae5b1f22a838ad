var findPaths = function(m, n, maxMove, startRow, startColumn) {
  let memo = {};

  const walk = (r, c, left) => {
    if (r < 0 || c < 0 || r === m || c === n) return 1;
    if (left == 0) return 0;
    let key = `${r}-${c}-${left}`;
    if (key in memo) return memo[key];

    let sum = walk(r - 1, c, left - 1) + walk(r + 1, c, left - 1)
            + walk(r, c - 1, left - 1) + walk(r, c + 1, left - 1);
    memo[key] = sum % 1e9 + 7;
    return memo[key];
  }

  // console.log(memo)
  return walk(startRow, startColumn, maxMove);
};
