func findPaths(m int, n int, maxMove int, startRow int, startColumn int) int {
	const mod = 1_000_000_007
	cache := map[[3]int]int{}

	var kick func(r, c, left int) int
	kick = func(r, c, left int) int {
		switch {
		case r < 0, c < 0, r >= m, c >= n:
			return 1
		case left == 0:
			return 0
		}
		key := [3]int{r, c, left}
		if v := cache[key]; v > 0 {
			return v
		}
		left--
		cache[key] = (kick(r+1, c, left) + kick(r-1, c, left) + kick(r, c+1, left) + kick(r, c-1, left)) % mod
		return cache[key]
	}

	return kick(startRow, startColumn, maxMove)
}
