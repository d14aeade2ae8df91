//go:build !linux

package rma

// Only on Linux do processes share memory. Elsewhere every part lies on a heap, and the collector frees it.

import (
	"errors"
	"os"
)

type offer struct{}

func offerFile() (*os.File, offer)       { return nil, offer{} }
func (offer) accept(int) ([]byte, error) { return nil, errors.ErrUnsupported }
func mapPrivate(int) ([]byte, error)     { return nil, errors.ErrUnsupported }
func unmap([]byte)                       {}
func detach([]byte)                      {}
func probe(int) error                    { return nil }
func populate([]byte) error              { return nil }
func discard([]byte)                     {}
