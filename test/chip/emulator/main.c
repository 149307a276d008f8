// Runs an unchanged Espruino image: emulator FLASH_FILE COMMANDS EVENTS, with its settings in the environment.
// Each command is a line. It is answered by a line for each event that it caused, and then by "done".
#include "chip.h"
#include <stdarg.h>

const Chip *chip;

void fail(const char *format, ...) {
  va_list values;
  va_start(values, format);
  printf("failed ");
  vprintf(format, values);
  printf("\n");
  exit(1);
}

u32 setting(const char *name) {
  const char *value = getenv(name);
  if (!value) fail("%s is not set", name);
  return strtoul(value, NULL, 0);
}

static void obey(const char *command) {
  double ms;
  int pin, level;
  if (sscanf(command, "run %lf", &ms) == 1) runFor(ms);
  else if (sscanf(command, "pin %d %d", &pin, &level) == 2) chip->setPin(pin, level);
  else if (!strncmp(command, "dump ", 5)) saveFlash(command + 5);
  else if (!strncmp(command, "type ", 5)) typeIntoConsole(command + 5);
  else if (!strcmp(command, "memory")) reportMemory();
  else if (!strcmp(command, "profile")) reportProfile();
  else fail("there is no command \"%s\"", command);
}

int main(int count, char **arguments) {
  if (count != 4 || !freopen(arguments[2], "r", stdin) || !freopen(arguments[3], "w", stdout)) return 1;
  chip = setting("IS_NRF52") ? &NRF52832 : &STM32F401;
  srand(setting("SEED"));
  openCpu(arguments[1]);
  watchEspruino();
  for (char line[4200]; fgets(line, sizeof line, stdin);) {
    line[strcspn(line, "\n")] = 0;
    obey(line);
    printf("done %.3f %d\n", toMs(cycles), asleep);
    fflush(stdout);
  }
}
