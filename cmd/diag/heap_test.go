package main

import "testing"

func TestGrowthAfter(t *testing.T) {
	for live, want := range map[int]int{0: 100, mostHeap / 2: 100, mostHeap * 4 / 5: 25, mostHeap: 15, 20 * mostHeap: 15} {
		if got := growthAfter(live); got != want {
			t.Errorf("with %d bytes live: got %d%%, want %d%%", live, got, want)
		}
	}
}
