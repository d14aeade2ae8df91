package kernel

func vectorSets() []*set { return nil }
