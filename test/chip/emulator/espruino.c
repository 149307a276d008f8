// Looks into the running interpreter through its symbols: exceptions, the console, the piezo, free blocks and the stack.
#include "chip.h"

#define BLOCK_BYTES 13
#define NEXT_SIBLING_OFFSET 4 // Which links the free blocks.
#define LAST_TOKEN_OFFSET 8    // In JsLex, as is the next.
#define SOURCE_TEXT_OFFSET 104
#define ALLOCATIONS_PER_SAMPLE 16
// A collection is slow, so it is tried only when it could lower the least by more than this.
#define TOLERANCE_BLOCKS 4
#define PACKET_BYTES 64
#define INPUT_QUEUE_BYTES 1024
// Less than the level at which either board sends XOFF.
#define MOST_QUEUED_BYTES 256

enum { NO_PROBE, EXCEPTION, TRANSMIT, TONE, COLLECTION, ALLOCATION };

static u8 probes[FLASH_BYTES / 2];
static u32 blocksStart, firstFree, referenceMask, memoryIsBusy, errorFlags, collector, stackEnd, lexer;
static u32 leastFree = UINT16_MAX, knownGarbage;

void watchEspruino(void) {
  blocksStart = setting("jsVars");
  firstFree = setting("jsVarFirstEmpty");
  memoryIsBusy = setting("isMemoryBusy");
  errorFlags = setting("jsErrorFlags");
  collector = setting("jsvGarbageCollect");
  referenceMask = setting("REFERENCE_MASK");
  lexer = setting("lex");
  stackEnd = setting("STACK_END");
  probes[setting("jsExceptionHere") / 2] = EXCEPTION;
  probes[setting("jshTransmit") / 2] = TRANSMIT;
  probes[setting("jswrap_io_analogWrite") / 2] = probes[setting("jswrap_io_digitalWrite") / 2] = TONE;
  probes[setting("jsvNewWithFlags") / 2] = ALLOCATION;
  probes[collector / 2] = COLLECTION;
}

// Where in flash the token that the interpreter read last is, or 0 if it is running no script from there.
u32 scriptAddress(void) {
  u32 state = *(u32 *)memoryAt(lexer);
  if (state - RAM_START >= chip->ramBytes) return 0;
  u32 text = *(u32 *)memoryAt(state + SOURCE_TEXT_OFFSET);
  return text && text < RAM_START ? (text + *(u32 *)memoryAt(state + LAST_TOKEN_OFFSET)) % FLASH_BYTES : 0;
}

static u32 freeBlocks(void) {
  u8 *blocks = memoryAt(blocksStart);
  u32 count = 0;
  for (u32 block = *(u16 *)memoryAt(firstFree); block && count <= referenceMask; count++)
    block = *(u16 *)(blocks + (block - 1) * BLOCK_BYTES + NEXT_SIBLING_OFFSET) & referenceMask;
  return count;
}

// Espruino may collect at any allocation, so that is a safe place to try it.
static bool mayBeNewLeast(void) {
  static u32 allocations;
  if (++allocations % ALLOCATIONS_PER_SAMPLE || inInterrupt || *memoryAt(memoryIsBusy)) return false;
  return freeBlocks() + knownGarbage + TOLERANCE_BLOCKS < leastFree;
}

// Before each run of instructions. If it returns true, the CPU stops for `measureLiveBlocks`.
bool probeWantsStop(u32 address) {
  if (probes[address / 2] == NO_PROBE) return false;
  switch (probes[address / 2]) {
  case EXCEPTION: {
    const char *format = (char *)memoryAt(cpuRegister(UC_ARM_REG_R1));
    printf("exception %.*s\n", (int)strcspn(format, "\n"), format);
    break;
  }
  case TRANSMIT: printf("console %u\n", cpuRegister(UC_ARM_REG_R1) & 0xff); break;
  case TONE: printf("tone\n"); break;
  case COLLECTION: knownGarbage = 0; break;
  case ALLOCATION: return mayBeNewLeast();
  }
  return false;
}

// Runs Espruino's own collector, then puts RAM back, so that the program sees no change and loses no time.
void measureLiveBlocks(void) {
  u8 saved[chip->ramBytes];
  memcpy(saved, ram, sizeof saved);
  u32 before = freeBlocks();
  callUncounted(collector);
  u32 after = freeBlocks();
  memcpy(ram, saved, sizeof saved);
  knownGarbage = after - before;
  if (after < leastFree) leastFree = after;
}

// The least free blocks and untouched stack since power-on, and Espruino's error flags.
void reportMemory(void) {
  u32 untouched = 0;
  while (*(u32 *)memoryAt(stackEnd + untouched) == UNTOUCHED * 0x01010101u) untouched += 4;
  printf("memory %u %u %u\n", leastFree, untouched, *memoryAt(errorFlags));
}

static u32 queuedInput(void) {
  return (*(u16 *)memoryAt(setting("ioHead")) - *(u16 *)memoryAt(setting("ioTail"))) & (INPUT_QUEUE_BYTES - 1);
}

// Hands the console packets while its queue has room, as USB's handler does, and reports how many bytes it took.
void typeIntoConsole(const char *hex) {
  u32 taken = 0, device = *memoryAt(setting("consoleDevice"));
  while (queuedInput() < MOST_QUEUED_BYTES) {
    u8 packet[PACKET_BYTES];
    u32 count = 0;
    while (count < PACKET_BYTES && sscanf(hex + 2 * (taken + count), "%2hhx", packet + count) == 1) count++;
    if (!count || !interruptWithBytes(setting("jshPushIOCharEvents"), device, packet, count)) break;
    taken += count;
  }
  printf("typed %u\n", taken);
}
