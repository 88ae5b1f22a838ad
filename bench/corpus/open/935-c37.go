func knightDialer(n int) int {
	if n == 1 {
		return 10
	}
	mod := 1e9 + 7

	// corners: 1 3 7 9, sides: 4 6, middle: 2 8
	corners, sides, middle, zero := 4, 2, 2, 1
	for i := 1; i < n; i++ {
		corners, sides, middle, zero = 2*(sides+middle)%mod, (corners+2*zero)%mod, corners, sides
	}
	return (corners + sides + middle + zero) % mod
}
