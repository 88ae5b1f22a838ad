const M = 1000000007

func inverse(a int) int {
	res := 1
	for e := M - 2; e > 0; e >>= 1 {
		if e&1 == 1 {
			res = res * a % M
		}
		a = a * a % M
	}
	return res
}

func numberOfWays(startPos int, endPos int, k int) int {
	diff := startPos - endPos
	if diff > k || -diff > k || (diff-k)%2 == 1 {
		return 0
	}

	fact := []int{1}
	for i := 1; i <= k; i++ {
		fact = append(fact, fact[i-1]*i%M)
	}

	lefts := (k + diff) / 2
	return fact[k] * inverse(fact[lefts]) * inverse(fact[k-lefts]) % M
}
