//go:build !linux

package job

import (
	"math/big"
	"runtime"
)

func allowedCPUs() *big.Int { return everyCPU() }

func yieldThread() { runtime.Gosched() }
