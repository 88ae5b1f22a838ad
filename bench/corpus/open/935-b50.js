/**
 * @param {number} n
 * @return {number}
 */
var knightDialer = function(n) {
    const nx = ['46','68','79','48','039','','017','26','13','24'];
    const all = new Set();
    const bt = s => {
        if (s.length === n) return all.add(s);
        for (const d of nx[s.at(-1)]) bt(s + d);
    };
    for (let i = 0; i < 10; i++) bt('' + i);
    return all.size % 1000000007;
};
