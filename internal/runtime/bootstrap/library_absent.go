//go:build !systemmpi

package bootstrap

func throughLibrary() (*Launch, error) { return nil, nil }
