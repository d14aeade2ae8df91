package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
)

const (
	pictureSide = 900 // a smaller grid is enlarged to about this many pixels
	shades      = 255 // of speed; the palette's last colour is for obstacles
)

// checkPicture makes sure, before the work starts, that the picture will replace
// nothing but an empty file or an earlier picture.
func checkPicture(opts options) error {
	if opts.picture != "" && filepath.Clean(opts.picture) == filepath.Clean(opts.checkpoint) {
		return fmt.Errorf("-png %s would overwrite the checkpoint", opts.picture)
	}
	old, err := os.Stat(opts.picture)
	if err != nil || !old.Mode().IsRegular() {
		return nil // there is nothing to lose
	}
	for _, path := range []string{opts.params, opts.obstacles} {
		if input, err := os.Stat(path); err == nil && os.SameFile(input, old) {
			return fmt.Errorf("-png %s would overwrite the input %s", opts.picture, path)
		}
	}
	if old.Size() > 0 && !isOwnPicture(opts.picture) {
		return fmt.Errorf("-png %s would overwrite a file that lbm did not draw", opts.picture)
	}
	return nil
}

// isOwnPicture knows one by the colour of obstacles, at the end of its palette.
func isOwnPicture(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	config, err := png.DecodeConfig(file)
	colors, _ := config.ColorModel.(color.Palette)
	return err == nil && len(colors) == shades+1 && colors[shades] == palette()[shades]
}

func savePicture(path string, g *grid) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, draw(g)), file.Close())
}

// draw shows the speed with north up: dark at rest, and brightest where it is highest.
func draw(g *grid) *image.Paletted {
	fastest := math.SmallestNonzeroFloat64
	for i := range g.cells {
		if !g.blocked[i] {
			fastest = max(fastest, g.cells[i].speed())
		}
	}
	// Bend the scale to bring the mean towards its middle. That shows slow eddies
	// beside a jet, and ripples on an even flow.
	gamma := min(max(1/math.Log2(fastest/g.meanSpeed()), 0.5), 3)
	zoom := max(1, pictureSide/max(g.nx, g.ny))
	picture := image.NewPaletted(image.Rect(0, 0, g.nx*zoom, g.ny*zoom), palette())
	for i := range g.cells {
		shade := uint8(shades)
		if !g.blocked[i] {
			shade = uint8(math.Round(math.Pow(g.cells[i].speed()/fastest, gamma) * (shades - 1)))
		}
		left, top := i%g.nx*zoom, (g.ny-1-i/g.nx)*zoom
		for pixel := range zoom * zoom {
			picture.SetColorIndex(left+pixel%zoom, top+pixel/zoom, shade)
		}
	}
	return picture
}

// palette grows steadily lighter, so it also reads in grey.
func palette() color.Palette {
	stops := [][3]float64{{6, 8, 32}, {48, 24, 112}, {140, 40, 130}, {222, 76, 88}, {250, 160, 56}, {255, 246, 190}}
	colors := make(color.Palette, 0, shades+1)
	for shade := range shades {
		stop, past := math.Modf(float64(shade*(len(stops)-1)) / shades)
		from, to := stops[int(stop)], stops[int(stop)+1]
		mix := func(k int) uint8 { return uint8(from[k] + past*(to[k]-from[k])) }
		colors = append(colors, color.RGBA{R: mix(0), G: mix(1), B: mix(2), A: 255})
	}
	return append(colors, color.RGBA{R: 128, G: 138, B: 148, A: 255})
}
