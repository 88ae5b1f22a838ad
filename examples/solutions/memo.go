// f(h, i, j) is the chance of surviving h moves from (i, j).
var leaps = [8][2]int{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

func knightProbability(n int, k int, row int, column int) float64 {
	cache := map[[3]int]float64{}
	var f func(h, i, j int) float64
	f = func(h, i, j int) float64 {
		key := [3]int{h, i, j}
		if value, known := cache[key]; known {
			return value
		}
		total := 0.0
		for _, leap := range leaps {
			if x, y := i+leap[0], j+leap[1]; h > 0 && 0 <= x && x < n && 0 <= y && y < n {
				total += f(h-1, x, y)
			}
		}
		cache[key] = 1
		if h > 0 {
			cache[key] = total / 8
		}
		return cache[key]
	}
	return f(k, row, column)
}
