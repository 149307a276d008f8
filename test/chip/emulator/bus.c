// Gathers the display's bytes into bursts, and reports each with the times of its first and last byte.
#include "chip.h"

static u8 bytes[1 << 18];
static u32 count;
static const char *kind;
static u64 firstCycle, lastCycle;

static const char COMMAND[] = "command", DATA[] = "data", I2C[] = "i2c";

static void report(void) {
  if (!count) return;
  printf("bus %s %.3f %.3f ", kind, toMs(firstCycle), toMs(lastCycle));
  for (u32 index = 0; index < count; index++) {
    putchar_unlocked("0123456789abcdef"[bytes[index] >> 4]);
    putchar_unlocked("0123456789abcdef"[bytes[index] & 15]);
  }
  putchar_unlocked('\n');
  count = 0;
}

static void send(const char *newKind, u8 byte, u64 cycle) {
  if (newKind != kind || count == sizeof bytes) report();
  if (!count) firstCycle = cycle;
  kind = newKind;
  lastCycle = cycle;
  bytes[count++] = byte;
}

void sendSpiByte(bool isData, u8 byte, u64 cycle) { send(isData ? DATA : COMMAND, byte, cycle); }

void sendI2cByte(u8 byte, u64 cycle) { send(I2C, byte, cycle); }

void endSpiBurst(void) {
  if (kind != I2C) report();
}

void endI2cTransfer(void) { report(); }
