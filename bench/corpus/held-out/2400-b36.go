func numberOfWays(startPos int, endPos int, k int) int {
	const N = 1000
	f := make([]int, N+2)
	f[startPos] = 1
	for t := 0; t < k; t++ {
		g := make([]int, N+2)
		for p := 1; p <= N; p++ {
			g[p] = (f[p-1] + f[p+1]) % 1000000007
		}
		f = g
	}
	return f[endPos]
}
