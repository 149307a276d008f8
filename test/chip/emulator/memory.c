// Flash, RAM, and the window through which the CPU reaches the peripherals.
#include "chip.h"

#define HOST_PAGE 4096

u8 *flash, *ram;
// The flash as it was when its changes were last reported.
static u8 reported[FLASH_BYTES];
u32 peripherals[PERIPHERALS_BYTES / 4];

u8 *memoryAt(u32 address) {
  return address >= RAM_START ? ram + (address - RAM_START) : flash + address % FLASH_BYTES;
}

// The chips' models deal in whole words.
static u64 readPeripheral(uc_engine *engine, u64 address, unsigned size, void *data) {
  return chip->read(address & ~3) >> address % 4 * 8;
}

static void writePeripheral(uc_engine *engine, u64 address, unsigned size, u64 value, void *data) {
  u32 word = REGISTER(address);
  memcpy((u8 *)&word + address % 4, &value, size);
  chip->write(address & ~3, word);
}

void mapMemory(const char *flashFile) {
  flash = aligned_alloc(HOST_PAGE, FLASH_BYTES);
  ram = aligned_alloc(HOST_PAGE, chip->ramBytes);
  memset(ram, UNTOUCHED, chip->ramBytes);
  FILE *file = fopen(flashFile, "rb");
  if (!file || !fread(flash, FLASH_BYTES, 1, file)) fail("%s cannot be read", flashFile);
  fclose(file);
  memcpy(reported, flash, FLASH_BYTES);
  uc_mem_map_ptr(unicorn, 0, FLASH_BYTES, UC_PROT_ALL, flash);
  uc_mem_map_ptr(unicorn, RAM_START, chip->ramBytes, READ_WRITE, ram);
  uc_mmio_map(unicorn, PERIPHERALS_START, PERIPHERALS_BYTES, readPeripheral, NULL, writePeripheral, NULL);
}

void saveFlash(const char *name) {
  FILE *file = fopen(name, "wb");
  if (!file || !fwrite(flash, FLASH_BYTES, 1, file) || fclose(file)) fail("%s cannot be written", name);
}

void erasePage(u32 address, u32 size) {
  memset(flash + address, 0xff, size);
  memset(reported + address, 0xff, size);
  printf("erased %u %u\n", address, size);
}

// The CPU may write to flash directly, so the words are found by comparing. A write only clears bits.
void reportWrites(u32 from, u32 to) {
  for (u32 page = from; page < to; page += HOST_PAGE) {
    u32 end = page + HOST_PAGE < to ? page + HOST_PAGE : to;
    if (!memcmp(flash + page, reported + page, end - page)) continue;
    for (u32 at = page; at < end; at += 4) {
      u32 before = *(u32 *)(reported + at), after = *(u32 *)(flash + at) &= before;
      if (after != before) printf("wrote %u %u\n", at, after);
    }
    memcpy(reported + page, flash + page, end - page);
  }
}
