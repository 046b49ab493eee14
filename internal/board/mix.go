package board

// Mix folds the set into a hash, with the finaliser of SplitMix64.
func (b Bits) Mix(hash uint64) uint64 {
	hash = (hash ^ uint64(b)) + 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>30) * 0xbf58476d1ce4e5b9
	hash = (hash ^ hash>>27) * 0x94d049bb133111eb
	return hash ^ hash>>31
}

// Mix folds the set into a hash.
func (s Set) Mix(hash uint64) uint64 { return s.high.Mix(s.middle.Mix(s.low.Mix(hash))) }
