//go:build !race

package kernel

// RaceEnabled is set in a build with the race detector.
const RaceEnabled = false
