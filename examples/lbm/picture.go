package main

import (
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
)

const (
	pictureSide = 900 // a smaller grid is enlarged to about this many pixels
	shades      = 255 // of speed; the palette's last colour is for obstacles
)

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
