//go:build !linux

package main

var evict func(file string) error

func peakMemory() int { return 0 }
