// The Cortex-M4's system control space: SysTick and the interrupt controller. Interrupts do not nest.
#include "chip.h"

#define SYSTEM_CONTROL_START 0xe000e000
#define SYSTICK_INTERRUPT (-1)

enum {
  SYST_CSR = 0x10,
  SYST_RVR = 0x14,
  SYST_CVR = 0x18,
  NVIC_ISER = 0x100,
  NVIC_ISPR = 0x200,
  NVIC_IABR = 0x300,
  NVIC_IPR = 0x400,
  AIRCR = 0xd0c,
};
enum { CSR_ENABLE_AND_TICKINT = 3, AIRCR_SYSRESETREQ = 4 };
// Bits of an address among the registers that set and clear the enabled and the pending interrupts.
enum { SECOND_WORD = 0x04, LATER_WORDS = 0x78, CLEARS = 0x80 };

u64 nextCheck;

static u32 registers[0x400];
static u64 enabled, pending, tickStart, tickDue = NEVER;
static bool tickIsPending;

static u32 tickPeriod(void) { return registers[SYST_RVR / 4] + 1; }

void raiseInterrupt(int number) {
  pending |= 1ull << number;
  nextCheck = 0;
}

bool interruptIsPending(void) { return tickIsPending || (pending & enabled); }

int takePendingInterrupt(void) {
  if (tickIsPending) {
    tickIsPending = false;
    return SYSTICK_INTERRUPT;
  }
  int number = __builtin_ctzll(pending & enabled);
  pending &= ~(1ull << number);
  return number;
}

void setPriority(int number, u8 priority) { ((u8 *)registers)[NVIC_IPR + number] = priority; }

void runTimers(u64 latest) {
  for (; tickDue <= cycles; tickDue += tickPeriod()) tickIsPending = true;
  u64 due = chip->runTimers();
  if (tickDue < due) due = tickDue;
  nextCheck = due < latest ? due : latest;
}

// The set of interrupts that this address reaches, if any.
static u64 *interruptSetAt(u32 address) {
  if (address < NVIC_ISER || address >= NVIC_IABR) return NULL;
  return address < NVIC_ISPR ? &enabled : &pending;
}

static u64 readControl(uc_engine *engine, u64 address, unsigned size, void *data) {
  if (address == SYST_CVR) return tickPeriod() - 1 - (cycles - tickStart) % tickPeriod();
  u64 *set = interruptSetAt(address);
  if (set) return address & LATER_WORDS ? 0 : (u32)(*set >> (address & SECOND_WORD) * 8);
  return registers[address / 4] >> address % 4 * 8;
}

static void writeControl(uc_engine *engine, u64 address, unsigned size, u64 value, void *data) {
  u64 *set = interruptSetAt(address);
  if (set) {
    if (address & LATER_WORDS) return;
    u64 bits = value << (address & SECOND_WORD) * 8;
    *set = address & CLEARS ? *set & ~bits : *set | bits;
    nextCheck = 0;
    return;
  }
  memcpy((u8 *)registers + address, &value, size);
  if (address == SYST_CSR || address == SYST_CVR) {
    bool interrupts = (registers[SYST_CSR / 4] & CSR_ENABLE_AND_TICKINT) == CSR_ENABLE_AND_TICKINT;
    tickStart = cycles;
    tickDue = interrupts ? cycles + tickPeriod() : NEVER;
    nextCheck = 0;
  }
  if (address == AIRCR && value & AIRCR_SYSRESETREQ)
    fail("the firmware reset the chip at %x", cpuRegister(UC_ARM_REG_PC));
}

void mapSystemControl(void) {
  uc_mmio_map(unicorn, SYSTEM_CONTROL_START, sizeof registers, readControl, NULL, writeControl, NULL);
}
