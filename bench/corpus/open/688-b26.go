func knightProbability(n int, k int, row int, column int) float64 {
	const p = 1 / 8
	var f [29][29]float64
	f[row+2][column+2] = 1
	for ; k > 0; k-- {
		var g [29][29]float64
		for i := 2; i < n+2; i++ {
			for j := 2; j < n+2; j++ {
				g[i][j] = p * (f[i-2][j-1] + f[i-2][j+1] + f[i+2][j-1] + f[i+2][j+1] +
					f[i-1][j-2] + f[i-1][j+2] + f[i+1][j-2] + f[i+1][j+2])
			}
		}
		f = g
	}
	s := 0.0
	for _, r := range f {
		for _, v := range r {
			s += v
		}
	}
	return s
}
