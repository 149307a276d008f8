// The model of time. Costs follow the Cortex-M4 Technical Reference Manual, with a cache in front of the flash.
#include "chip.h"

#define TAKEN_BRANCH_CYCLES 2 // Besides the one that every instruction takes.
#define CACHE_MISS_CYCLES 2
#define CACHE_LINE_BYTES 16
#define FIRST_WIDE_OPCODE 0xe800

u64 cycles, instructions;

// By half-word of flash: the run of instructions that starts there, and the cycles spent in it.
static struct {
  u16 size, instructions, cycles;
  u64 spent;
} blocks[FLASH_BYTES / 2];
// The cache drops its oldest line. Each line remembers which miss fetched it.
static u32 fetchedAt[FLASH_BYTES / CACHE_LINE_BYTES], misses = 1000;
static u32 lastBlockEnd;

double toMs(u64 cycle) { return cycle * 1000.0 / chip->hertz; }

// Sleep, or a polling loop that need not be run.
void waitUntil(u64 cycle) {
  if (cycle > cycles) cycles = cycle;
}

static int wideCycles(u16 first, u16 second) {
  if ((first & 0xfe40) == 0xe800) return 1 + __builtin_popcount(second); // LDM, STM
  if ((first & 0xfe40) == 0xe840) return 3;                              // LDRD, STRD, table branches
  if ((first & 0xffd0) == 0xfb90) return 6;                              // SDIV, UDIV
  if ((first & 0xfe00) == 0xec00) return 2;                              // The FPU's loads and stores
  return 1;
}

static int narrowCycles(u16 opcode) {
  if ((opcode & 0xf600) == 0xb400) return 1 + __builtin_popcount(opcode & 0x1ff); // PUSH, POP
  if ((opcode & 0xf000) == 0xc000) return 1 + __builtin_popcount(opcode & 0xff);  // LDM, STM
  return 1;
}

static bool isSingleLoad(u16 opcode) {
  if (opcode >= FIRST_WIDE_OPCODE) return (opcode & 0xfe10) == 0xf810;
  bool fromLiteral = (opcode & 0xf800) == 0x4800;
  bool byRegister = opcode >= 0x5600 && opcode < 0x6000;
  bool byImmediate = opcode >= 0x6000 && opcode < 0xa000 && opcode & 0x800;
  return fromLiteral || byRegister || byImmediate;
}

// A load takes two cycles, or one if it follows another.
static void decode(u32 address, u32 size) {
  int count = 0, cost = 0;
  bool afterLoad = false;
  for (u16 *code = (u16 *)(flash + address), *end = code + size / 2; code < end; count++) {
    bool wide = *code >= FIRST_WIDE_OPCODE, load = isSingleLoad(*code);
    cost += (wide ? wideCycles(code[0], code[1]) : narrowCycles(*code)) + (load && !afterLoad);
    afterLoad = load;
    code += wide ? 2 : 1;
  }
  blocks[address / 2].size = size;
  blocks[address / 2].instructions = count;
  blocks[address / 2].cycles = cost;
}

void countAsFallThrough(u32 address) { lastBlockEnd = address; }

void countBlock(u32 address, u32 size) {
  __auto_type block = &blocks[address / 2];
  if (block->size != size) decode(address, size);
  u32 cost = block->cycles + (address != lastBlockEnd) * TAKEN_BRANCH_CYCLES;
  lastBlockEnd = address + size;
  for (u32 line = address / CACHE_LINE_BYTES; line <= (lastBlockEnd - 1) / CACHE_LINE_BYTES; line++) {
    if (misses - fetchedAt[line] < chip->cacheLines) continue;
    fetchedAt[line] = ++misses;
    cost += CACHE_MISS_CYCLES;
  }
  instructions += block->instructions;
  cycles += cost;
  block->spent += cost;
  blocks[scriptAddress() / 2].spent += cost;
}

// The cycles of each block since the last report. Each cycle is there twice: also at its script's place in Storage.
void reportProfile(void) {
  for (u32 index = 0; index < FLASH_BYTES / 2; index++) {
    if (!blocks[index].spent) continue;
    printf("spent %u %llu\n", index * 2, (unsigned long long)blocks[index].spent);
    blocks[index].spent = 0;
  }
}
