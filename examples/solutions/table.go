// f[h][i][j] is the chance of surviving h moves from (i, j).
var leaps = [8][2]int{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

func knightProbability(n int, k int, row int, column int) float64 {
	f := [][][]float64{layer(n, 1)}
	for h := 1; h <= k; h++ {
		f = append(f, layer(n, 0))
		for i := 0; i < n; i++ {
			for j := 0; j < n; j++ {
				total := 0.0
				for _, leap := range leaps {
					if x, y := i+leap[0], j+leap[1]; 0 <= x && x < n && 0 <= y && y < n {
						total += f[h-1][x][y]
					}
				}
				f[h][i][j] = total / 8
			}
		}
	}
	return f[k][row][column]
}

func layer(n int, value float64) [][]float64 {
	lines := make([][]float64, n)
	for i := range lines {
		for j := 0; j < n; j++ {
			lines[i] = append(lines[i], value)
		}
	}
	return lines
}
