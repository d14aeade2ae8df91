//go:build !linux && !darwin

package cache

func reported() Sizes { return Sizes{} }
