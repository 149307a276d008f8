// What the parts of the emulator share. docs/chip.md says how they fit together.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicorn/unicorn.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;

#define NEVER UINT64_MAX
#define FLASH_BYTES 0x80000
#define RAM_START 0x20000000
#define PERIPHERALS_START 0x40000000
#define PERIPHERALS_BYTES 0x80000
#define READ_WRITE (UC_PROT_READ | UC_PROT_WRITE)
#define UNTOUCHED 0xa5 // What RAM holds at power-on.

// A microcontroller. A peripheral's address is its offset from PERIPHERALS_START.
typedef struct {
  double hertz;
  u32 ramBytes;
  u32 cacheLines; // Of 16 bytes, in front of the flash.
  void (*map)(void);
  u32 (*read)(u32 address);
  void (*write)(u32 address, u32 value);
  void (*setPin)(int pin, bool level);
  u64 (*runTimers)(void); // Fires those that are due, and returns the cycle of the next.
  void (*afterInterrupt)(int number);
  void (*supervisorCall)(u8 number);
} Chip;

extern const Chip STM32F401, NRF52832;

// main.c
extern const Chip *chip;
u32 setting(const char *name);
_Noreturn void fail(const char *format, ...);

// memory.c
extern u8 *flash, *ram;
extern u32 peripherals[];
#define REGISTER(address) peripherals[(address) / 4]
void mapMemory(const char *flashFile);
void saveFlash(const char *file);
u8 *memoryAt(u32 address);
void erasePage(u32 address, u32 size);
void reportWrites(u32 from, u32 to);

// cpu.c
extern uc_engine *unicorn;
extern bool asleep, inInterrupt;
u32 cpuRegister(int id);
void setCpuRegister(int id, u32 value);
void openCpu(const char *flashFile);
void runFor(double ms);
void waitForEvent(void);
void callUncounted(u32 function);
bool interruptWithBytes(u32 function, u32 first, const u8 *bytes, u32 count);

// interrupts.c
extern u64 nextCheck; // The cycle at which timers and interrupts are next looked at.
void mapSystemControl(void);
void setPriority(int number, u8 priority);
void raiseInterrupt(int number);
bool interruptIsPending(void);
int takePendingInterrupt(void);
void runTimers(u64 latest);

// timing.c
extern u64 cycles, instructions;
void countBlock(u32 address, u32 size);
void countAsFallThrough(u32 address);
void waitUntil(u64 cycle);
double toMs(u64 cycle);
void reportProfile(void);
u32 scriptAddress(void);

// bus.c
void sendSpiByte(bool isData, u8 byte, u64 cycle);
void sendI2cByte(u8 byte, u64 cycle);
void endSpiBurst(void);
void endI2cTransfer(void);

// espruino.c
void watchEspruino(void);
bool probeWantsStop(u32 address);
void measureLiveBlocks(void);
void reportMemory(void);
void typeIntoConsole(const char *hex);
