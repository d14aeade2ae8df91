//go:build systemmpi && !linux

package systemmpi

func runExitHandlers() {}
