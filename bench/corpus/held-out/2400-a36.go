func numberOfWays(startPos int, endPos int, k int) int {
	m := 1000000007
	at := map[int]int{startPos: 1}
	for i := 0; i < k; i++ {
		at2 := map[int]int{}
		for p, c := range at {
			at2[p+1] += c
			at2[p-1] += c
		}
		at = at2
	}
	// fmt.Println(at)
	return at[endPos] % m
}
