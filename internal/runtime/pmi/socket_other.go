//go:build !unix

package pmi

import "errors"

func claimSocket(int) error { return errors.ErrUnsupported }
