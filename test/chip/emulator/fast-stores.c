// Unicorn 2.0 searches for code to retranslate at every store, which takes most of its time. No code runs from
// RAM, so this stands in for the function that maps a page, and tells Unicorn that a RAM page needs no search.
// No count changes. A Unicorn that does not call the function through the dynamic linker is only slower.
#define _GNU_SOURCE
#include "chip.h"
#include <dlfcn.h>

void tlb_set_page_with_attrs_arm(void *cpu, u32 address, u64 physical, u32 attributes, int access, int mmu,
                                 u32 size) {
  static __typeof__(tlb_set_page_with_attrs_arm) *mapPage;
  static void (*markDirty)(void *cpu, u32 address);
  if (!mapPage) {
    mapPage = dlsym(RTLD_NEXT, "tlb_set_page_with_attrs_arm");
    markDirty = dlsym(RTLD_NEXT, "tlb_set_dirty_arm");
  }
  mapPage(cpu, address, physical, attributes, access, mmu, size);
  if (address - RAM_START < chip->ramBytes) markDirty(cpu, address);
}
