package random

import "fmt"

// inRegion puts most steps into a region, which ends once, twice or never, as variant says.
func inRegion(s step, variant int) step {
	if variant%4 == 0 {
		return s
	}
	name, ends := fmt.Sprint("step ", variant%5), variant%3
	return func(m member) error {
		end := m.Region(name)
		for range ends {
			defer end()
		}
		return s(m)
	}
}
