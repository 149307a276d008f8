// Pixl.js's nRF52832, with no radio. Names are those of its product specification and of the S132 SoftDevice.
#include "chip.h"

enum {
  CLOCK_HFCLKSTARTED = 0x100, CLOCK_LFCLKSTARTED = 0x104,
  UART_EVENTS_TXDRDY = 0x211c, UART_INTENSET = 0x2304, UART_TXD = 0x251c,
  GPIOTE_EVENTS_PORT = 0x617c, GPIOTE_INTENSET = 0x6304,
  RTC0_COUNTER = 0xb504,
  RTC1_START = 0x11000, RTC1_STOP = 0x11004, RTC1_CLEAR = 0x11008, RTC1_EVENTS_COMPARE0 = 0x11140,
  RTC1_INTENSET = 0x11304, RTC1_COUNTER = 0x11504, RTC1_CC0 = 0x11540,
  NVMC_READY = 0x1e400,
  // Within any peripheral.
  INTENSET = 0x304, INTENCLR = 0x308, PERIPHERAL_BYTES = 0x1000,
  GPIO_OUT = 0x504, GPIO_OUTSET = 0x508, GPIO_OUTCLR = 0x50c, GPIO_IN = 0x510, GPIO_PIN_CNF = 0x700,
  // From the start of the factory's information, which the user's follows.
  FICR_CODEPAGESIZE = 0x10, FICR_CODESIZE = 0x14, UICR_BOOTLOADER_ADDRESS = 0x1014,
};
enum { UART_IRQ = 2, GPIOTE_IRQ = 6, RTC1_IRQ = 17, SWI2_IRQ = 22 };
enum { UART_TXDRDY = 0x80, RTC_COMPARE0 = 0x10000, RTC_MASK = 0xffffff, SENSE_HIGH = 2 };
enum {
  SD_FLASH_PAGE_ERASE = 0x28, SD_FLASH_WRITE = 0x29, SD_RAND_BYTES_AVAILABLE = 0x2f, SD_RAND_VECTOR_GET = 0x30,
  SD_APP_EVT_WAIT = 0x3e, SD_EVT_GET = 0x48, SD_BLE_EVT_GET = 0x61,
};
enum { NRF_SUCCESS = 0, NRF_ERROR_NOT_FOUND = 5, NRF_EVT_FLASH_OPERATION_SUCCESS = 2 };
// Espruino drives the LCD's pins from software.
enum { LCD_CS = 1 << 12, LCD_DC = 1 << 13, LCD_SCK = 1 << 14, LCD_MOSI = 1 << 15 };
enum { FIRST_BUTTON = 21, LAST_BUTTON = 24, CONSOLE_RX = 25 };

#define FICR 0x10000000
#define GPIO 0x50000000
#define TRACE_UNITS 0xe0000000
#define ROM_TABLE 0xf0000000
#define BOOTLOADER 0x78000
#define LOW_FREQUENCY 32768.0
#define PAGE_BYTES 4096
#define PAGE_ERASE_SECONDS 0.085
#define WORD_WRITE_SECONDS 68e-6
// Far less than at 9600 baud, since the firmware spins while its queue is full.
#define UART_BYTE_CYCLES 500
#define PIN_REGISTER(offset) gpio[(offset) / 4]

static u32 gpio[0x10000];
static u32 inputs = 0xf << FIRST_BUTTON;
static u64 rtcStart, rtcDue = NEVER, uartDue = NEVER;
static u32 rtcHeld, flashEvents;
static bool rtcRuns;

static u64 ticks(void) { return cycles * LOW_FREQUENCY / chip->hertz; }

static u32 rtcCounter(void) { return (rtcRuns ? ticks() - rtcStart : rtcHeld) & RTC_MASK; }

static void controlRtc(u32 address) {
  if (address == RTC1_START && !rtcRuns) {
    rtcStart = ticks() - rtcHeld;
    rtcRuns = true;
  } else if (address == RTC1_STOP) {
    rtcHeld = rtcCounter();
    rtcRuns = false;
  } else if (address == RTC1_CLEAR) {
    rtcHeld = 0;
    rtcStart = ticks();
  }
  u32 ahead = ((REGISTER(RTC1_CC0) - rtcCounter() - 1) & RTC_MASK) + 1;
  rtcDue = rtcRuns ? (u64)((ticks() + ahead) * chip->hertz / LOW_FREQUENCY) + 1 : NEVER;
  nextCheck = 0;
}

static u64 runRtc(void) {
  if (cycles < rtcDue) return rtcDue;
  REGISTER(RTC1_EVENTS_COMPARE0) = 1;
  if (REGISTER(RTC1_INTENSET) & RTC_COMPARE0) raiseInterrupt(RTC1_IRQ);
  return rtcDue = NEVER;
}

static u64 runUart(void) {
  if (cycles < uartDue) return uartDue;
  REGISTER(UART_EVENTS_TXDRDY) = 1;
  if (REGISTER(UART_INTENSET) & UART_TXDRDY) raiseInterrupt(UART_IRQ);
  return uartDue = NEVER;
}

static u64 runRtcAndUart(void) {
  u64 rtc = runRtc(), uart = runUart();
  return rtc < uart ? rtc : uart;
}

static u32 readRegister(u32 address) {
  switch (address) {
  case CLOCK_HFCLKSTARTED: case CLOCK_LFCLKSTARTED: case NVMC_READY: return 1;
  case RTC0_COUNTER: return ticks() & RTC_MASK;
  case RTC1_COUNTER: return rtcCounter();
  default: return REGISTER(address % PERIPHERAL_BYTES == INTENCLR ? address - INTENCLR + INTENSET : address);
  }
}

static void writeRegister(u32 address, u32 value) {
  u32 offset = address % PERIPHERAL_BYTES, peripheral = address - offset;
  if (offset == INTENSET) REGISTER(address) |= value;
  else if (offset == INTENCLR) REGISTER(peripheral + INTENSET) &= ~value;
  else {
    REGISTER(address) = value;
    if (peripheral == RTC1_START) controlRtc(address);
    if (address == UART_TXD) {
      uartDue = cycles + UART_BYTE_CYCLES;
      nextCheck = 0;
    }
  }
}

// The port's event comes when any button reaches the level that it is set to sense, if none had before.
static void senseButtons(void) {
  static bool detected;
  bool any = false;
  for (int pin = FIRST_BUTTON; pin <= LAST_BUTTON; pin++) {
    u32 sense = PIN_REGISTER(GPIO_PIN_CNF + 4 * pin) >> 16 & 3;
    if (sense && (sense == SENSE_HIGH) == (inputs >> pin & 1)) any = true;
  }
  if (any && !detected) {
    REGISTER(GPIOTE_EVENTS_PORT) = 1;
    if (REGISTER(GPIOTE_INTENSET) >> 31) raiseInterrupt(GPIOTE_IRQ);
  }
  detected = any;
}

static void setPin(int pin, bool level) {
  inputs = (inputs & ~(1 << pin)) | level << pin;
  senseButtons();
}

static void shiftToLcd(u32 pins, u32 before) {
  static int bits;
  static u8 byte;
  if (pins & LCD_CS) bits = 0;
  else if (pins & ~before & LCD_SCK) {
    byte = byte << 1 | !!(pins & LCD_MOSI);
    bits = (bits + 1) % 8;
    if (!bits) sendSpiByte(pins & LCD_DC, byte, cycles);
  }
}

static u64 readGpio(uc_engine *engine, u64 offset, unsigned size, void *data) {
  return offset == GPIO_IN ? inputs | PIN_REGISTER(GPIO_OUT) : PIN_REGISTER(offset);
}

static void writeGpio(uc_engine *engine, u64 offset, unsigned size, u64 value, void *data) {
  u32 before = PIN_REGISTER(GPIO_OUT);
  PIN_REGISTER(offset) = value;
  if (offset == GPIO_OUTSET) PIN_REGISTER(GPIO_OUT) |= value;
  if (offset == GPIO_OUTCLR) PIN_REGISTER(GPIO_OUT) &= ~value;
  if (offset >= GPIO_PIN_CNF) senseButtons();
  shiftToLcd(PIN_REGISTER(GPIO_OUT), before);
}

static void finishFlashOperation(double seconds) {
  waitUntil(cycles + chip->hertz * seconds);
  flashEvents++;
  raiseInterrupt(SWI2_IRQ);
}

// Stands in for the SoftDevice. A call that is not listed succeeds and does nothing.
static void callSoftDevice(u8 number) {
  u32 first = cpuRegister(UC_ARM_REG_R0), second = cpuRegister(UC_ARM_REG_R1), third = cpuRegister(UC_ARM_REG_R2);
  u32 result = NRF_SUCCESS;
  switch (number) {
  case SD_FLASH_PAGE_ERASE:
    erasePage(first * PAGE_BYTES, PAGE_BYTES);
    finishFlashOperation(PAGE_ERASE_SECONDS);
    break;
  case SD_FLASH_WRITE:
    for (u32 at = 0; at < third * 4; at++) flash[first + at] &= memoryAt(second)[at];
    reportWrites(first, first + third * 4);
    finishFlashOperation(WORD_WRITE_SECONDS * third);
    break;
  case SD_RAND_BYTES_AVAILABLE: *memoryAt(first) = 32; break;
  case SD_RAND_VECTOR_GET: while (second--) memoryAt(first)[second] = rand(); break;
  case SD_APP_EVT_WAIT: waitForEvent(); break;
  case SD_EVT_GET:
    if (flashEvents) {
      flashEvents--;
      *(u32 *)memoryAt(first) = NRF_EVT_FLASH_OPERATION_SUCCESS;
    } else result = NRF_ERROR_NOT_FOUND;
    break;
  case SD_BLE_EVT_GET: result = NRF_ERROR_NOT_FOUND; break;
  }
  setCpuRegister(UC_ARM_REG_R0, result);
}

static void map(void) {
  static u32 information[0x800] __attribute__((aligned(4096)));
  memset(information, 0xff, sizeof information);
  information[FICR_CODEPAGESIZE / 4] = PAGE_BYTES;
  information[FICR_CODESIZE / 4] = FLASH_BYTES / PAGE_BYTES;
  information[UICR_BOOTLOADER_ADDRESS / 4] = BOOTLOADER;
  uc_mem_map_ptr(unicorn, FICR, sizeof information, READ_WRITE, information);
  uc_mem_map(unicorn, TRACE_UNITS, 0x2000, READ_WRITE);
  uc_mem_map(unicorn, ROM_TABLE, 0x1000, READ_WRITE);
  uc_mmio_map(unicorn, GPIO, sizeof gpio, readGpio, NULL, writeGpio, NULL);
  inputs |= setting("HAS_ADAPTER") << CONSOLE_RX;
  // The SoftDevice sets this, and the firmware reboots if it is not set.
  setPriority(SWI2_IRQ, 0xc0);
}

const Chip NRF52832 = {
    .hertz = 64e6,
    .ramBytes = 0x10000,
    .cacheLines = 128,
    .map = map,
    .read = readRegister,
    .write = writeRegister,
    .setPin = setPin,
    .runTimers = runRtcAndUart,
    .supervisorCall = callSoftDevice,
};
