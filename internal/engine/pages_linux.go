package engine

import (
	"syscall"
	"unsafe"
)

// preferLargePages spares a long search thousands of page faults. The first part of the table is
// left alone, since clearing one large page takes as long as a whole short search.
func preferLargePages(memory []bucket) {
	const spared = 2 * bucketsInMiB
	if len(memory) > spared {
		rest := memory[spared:]
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(&rest[0])), uintptr(len(rest))*unsafe.Sizeof(rest[0]))
		_ = syscall.Madvise(bytes, syscall.MADV_HUGEPAGE) // only advice
	}
}
