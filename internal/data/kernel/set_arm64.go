package kernel

// vectorSets is NEON, which every arm64 CPU has.
func vectorSets() []*set { return []*set{neonSet()} }
