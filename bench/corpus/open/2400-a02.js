var numberOfWays = function(startPos, endPos, k) {
    let queue = [startPos];
    let level = 0;
    while (level < k) {
        let nextQ = [];
        for (let p of queue) {
            // only keep the ones that can still make it
            if (Math.abs(p + 1 - endPos) < k - level) nextQ.push(p + 1);
            if (Math.abs(p - 1 - endPos) < k - level) nextQ.push(p - 1);
        }
        queue = nextQ;
        level++;
    }
    let hits = queue.filter(x => x == endPos).length;
    return hits % (1e9 + 7);
};
