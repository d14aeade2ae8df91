package debuginfo

// A form is the encoding of an attribute's value. See DWARF 5, section 7.5.6.
type form int

const (
	formAddr          form = 0x01
	formBlock2        form = 0x03
	formBlock4        form = 0x04
	formData2         form = 0x05
	formData4         form = 0x06
	formData8         form = 0x07
	formString        form = 0x08
	formBlock         form = 0x09
	formBlock1        form = 0x0a
	formData1         form = 0x0b
	formFlag          form = 0x0c
	formSdata         form = 0x0d
	formStrp          form = 0x0e
	formUdata         form = 0x0f
	formRefAddr       form = 0x10
	formRef1          form = 0x11
	formRef2          form = 0x12
	formRef4          form = 0x13
	formRef8          form = 0x14
	formRefUdata      form = 0x15
	formSecOffset     form = 0x17
	formExprloc       form = 0x18
	formFlagPresent   form = 0x19
	formStrx          form = 0x1a
	formAddrx         form = 0x1b
	formRefSup4       form = 0x1c
	formStrpSup       form = 0x1d
	formData16        form = 0x1e
	formLineStrp      form = 0x1f
	formRefSig8       form = 0x20
	formImplicitConst form = 0x21
	formLoclistx      form = 0x22
	formRnglistx      form = 0x23
	formRefSup8       form = 0x24
	formStrx1         form = 0x25
	formStrx2         form = 0x26
	formStrx3         form = 0x27
	formStrx4         form = 0x28
	formAddrx1        form = 0x29
	formAddrx2        form = 0x2a
	formAddrx3        form = 0x2b
	formAddrx4        form = 0x2c
	formGNURefAlt     form = 0x1f20
	formGNUStrpAlt    form = 0x1f21
)

// variableSize is the size of a form whose values differ in length.
const variableSize = -1

func (f form) size(offsetSize int) int {
	switch f {
	case formFlagPresent, formImplicitConst:
		return 0
	case formData1, formFlag, formRef1, formStrx1, formAddrx1:
		return 1
	case formData2, formRef2, formStrx2, formAddrx2:
		return 2
	case formStrx3, formAddrx3:
		return 3
	case formData4, formRef4, formRefSup4, formStrx4, formAddrx4:
		return 4
	case formAddr, formData8, formRef8, formRefSig8, formRefSup8:
		return 8
	case formData16:
		return 16
	case formStrp, formRefAddr, formSecOffset, formStrpSup, formLineStrp, formGNURefAlt, formGNUStrpAlt:
		return offsetSize
	}
	return variableSize
}

// A value is an attribute's, before any table is consulted. Its form is 0 if there is none.
type value struct {
	form   form
	number int
	bytes  []byte
}

func (c *cursor) value(s *spec) value {
	v := value{form: s.form}
	switch s.form {
	case formImplicitConst:
		v.number = s.constant
	case formString:
		v.bytes = c.text()
	case formExprloc, formBlock:
		v.bytes = c.block()
	case formBlock1:
		v.bytes = c.bytes(c.byte())
	case formBlock2:
		v.bytes = c.bytes(c.fixed(2))
	case formBlock4:
		v.bytes = c.bytes(c.fixed(4))
	case formSdata:
		v.number = c.sleb()
	case formUdata, formRefUdata, formStrx, formAddrx, formLoclistx, formRnglistx:
		v.number = c.uleb()
	default:
		if s.size == variableSize {
			panic(unsupported{})
		}
		v.number = c.fixed(s.size)
	}
	return v
}

func (v value) exists() bool { return v.form != 0 }

// constant is false for a value that is missing, or is computed as the program runs.
func (v value) constant() (int, bool) {
	switch v.form {
	case formData1, formData2, formData4, formData8, formSdata, formUdata, formImplicitConst:
		return v.number, true
	}
	return 0, false
}
