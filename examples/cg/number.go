package main

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
)

// Fortran writes a double's exponent with a D, and one of three digits with no letter.
var fortranReal = regexp.MustCompile(`^([-+]?\d*\.?\d*)[dD]([-+]?\d+)$|^([-+]?\d*\.\d+)([-+]\d{3})$`)

func parseReal(word string) (x float64, ok bool) {
	x, err := strconv.ParseFloat(word, 64)
	if err != nil {
		x, err = strconv.ParseFloat(fortranReal.ReplaceAllString(word, "${1}${3}e${2}${4}"), 64)
	}
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// parseWhole takes 1.0e+00 for 1, which is how NumPy and MATLAB save a table of entries.
func parseWhole(name, word string, least, most int) (int, error) {
	x, ok := parseReal(word)
	if !ok || x != math.Trunc(x) || x < float64(least) || x > float64(most) {
		return 0, fmt.Errorf("%s is %.40q, want a whole number from %d to %d", name, word, least, most)
	}
	return int(x), nil
}
