// Package page shows a trace as one HTML file that needs nothing else.
package page

import (
	"compress/gzip"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"html/template"
	"io"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/internal/diag/trace/summary"
)

//go:embed page.html.tmpl page.css *.js
var sources embed.FS

// Write writes the page of a trace.
func Write(w io.Writer, t *file.Trace) error {
	d := dataOf(t)
	page, err := template.New("page.html.tmpl").Funcs(template.FuncMap{
		"duration": summary.Duration, "bytes": summary.Bytes, "percent": summary.Percent, "count": summary.Count,
		"style": source[template.CSS], "script": source[template.JS],
		"lineOrigin": d.lineOrigin, "regionOrigin": d.regionOrigin, "pack": d.pack,
	}).ParseFS(sources, "page.html.tmpl")
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		*summary.Summary
		Classes []string
	}{summary.Of(t), file.Classes[:]})
}

// source is one of the page's own files, which needs no escaping.
func source[T ~string](name string) (T, error) {
	text, err := sources.ReadFile(name)
	return T(text), err
}

// pack compresses the data and encodes it in base64. A million calls take a few megabytes.
func (d *data) pack() (string, error) {
	var text strings.Builder
	letters := base64.NewEncoder(base64.StdEncoding, &text)
	zipped, err := gzip.NewWriterLevel(letters, gzip.BestSpeed)
	if err == nil {
		err = errors.Join(json.NewEncoder(zipped).Encode(d), zipped.Close(), letters.Close())
	}
	return text.String(), err
}
