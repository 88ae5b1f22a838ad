// A layer holds the chance of standing on each square.
var leaps = [8][2]int{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

func knightProbability(n int, k int, row int, column int) float64 {
	previous := layer(n, 0)
	previous[row][column] = 1
	for h := 1; h <= k; h++ {
		current := layer(n, 0)
		for i := 0; i < n; i++ {
			for j := 0; j < n; j++ {
				for _, leap := range leaps {
					if x, y := i+leap[0], j+leap[1]; 0 <= x && x < n && 0 <= y && y < n {
						current[x][y] += previous[i][j] / 8
					}
				}
			}
		}
		previous = current
	}
	total := 0.0
	for _, line := range previous {
		for _, chance := range line {
			total += chance
		}
	}
	return total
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
