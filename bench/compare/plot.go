package main

import (
	"errors"
	"fmt"
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// palette has a colour for each of a scenario's setups.
var palette = []color.RGBA{{0x00, 0x72, 0xb2, 0xff}, {0xd5, 0x5e, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff}, {0xcc, 0x79, 0xa7, 0xff}}

// plot draws each setup's geometric mean over the calls against their size.
func (r *results) plot(file string) error {
	bySize := map[int][]row{}
	for _, at := range r.order {
		if at.bytes > 0 {
			bySize[at.bytes] = append(bySize[at.bytes], at)
		}
	}
	if len(bySize) == 0 {
		return errors.New("there is nothing to plot, because no row has a size")
	}

	p := plot.New()
	p.Title.Text = fmt.Sprintf("Tutti against the fastest C library, on %d ranks (geometric mean of the calls)", r.ranks)
	p.X.Label.Text, p.Y.Label.Text = "bytes a rank", "times as fast"
	p.X.Scale = plot.LogScale{}
	var ticks plot.ConstantTicks
	for _, bytes := range r.sizes {
		ticks = append(ticks, plot.Tick{Value: float64(bytes), Label: formatSize(bytes)})
	}
	p.X.Tick.Marker = ticks
	par := plotter.NewFunction(func(float64) float64 { return 1 })
	par.Dashes = []vg.Length{4, 4}
	p.Add(par)

	for i, tutti := range r.setups() {
		var means plotter.XYs
		for _, bytes := range r.sizes {
			means = append(means, plotter.XY{X: float64(bytes), Y: r.geomean(tutti, bySize[bytes])})
		}
		line, points, err := plotter.NewLinePoints(means)
		if err != nil {
			return err
		}
		line.Color, line.Width, points.Color, points.Shape = palette[i], 2, palette[i], draw.CircleGlyph{}
		p.Add(line, points)
		p.Legend.Add(tutti.String(), line, points)
	}
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = p.X.Min/2, p.X.Max*2, 0, math.Ceil(p.Y.Max)
	return p.Save(20*vg.Centimeter, 10*vg.Centimeter, file)
}
