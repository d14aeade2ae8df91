package main

import (
	"cmp"
	"io"
	"os"
)

func writeAndSync(file string, data []byte) error {
	f, err := os.Create(file)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return cmp.Or(err, f.Sync(), f.Close())
}

func readInto(file string, data []byte) error {
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	_, err = io.ReadFull(f, data)
	return cmp.Or(err, f.Close())
}
