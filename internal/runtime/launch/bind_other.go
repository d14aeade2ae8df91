//go:build unix && !linux

package launch

import "errors"

type binder struct{}

func newBinder() (*binder, error) { return nil, errors.New("only Linux can") }
func (*binder) bind(int) error    { return errors.ErrUnsupported }
func (*binder) unbind()           {}
