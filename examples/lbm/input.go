package main

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
)

const (
	maxCells = 1 << 26
	maxLine  = 1 << 20 // bytes
)

// load sets up the problem that the command line asks for.
func load(opts options) (*grid, error) {
	g := channel()
	if opts.params != "" || opts.obstacles != "" {
		p, err := readParams(opts.params)
		if err != nil {
			return nil, err
		}
		g = newGrid(p)
		if err := readObstacles(opts.obstacles, g); err != nil {
			return nil, err
		}
	}
	if opts.steps != nil {
		g.steps = *opts.steps
	}
	g.driveRow = opts.driveRow
	return g, nil
}

// channel has walls to the north and south.
func channel() *grid {
	g := newGrid(params{nx: 300, ny: 200, steps: 1000, length: 200, density: 0.1, accel: 0.005, omega: 1.85})
	for x := range g.nx {
		g.blocked[x], g.blocked[(g.ny-1)*g.nx+x] = true, true
	}
	return g
}

func readParams(path string) (params, error) {
	names := []string{"nx", "ny", "steps", "Reynolds length", "density", "accel", "omega"}
	var p params
	read := 0
	lines, err := readLines(path, func(words []string) error {
		for _, word := range words {
			if read == len(names) {
				return fmt.Errorf("%.40q follows omega, the last value", word)
			}
			if err := p.set(names[read], word); err != nil {
				return err
			}
			read++
		}
		return nil
	})
	if err == nil && read < len(names) {
		err = fmt.Errorf("%s:%d: the file ends before %s; want %s", path, max(lines, 1), names[read], strings.Join(names, ", "))
	}
	return p, err
}

func (p *params) set(name, word string) (err error) {
	switch name {
	case "nx":
		p.nx, err = parseInt(name, word, 1, maxCells)
	case "ny":
		p.ny, err = parseInt(name, word, 1, maxCells)
		if err == nil && p.ny > maxCells/p.nx {
			err = fmt.Errorf("%d×%d is more than the limit of %d cells", p.nx, p.ny, maxCells)
		}
	case "steps":
		p.steps, err = parseInt(name, word, 0, math.MaxInt32)
	case "Reynolds length":
		p.length, err = parseFloat(name, word, 0, 1e12)
	case "density":
		p.density, err = parseFloat(name, word, 1e-12, 1e12)
	case "accel":
		p.accel, err = parseFloat(name, word, -1, 1) // it is the fraction of the fluid to move
	case "omega":
		p.omega, err = parseFloat(name, word, 0, 2) // or the viscosity is not positive
	}
	return err
}

func readObstacles(path string, g *grid) error {
	_, err := readLines(path, func(words []string) error {
		for obstacle := range slices.Chunk(words, 3) {
			if len(obstacle) < 3 {
				return fmt.Errorf(`got %.40q, want "x y 1"`, strings.Join(words, " "))
			}
			x, err := parseInt("x", obstacle[0], 0, g.nx-1)
			if err != nil {
				return err
			}
			y, err := parseInt("y", obstacle[1], 0, g.ny-1)
			if err != nil {
				return err
			}
			if obstacle[2] != "1" {
				return fmt.Errorf("the third value is %.40q, want 1", obstacle[2])
			}
			g.blocked[y*g.nx+x] = true
		}
		return nil
	})
	if err == nil && !slices.Contains(g.blocked, false) {
		err = fmt.Errorf("%s: every cell is blocked", path)
	}
	return err
}

// readLines passes the words of each line to parse, and counts the lines. It
// puts the file's name and the line before an error.
func readLines(path string, parse func(words []string) error) (lines int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()

	scanner := bufio.NewScanner(file)
	scanner.Buffer(nil, maxLine)
	for scanner.Scan() {
		lines++
		const byteOrderMark = "\ufeff"
		if err := parse(strings.Fields(strings.TrimPrefix(scanner.Text(), byteOrderMark))); err != nil {
			return lines, fmt.Errorf("%s:%d: %w", path, lines, err)
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return lines, fmt.Errorf("%s:%d: the line is over the limit of %d bytes", path, lines+1, maxLine)
	}
	return lines, scanner.Err()
}

func parseInt(name, word string, least, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is %.40q, want a whole number from %d to %d", name, word, least, most)
	}
	return n, nil
}

func parseFloat(name, word string, above, below float32) (float32, error) {
	wide, err := strconv.ParseFloat(word, 32)
	if f := float32(wide); err == nil && above < f && f < below {
		return f, nil
	}
	return 0, fmt.Errorf("%s is %.40q, want a number above %g and below %g", name, word, above, below)
}
