// The Cortex-M4: running, sleeping, and entering interrupt handlers, which Unicorn leaves to its user.
#include "chip.h"

// Handlers return to this address. It is in the bootloader's flash, which the image leaves empty.
#define RETURN_ADDRESS 0x100
#define BRANCH_TO_SELF 0xe7fe
#define NO_END_ADDRESS 0xfffffff0
#define XPSR_IT_BITS 0x0600fc00
#define SUPERVISOR_CALL 2
#define FIRST_INTERRUPT_VECTOR 16
#define EXCEPTION_FRAME_BYTES 104 // With the FPU's registers.
#define ENTRY_AND_EXIT_CYCLES 24

uc_engine *unicorn;
bool asleep, inInterrupt;

static enum { SLEPT, RETURNED, PAUSED, PROBED } stopReason;
static u32 vectorTable, pc, stoppedAt;
static u64 runEnd, wokeAt, instructionsAtWake;
static bool eventIsSet, uncounted;

u32 cpuRegister(int id) {
  u32 value;
  uc_reg_read(unicorn, id, &value);
  return value;
}

void setCpuRegister(int id, u32 value) { uc_reg_write(unicorn, id, &value); }

static u32 vector(int index) { return *(u32 *)memoryAt(vectorTable + 4 * index); }

static void stop(int reason, u32 address) {
  stopReason = reason;
  stoppedAt = address;
  uc_emu_stop(unicorn);
}

static bool isMasked(void) { return cpuRegister(UC_ARM_REG_PRIMASK) || cpuRegister(UC_ARM_REG_BASEPRI); }

static bool canInterrupt(void) { return !inInterrupt && interruptIsPending() && !isMasked(); }

// Unicorn cannot go on from the middle of an IT block.
static bool shouldPause(void) {
  runTimers(runEnd);
  if (interruptIsPending()) nextCheck = 0;
  return (cycles >= runEnd || canInterrupt()) && !(cpuRegister(UC_ARM_REG_XPSR) & XPSR_IT_BITS);
}

static void beforeBlock(uc_engine *engine, u64 address, u32 size, void *data) {
  if (address == RETURN_ADDRESS) return stop(RETURNED, address);
  if (uncounted) return;
  if (cycles >= nextCheck && !inInterrupt && shouldPause()) {
    countAsFallThrough(address);
    return stop(PAUSED, address);
  }
  if (address >= FLASH_BYTES) fail("code runs outside flash, at %x", (u32)address);
  if (probeWantsStop(address)) return stop(PROBED, address);
  countBlock(address, size);
}

static void onException(uc_engine *engine, u32 number, void *data) {
  u32 address = cpuRegister(UC_ARM_REG_PC);
  if (number != SUPERVISOR_CALL || !chip->supervisorCall) fail("CPU exception %u at %x", number, address);
  chip->supervisorCall(*memoryAt(address - 2));
}

// Returns where to go on. Unicorn stops by itself at a WFI.
static u32 runFrom(u32 address) {
  stopReason = SLEPT;
  uc_err error = uc_emu_start(unicorn, address | 1, NO_END_ADDRESS, 0, 0);
  if (error) fail("%s at %x", uc_strerror(error), cpuRegister(UC_ARM_REG_PC));
  return stopReason == SLEPT ? cpuRegister(UC_ARM_REG_PC) : stoppedAt;
}

// Runs a function below the current stack frame, and puts every register back.
static void call(u32 function) {
  static uc_context *saved;
  if (!saved) uc_context_alloc(unicorn, &saved);
  uc_context_save(unicorn, saved);
  u32 frame = (cpuRegister(UC_ARM_REG_SP) - EXCEPTION_FRAME_BYTES) & ~7;
  memset(memoryAt(frame), 0, EXCEPTION_FRAME_BYTES);
  setCpuRegister(UC_ARM_REG_SP, frame);
  setCpuRegister(UC_ARM_REG_LR, RETURN_ADDRESS | 1);
  runFrom(function);
  uc_context_restore(unicorn, saved);
}

void callUncounted(u32 function) {
  uncounted = true;
  call(function);
  uncounted = false;
}

static void takeInterrupts(void) {
  while (canInterrupt()) {
    int number = takePendingInterrupt();
    inInterrupt = true;
    cycles += ENTRY_AND_EXIT_CYCLES;
    call(vector(FIRST_INTERRUPT_VECTOR + number));
    inInterrupt = false;
    eventIsSet = true;
    if (chip->afterInterrupt) chip->afterInterrupt(number);
  }
}

// As WFE: it does not sleep if there has been an interrupt since the last one.
void waitForEvent(void) {
  if (!eventIsSet) stop(SLEPT, 0);
  eventIsSet = false;
}

static void wake(void) {
  asleep = false;
  wokeAt = cycles;
  instructionsAtWake = instructions;
  takeInterrupts();
  eventIsSet = false;
}

// Between runs: calls function(first, bytes, count) as a handler would. Returns false if interrupts are masked.
bool interruptWithBytes(u32 function, u32 first, const u8 *bytes, u32 count) {
  static uc_context *saved;
  if (isMasked()) return false;
  if (!saved) uc_context_alloc(unicorn, &saved);
  uc_context_save(unicorn, saved);
  u32 copy = (cpuRegister(UC_ARM_REG_SP) - count) & ~7;
  memcpy(memoryAt(copy), bytes, count);
  setCpuRegister(UC_ARM_REG_SP, copy);
  setCpuRegister(UC_ARM_REG_R0, first);
  setCpuRegister(UC_ARM_REG_R1, copy);
  setCpuRegister(UC_ARM_REG_R2, count);
  inInterrupt = true;
  call(function);
  inInterrupt = false;
  uc_context_restore(unicorn, saved);
  eventIsSet = true;
  if (asleep) wake();
  return true;
}

static void runUntilStopped(void) {
  takeInterrupts();
  nextCheck = 0;
  for (pc = runFrom(pc); stopReason == PROBED; pc = runFrom(pc)) measureLiveBlocks();
  if (stopReason != SLEPT) return;
  asleep = true;
  endSpiBurst();
  printf("awake %.3f %.3f %llu\n", toMs(wokeAt), toMs(cycles),
         (unsigned long long)(instructions - instructionsAtWake));
}

void runFor(double ms) {
  runEnd = cycles + ms * chip->hertz / 1000;
  while (cycles < runEnd) {
    runTimers(runEnd);
    if (asleep && interruptIsPending()) wake();
    if (asleep) waitUntil(nextCheck);
    else runUntilStopped();
  }
  endSpiBurst();
}

void openCpu(const char *flashFile) {
  uc_err error = uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &unicorn);
  if (error) fail("%s", uc_strerror(error));
  uc_ctl_set_cpu_model(unicorn, UC_CPU_ARM_CORTEX_M4);
  mapMemory(flashFile);
  mapSystemControl();
  chip->map();
  *(u16 *)memoryAt(RETURN_ADDRESS) = BRANCH_TO_SELF;
  uc_hook hook;
  uc_hook_add(unicorn, &hook, UC_HOOK_BLOCK, beforeBlock, NULL, 1, 0);
  uc_hook_add(unicorn, &hook, UC_HOOK_INTR, onException, NULL, 1, 0);
  vectorTable = setting("LOAD_ADDRESS");
  setCpuRegister(UC_ARM_REG_SP, vector(0));
  pc = vector(1);
}
