package debuginfo

import (
	"cmp"
	"debug/dwarf"
	"slices"
	"strings"
	"sync"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
)

// unknownType stands for void, and for what is not described. Its size is 0.
var unknownType = &ctype.Type{Name: "void"}

// typeOf converts a type's entry. A type whose size is not fixed gets the size 0.
func (f *File) typeOf(e entry, depth int) *ctype.Type {
	if !e.exists() || !e.unit.isC() || depth > maxDepth {
		return unknownType
	}
	t, known := f.types[e.offset]
	if !known {
		f.types[e.offset] = unknownType // in case a damaged type contains itself
		t = f.convert(e, depth+1)
		f.types[e.offset] = t
	}
	return t
}

func (f *File) convert(e entry, depth int) *ctype.Type {
	size, _ := e.value(dwarf.AttrByteSize).constant()
	t := &ctype.Type{Name: nameOf(e), Size: max(size, 0)}
	switch e.tag() {
	case dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType, dwarf.TagAtomicType:
		return f.typeOf(e.typeEntry(), depth)
	case dwarf.TagTypedef:
		named := *f.typeOf(e.typeEntry(), depth)
		if strings.HasPrefix(t.Name, "_") { // the C++ library's own names help nobody
			return &named
		}
		if named.Name = t.Name; t.Name == "max_align_t" { // which only aligns other data
			return &ctype.Type{Name: t.Name, Size: named.Size}
		}
		return &named
	case dwarf.TagBaseType:
		return baseType(t, e.value(dwarf.AttrEncoding).number)
	case dwarf.TagEnumerationType:
		t.Kind = ctype.Integer
	case dwarf.TagPointerType, dwarf.TagReferenceType, dwarf.TagRvalueReferenceType:
		t.Kind, t.Size = ctype.Pointer, 8
		t.Target = sync.OnceValue(func() *ctype.Type {
			target := unknownType
			f.decode(func() { target = f.typeOf(e.typeEntry(), 0) })
			return target
		})
	case dwarf.TagArrayType:
		return f.arrayType(e, depth)
	case dwarf.TagStructType, dwarf.TagClassType:
		f.addFields(t, e, depth)
		if len(t.Fields) == 1 && t.Fields[0].Type.IsComplex() && t.Fields[0].Type.Size == t.Size && strings.Contains(t.Name, " complex<") {
			number := *t.Fields[0].Type
			number.Name = "std::complex<" + number.Elem.Name + ">"
			return &number
		}
	}
	return t
}

// The encodings of base types.
const (
	encodingBoolean      = 0x02
	encodingComplex      = 0x03
	encodingFloat        = 0x04
	encodingSigned       = 0x05
	encodingSignedChar   = 0x06
	encodingUnsigned     = 0x07
	encodingUnsignedChar = 0x08
	encodingUTF          = 0x10
)

var realNames = map[int]string{4: "float", 8: "double", 16: "long double"}

// baseType leaves Untyped what few programs give a datatype of its own, such as __int128 and _Float16.
func baseType(t *ctype.Type, encoding int) *ctype.Type {
	switch {
	case encoding == encodingFloat && t.Size == 16 && strings.Contains(strings.ToLower(t.Name), "float128"):
		t.Kind = ctype.KindOfQuad()
	case encoding == encodingComplex && t.Size == 32 && !strings.Contains(t.Name, "long double"): // clang names the two formats alike
	case encoding == encodingComplex && realNames[t.Size/2] != "":
		return ctype.ComplexOf(&ctype.Type{Kind: ctype.Real, Name: realNames[t.Size/2], Size: t.Size / 2})
	case encoding == encodingFloat && realNames[t.Size] != "" && !strings.Contains(t.Name, "128"):
		t.Kind = ctype.Real
	case t.Size > 8:
	case encoding == encodingSigned:
		t.Kind = ctype.Signed
	case encoding == encodingUnsigned:
		t.Kind = ctype.Unsigned
	case slices.Contains([]int{encodingBoolean, encodingSignedChar, encodingUnsignedChar, encodingUTF}, encoding):
		t.Kind = ctype.Integer
	}
	return t
}

func (f *File) arrayType(e entry, depth int) *ctype.Type {
	const attrGNUVector = 0x2107
	t := f.typeOf(e.typeEntry(), depth)
	for _, dimension := range slices.Backward(slices.Collect(e.children())) {
		n, ok := dimension.value(dwarf.AttrCount).constant()
		if last, bounded := dimension.value(dwarf.AttrUpperBound).constant(); bounded {
			n, ok = last+1, true
		}
		if !ok || n < 0 || float64(n)*float64(t.Size) > ctype.Unbounded {
			n = 0
		}
		t = ctype.ArrayOf(t, n)
	}
	if e.abbrev.has(attrGNUVector) { // a __m128i holds integers of any size
		return &ctype.Type{Name: t.Name, Size: t.Size}
	}
	return t
}

// addFields leaves out bit fields and virtual bases, which then count as padding.
func (f *File) addFields(t *ctype.Type, e entry, depth int) {
	t.Kind = ctype.Struct
	t.Container = strings.HasPrefix(t.Name, "std::vector") || t.Name == "std::string"
	for member := range e.children() {
		offset, placed := member.value(dwarf.AttrDataMemberLoc).constant()
		switch tag := member.tag(); {
		case tag == dwarf.TagTemplateTypeParameter && t.Container && t.Elem == nil:
			t.Elem = f.typeOf(member.typeEntry(), depth)
		case (tag == dwarf.TagMember || tag == dwarf.TagInheritance) && placed && !member.abbrev.has(dwarf.AttrBitSize):
			// An empty base shares its offset with a member.
			if inner := f.typeOf(member.typeEntry(), depth); inner.Size > 0 && (inner.Kind != ctype.Struct || len(inner.Fields) > 0) {
				t.Fields = append(t.Fields, ctype.Field{Name: member.name(), Offset: offset, Type: inner})
			}
		}
	}
	slices.SortStableFunc(t.Fields, func(a, b ctype.Field) int { return cmp.Compare(a.Offset, b.Offset) })
}

// shortNames are how programs write the types that gcc spells out.
var shortNames = strings.NewReplacer(
	"long long unsigned int", "unsigned long long", "long unsigned int", "unsigned long", "short unsigned int", "unsigned short",
	"long int", "long", "short int", "short")

// nameOf names a type without reading its members.
func nameOf(e entry) string {
	var stars strings.Builder
	for range maxDepth {
		switch e.tag() {
		case dwarf.TagPointerType:
			stars.WriteByte('*')
		case dwarf.TagReferenceType, dwarf.TagRvalueReferenceType:
			stars.WriteByte('&')
		case dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType, dwarf.TagAtomicType:
		default:
			return strings.TrimSpace(plainName(e) + " " + stars.String())
		}
		e = e.typeEntry()
	}
	panic(unsupported{})
}

func plainName(e entry) string {
	name := shortNames.Replace(e.name())
	switch elem, _, hasAllocator := strings.Cut(name, ", std::allocator<"); {
	case !e.exists():
		return "void"
	case hasAllocator && strings.HasPrefix(name, "vector<") && !strings.Contains(elem[len("vector<"):], "<"):
		return "std::" + elem + ">"
	case hasAllocator && strings.HasPrefix(name, "vector<"):
		return "std::vector"
	case strings.HasPrefix(name, "basic_string<char, std::char_traits<"):
		return "std::string"
	}
	keyword := map[dwarf.Tag]string{
		dwarf.TagStructType: "struct", dwarf.TagClassType: "class", dwarf.TagUnionType: "union",
		dwarf.TagEnumerationType: "enum", dwarf.TagArrayType: "array", dwarf.TagSubroutineType: "function",
	}[e.tag()]
	return strings.TrimSpace(keyword + " " + name)
}
