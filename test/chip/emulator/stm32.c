// The Pico's STM32F401, on batteries. Names are those of its reference manual, RM0368.
#include "chip.h"

enum {
  TIM5_CR1 = 0xc00, TIM5_DIER = 0xc0c, TIM5_SR = 0xc10, TIM5_PSC = 0xc28, TIM5_ARR = 0xc2c,
  RTC_TR = 0x2800, RTC_DR = 0x2804, RTC_ISR = 0x280c, RTC_PRER = 0x2810, RTC_SSR = 0x2828,
  I2C3_CR1 = 0x5c00, I2C3_DR = 0x5c10, I2C3_SR1 = 0x5c14, I2C3_SR2 = 0x5c18, I2C3_CCR = 0x5c1c,
  USART1_SR = 0x11000, USART1_DR = 0x11004, USART1_CR1 = 0x1100c,
  ADC1_SR = 0x12000, ADC1_DR = 0x1204c,
  SPI1_CR1 = 0x13000, SPI1_SR = 0x13008, SPI1_DR = 0x1300c,
  SYSCFG_EXTICR1 = 0x13808,
  EXTI_IMR = 0x13c00, EXTI_RTSR = 0x13c08, EXTI_FTSR = 0x13c0c, EXTI_PR = 0x13c14,
  GPIOA = 0x20000, GPIOB = 0x20400, GPIOC = 0x20800, IDR = 0x10, ODR = 0x14, BSRR = 0x18,
  RCC_CR = 0x23800, RCC_CFGR = 0x23808, RCC_CSR = 0x23874,
  FLASH_SR = 0x23c0c, FLASH_CR = 0x23c10,
  OTG_FS_GRSTCTL = 0x10,
};
enum { EXTI0_IRQ = 6, EXTI9_5_IRQ = 23, USART1_IRQ = 37, EXTI15_10_IRQ = 40, TIM5_IRQ = 50 };
enum {
  TIM_CEN = 1, TIM_UPDATE = 1,
  RTC_READY = 0x27, RTC_INIT = 0x80, FIRST_OF_JANUARY = 0x2101,
  I2C_START = 0x100, I2C_STOP = 0x200, I2C_FAST = 0x8000,
  USART_TC_AND_TXE = 0xc0, USART_TXEIE = 0x80,
  ADC_EOC = 2,
  SPI_TXE = 2, SPI_BSY = 0x80,
  RCC_CLOCKS_ON = 0x15010001, RCC_SW = 3, RCC_SWS = 12, RCC_LSION = 1,
  FLASH_PG = 1, FLASH_SER = 2, FLASH_STRT = 0x10000,
};
// The display's pins in the stock profile: CS is A8, DC is B4 and RST is B13.
enum { CS_PIN = 1 << 8, DC_PIN = 1 << 4, RST_PIN = 1 << 13 };

#define FLASH_ALIAS 0x08000000
#define SYSTEM_MEMORY 0x1fff7000
#define BIT_BAND 0x42000000
#define OTG_FS 0x50000000
#define OTG_AHB_IDLE 0x80000000
#define SECTOR_BYTES 0x4000
#define SECTOR_ERASE_SECONDS 0.25
#define LARGE_SECTOR_ERASE_SECONDS 1.0
#define PROGRAM_SECONDS 16e-6
#define I2C_START_CYCLES 200
// Two reads of a status register this close are a polling loop.
#define POLL_INSTRUCTIONS 25

// By port. The buttons' pins are pulled up.
static u32 inputs[3] = {0x00e3, 0xc480, 0};
static u32 usb[0x10000];
static u64 timerDue = NEVER, spiFreeAt, spiDoneAt, i2cDoneAt;
static enum { IDLE, STARTED, ADDRESSED, SENDING } i2cState;

static u64 timerPeriod(void) { return (u64)(REGISTER(TIM5_PSC) + 1) * ((u64)REGISTER(TIM5_ARR) + 1); }

static u64 runTimer5(void) {
  if (cycles < timerDue) return timerDue;
  REGISTER(TIM5_SR) |= TIM_UPDATE;
  if (REGISTER(TIM5_DIER) & TIM_UPDATE) raiseInterrupt(TIM5_IRQ);
  return timerDue = cycles + timerPeriod();
}

static u32 bcd(u32 number) { return number / 10 * 16 + number % 10; }

static u32 readClock(u32 address) {
  u64 seconds = cycles / chip->hertz;
  if (address == RTC_TR) return bcd(seconds % 60) | bcd(seconds / 60 % 60) << 8 | bcd(seconds / 3600) << 16;
  u32 steps = (REGISTER(RTC_PRER) & 0x7fff) + 1;
  return steps - 1 - (u32)((cycles / chip->hertz - seconds) * steps);
}

static u32 readSpiStatus(void) {
  static u64 lastRead;
  if (instructions - lastRead < POLL_INSTRUCTIONS) waitUntil(cycles < spiFreeAt ? spiFreeAt : spiDoneAt);
  lastRead = instructions;
  return (cycles >= spiFreeAt ? SPI_TXE : 0) | (cycles < spiDoneAt ? SPI_BSY : 0);
}

static void writeSpi(u8 byte) {
  u32 prescaler = REGISTER(RCC_CFGR) >> 13 & 7;
  u32 bitCycles = (prescaler & 4 ? 2 << (prescaler & 3) : 1) * (2 << (REGISTER(SPI1_CR1) >> 3 & 7));
  spiFreeAt = cycles > spiDoneAt ? cycles : spiDoneAt;
  spiDoneAt = spiFreeAt + 8 * bitCycles;
  if (!(REGISTER(GPIOA + ODR) & CS_PIN) && REGISTER(GPIOB + ODR) & RST_PIN)
    sendSpiByte(REGISTER(GPIOB + ODR) & DC_PIN, byte, spiDoneAt);
}

static void controlI2c(u32 value) {
  if (value & I2C_START) {
    i2cState = STARTED;
    i2cDoneAt = cycles + I2C_START_CYCLES;
  }
  if (value & I2C_STOP) {
    i2cState = IDLE;
    endI2cTransfer();
  }
  REGISTER(I2C3_CR1) &= ~(I2C_START | I2C_STOP);
}

// The bus's clock is half the CPU's, and a byte takes nine bits with its acknowledgement.
static void writeI2c(u8 byte) {
  u32 control = REGISTER(I2C3_CCR), bitCycles = (control & 0xfff) * (control & I2C_FAST ? 3 : 2) * 2;
  i2cDoneAt = cycles + 9 * bitCycles;
  i2cState = i2cState == STARTED ? ADDRESSED : SENDING;
  if (i2cState == SENDING) sendI2cByte(byte, i2cDoneAt);
}

// Four small sectors are followed by one of four times their size, and then by those of eight times.
static void eraseSector(u32 sector) {
  u32 size = SECTOR_BYTES * (sector < 4 ? 1 : sector == 4 ? 4 : 8);
  erasePage(size * (sector < 4 ? sector : sector == 4 ? 1 : sector - 4), size);
  waitUntil(cycles + chip->hertz * (sector < 4 ? SECTOR_ERASE_SECONDS : LARGE_SECTOR_ERASE_SECONDS));
}

static void controlFlash(u32 value, u32 before) {
  if (value & FLASH_SER && value & FLASH_STRT) {
    eraseSector(value >> 3 & 7);
    REGISTER(FLASH_CR) &= ~FLASH_STRT;
  } else if (value & ~before & FLASH_PG) waitUntil(cycles + chip->hertz * PROGRAM_SECONDS);
  else if (before & ~value & FLASH_PG) reportWrites(0, FLASH_BYTES);
}

static u32 readRegister(u32 address) {
  // SB; ADDR and TXE; BTF and TXE. Then MSL and BUSY, with TRA once it is addressed.
  static const u32 I2C_EVENTS[] = {[STARTED] = 0x01, [ADDRESSED] = 0x82, [SENDING] = 0x84};
  static const u32 I2C_MODES[] = {[STARTED] = 3, [ADDRESSED] = 7, [SENDING] = 7};
  u32 value = REGISTER(address);
  switch (address) {
  // A clock is ready as soon as it is on, but for the 32 kHz crystal, which a Pico lacks.
  case RCC_CR: return value | (value & RCC_CLOCKS_ON) << 1;
  case RCC_CFGR: return (value & ~RCC_SWS) | (value & RCC_SW) << 2;
  case RCC_CSR: return value | (value & RCC_LSION) << 1;
  case RTC_ISR: return value | RTC_READY | (value & RTC_INIT) >> 1;
  case RTC_TR: case RTC_SSR: return readClock(address);
  case RTC_DR: return FIRST_OF_JANUARY;
  case ADC1_SR: return ADC_EOC;
  case ADC1_DR: return rand() & 0xfff0;
  case FLASH_SR: case USART1_DR: return 0;
  case GPIOA + IDR: case GPIOB + IDR: case GPIOC + IDR:
    return inputs[(address - GPIOA) / (GPIOB - GPIOA)] | REGISTER(address - IDR + ODR);
  case USART1_SR: return USART_TC_AND_TXE;
  case SPI1_SR: return readSpiStatus();
  case I2C3_SR1: waitUntil(i2cDoneAt); return I2C_EVENTS[i2cState];
  case I2C3_SR2: return I2C_MODES[i2cState];
  default: return value;
  }
}

static void writeRegister(u32 address, u32 value) {
  u32 before = REGISTER(address);
  REGISTER(address) = value;
  switch (address) {
  case TIM5_CR1:
    if (!(value & TIM_CEN)) timerDue = NEVER;
    else if (!(before & TIM_CEN)) timerDue = cycles + timerPeriod();
    nextCheck = 0;
    break;
  case TIM5_SR: REGISTER(address) = before & value; break;
  case EXTI_PR: REGISTER(address) = before & ~value; break;
  case GPIOA + BSRR: case GPIOB + BSRR: case GPIOC + BSRR:
    REGISTER(address - BSRR + ODR) = (REGISTER(address - BSRR + ODR) & ~(value >> 16)) | (value & 0xffff);
    REGISTER(address) = 0;
    break;
  case USART1_CR1: if (value & USART_TXEIE) raiseInterrupt(USART1_IRQ); break;
  case SPI1_DR: writeSpi(value); break;
  case I2C3_CR1: controlI2c(value); break;
  case I2C3_DR: writeI2c(value); break;
  case FLASH_CR: controlFlash(value, before); break;
  }
}

// The console's port is always ready for another byte.
static void afterInterrupt(int number) {
  if (number == USART1_IRQ && REGISTER(USART1_CR1) & USART_TXEIE) raiseInterrupt(USART1_IRQ);
}

// Pins are numbered from A0, sixteen to a port.
static void setPin(int pin, bool level) {
  u32 port = pin / 16, line = pin % 16, bit = 1 << line;
  if (!!(inputs[port] & bit) == level) return;
  inputs[port] ^= bit;
  u32 watchedPort = REGISTER(SYSCFG_EXTICR1 + line / 4 * 4) >> line % 4 * 4 & 15;
  if (watchedPort != port || !(REGISTER(EXTI_IMR) & REGISTER(level ? EXTI_RTSR : EXTI_FTSR) & bit)) return;
  REGISTER(EXTI_PR) |= bit;
  raiseInterrupt(line < 5 ? EXTI0_IRQ + line : line < 10 ? EXTI9_5_IRQ : EXTI15_10_IRQ);
}

// In the bit-band region, each word is one bit of a register.
static u64 readBit(uc_engine *engine, u64 offset, unsigned size, void *data) {
  return readRegister(offset / 32 & ~3) >> offset / 4 % 32 & 1;
}

static void writeBit(uc_engine *engine, u64 offset, unsigned size, u64 value, void *data) {
  u32 address = offset / 32 & ~3, bit = 1u << offset / 4 % 32;
  writeRegister(address, value & 1 ? REGISTER(address) | bit : REGISTER(address) & ~bit);
}

// USB starts, and nothing is ever plugged in.
static u64 readUsb(uc_engine *engine, u64 offset, unsigned size, void *data) {
  return offset == OTG_FS_GRSTCTL ? OTG_AHB_IDLE : usb[offset / 4];
}

static void writeUsb(uc_engine *engine, u64 offset, unsigned size, u64 value, void *data) {
  usb[offset / 4] = value;
}

static void map(void) {
  uc_mem_map_ptr(unicorn, FLASH_ALIAS, FLASH_BYTES, READ_WRITE, flash);
  uc_mem_map(unicorn, SYSTEM_MEMORY, 0x1000, READ_WRITE);
  uc_mmio_map(unicorn, BIT_BAND, PERIPHERALS_BYTES * 32, readBit, NULL, writeBit, NULL);
  uc_mmio_map(unicorn, OTG_FS, sizeof usb, readUsb, NULL, writeUsb, NULL);
}

const Chip STM32F401 = {
    .hertz = 84e6,
    .ramBytes = 0x18000,
    .cacheLines = 64,
    .map = map,
    .read = readRegister,
    .write = writeRegister,
    .setPin = setPin,
    .runTimers = runTimer5,
    .afterInterrupt = afterInterrupt,
};
