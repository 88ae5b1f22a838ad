const mod int = 1e9 + 7

func numWays(steps int, arrLen int) int {
	if arrLen == 1 {
		return 1
	}
	// either stay, or go right and come back for the first time after j steps
	ways := make([]int, steps+1)
	ways[0] = 1
	for i := 1; i <= steps; i++ {
		ways[i] = ways[i-1]
		for j := 2; j <= i; j++ {
			ways[i] = (ways[i] + ways[j-2]*ways[i-j]) % mod
		}
	}
	return ways[steps]
}
