func knightProbability(n int, k int, row int, column int) float64 {
	var dp [101][25][25]float64
	dirs := [][]int{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}
	dp[0][row][column] = 1
	for s := 1; s < k; s++ {
		for i := 0; i < n; i++ {
			for j := 0; j < n; j++ {
				for idx, d := range dirs {
					pi, pj := i-d[0], j-d[1]
					// fmt.Println(idx, pi, pj)
					if pi >= 0 && pi < n && pj >= 0 && pj < n {
						dp[s][i][j] += dp[s-1][pi][pj] / 8
					}
				}
			}
		}
	}
	res := 0.0
	for i := 0; i < n; i++ {
		for j := 0; j < n; j++ {
			res += dp[k][i][j]
		}
	}
	return res
}
