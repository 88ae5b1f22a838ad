// A layer reads only the one before it, so two take turns.
var leaps = [8][2]int{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

func knightProbability(n int, k int, row int, column int) float64 {
	previous, current := layer(n, 1), layer(n, 0)
	for h := 1; h <= k; h++ {
		for i := 0; i < n; i++ {
			for j := 0; j < n; j++ {
				total := 0.0
				for _, leap := range leaps {
					if x, y := i+leap[0], j+leap[1]; 0 <= x && x < n && 0 <= y && y < n {
						total += previous[x][y]
					}
				}
				current[i][j] = total / 8
			}
		}
		previous, current = current, previous
	}
	return previous[row][column]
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
