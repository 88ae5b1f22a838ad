func findPaths(m int, n int, maxMove int, startRow int, startColumn int) int {
	memo := map[[3]int]int{}
	dfs := func(i, j, k int) int {
		if i < 0 || j < 0 || i >= m || j >= n {
			return 1
		}
		if i >= k && j >= k && i+k < m && j+k < n {
			return 0
		}
		key := [3]int{i, j, k}
		if v, ok := memo[key]; ok {
			return v
		}
		memo[key] = (dfs(i-1, j, k-1) + dfs(i+1, j, k-1) + dfs(i, j-1, k-1) + dfs(i, j+1, k-1)) % (1e9 + 7)
		return memo[key]
	}
	return dfs(startRow, startColumn, maxMove)
}
