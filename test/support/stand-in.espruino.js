// Runs on the real interpreter. It stands in for a board's pins, buses and clock, and replays a tape of inputs.
/* global E, Graphics, I2C1 */
(function () {
  var storage = require("Storage");
  var setup = JSON.parse(storage.read("setup"));
  var mark = E.reverseByte;
  var now, timers, watches, dragListener, levels, finger;
  var randomState = setup.seed;
  var checksum = 0;
  var wakes;
  var inRam = {};
  // Ids start high: a small number takes one block less, which would look like a leak as they grow.
  var requests = new Array(100000);

  function hear(data, target) {
    checksum = E.CRC32(checksum + " " + (E.CRC32(data) | 0) + " " + target) | 0;
  }

  function spiWrite() {
    var data = [].slice.call(arguments);
    var last = data[data.length - 1];
    var select = setup.pins.indexOf(last) >= 0 ? data.pop() : "";
    hear(data.length === 1 && typeof data[0] === "object" ? data[0] : E.toUint8Array(data), select);
  }

  function touchSend(commands, select) {
    var reply = commands.map(function () {
      return 0;
    });
    if (!setup.counting) hear(commands, select);
    commands.forEach(function (command, at) {
      if (!command) return;
      var result = command === 0x90 ? finger[2] : finger[3];
      reply[at + 1] |= result >> 5;
      reply[at + 2] |= (result << 3) & 255;
    });
    return reply;
  }

  function nothing() {}

  /** While instructions are counted, bytes go to the Linux build's own I2C, which takes them and drops them. */
  var bus = {
    setup: nothing,
    send: touchSend,
    write: setup.counting ? I2C1.writeTo.bind(I2C1, 0) : spiWrite,
    writeTo: setup.counting
      ? I2C1.writeTo.bind(I2C1)
      : function (address) {
          hear(E.toUint8Array([].slice.call(arguments, 1)), address);
        },
  };

  function makeScreen(width, height, bpp) {
    var screen = Graphics.createArrayBuffer(width, height, bpp, { msb: true });
    var rowBytes = (width * bpp) / 8;
    function flip() {
      var area = screen.getModified(true);
      if (area && area.y2 >= area.y1)
        hear(new Uint8Array(screen.buffer, area.y1 * rowBytes, (area.y2 - area.y1 + 1) * rowBytes), area.y1);
    }
    screen.flip = setup.counting ? screen.getWidth : flip;
    return screen;
  }

  function install() {
    var names = {
      // Native calls that cost about what the real ones do. Each returns a new, higher id.
      setTimeout: requests.push.bind(requests, "timeout"),
      setInterval: requests.push.bind(requests, "interval"),
      clearTimeout: requests.push.bind(requests, "clear"),
      setWatch: function (callback, pin, options) {
        watches[pin] = [callback, options.edge];
      },
      digitalRead: function (pin) {
        return levels[pin];
      },
      digitalWrite: nothing,
      analogWrite: nothing,
      pinMode: nothing,
    };
    if (setup.bus) names[setup.bus] = bus;
    if (setup.touchIrq) {
      names.SPI = function () {
        return bus;
      };
    }
    if (setup.display === "pixljs") names.Pixl = { setLCDPower: nothing };
    if (setup.display === "banglejs2") {
      names.Bangle = {
        on: function (event, listener) {
          if (event === "drag") dragListener = listener;
        },
        getOptions: Object,
        setOptions: nothing,
        setLocked: nothing,
        setBacklight: nothing,
      };
    }
    if (setup.counting) {
      // The Linux build reads Storage from a file, a few bytes at a time. A board maps it into memory.
      storage.list().forEach(function (name) {
        if (name.indexOf("arcade.") === 0 && name !== "arcade.saves")
          inRam[name] = E.toFlatString(storage.read(name));
      });
      names.require = function () {
        return {
          read: function (name, offset, length) {
            var file = inRam[name];
            if (!file) return storage.read(name, offset, length);
            return offset || length ? file.substr(offset, length || undefined) : file;
          },
          write: storage.write,
          erase: storage.erase,
        };
      };
    }
    setup.pins.forEach(function (pin) {
      names[pin] = pin;
    });
    // Looking up a built-in bus creates it, and only then can it be replaced.
    if (setup.bus) global[setup.bus] = global[setup.bus] && bus;
    for (var name in names) global[name] = names[name];
    E.hwRand = function () {
      var low = (randomState & 0xffff) * 1664525;
      var high = ((randomState >>> 16) * 1664525) & 0xffff;
      return (randomState = ((high << 16) + low + 1013904223) | 0);
    };
  }

  /** Carries out the timer calls that the firmware has just made. A call is its kind, then its arguments. */
  function serveRequests() {
    var kind, args, index;
    while ((index = Object.keys(requests)[0])) {
      kind = requests[index];
      args = [];
      for (delete requests[index++]; index in requests && typeof requests[index] !== "string";) {
        args.push(requests[index]);
        delete requests[index++];
      }
      if (kind === "clear") delete timers[args[0]];
      else timers[index] = { due: now + args[1], args: args, repeats: kind === "interval" };
    }
  }

  function wake(callback, a, b, c) {
    global.getTime = Math.abs.bind(Math, now / 1000);
    mark(0);
    callback(a, b, c);
    mark(0);
    wakes++;
    serveRequests();
  }

  /** A timer of 0 ms runs as soon as its caller has returned. */
  function runImmediateTimers() {
    while (runNextTimer(now, true));
  }

  function runNextTimer(until, onlyImmediate) {
    var first;
    serveRequests();
    timers.forEach(function (timer, id) {
      if (
        timer.due <= until &&
        !(onlyImmediate && timer.args[1]) &&
        (!first || timer.due < timers[first].due)
      )
        first = id;
    });
    if (!first) return false;
    var args = timers[first].args;
    now = timers[first].due;
    if (timers[first].repeats) timers[first].due = now + args[1];
    else delete timers[first];
    wake(args[0], args[2], args[3], args[4]);
    return true;
  }

  function setLevel(pin, level) {
    var watch = watches[pin];
    var changed = levels[pin] !== level;
    levels[pin] = level;
    if (changed && watch && (watch[1] === "both" || !level))
      wake(watch[0], { state: level, time: now / 1000 });
  }

  var steps = {
    boot: function () {
      now = 0;
      timers = [];
      watches = {};
      levels = {};
      finger = [0, 0, 0, 0];
      setup.pins.forEach(function (pin) {
        levels[pin] = pin.indexOf("BTN") !== 0;
      });
      // As a reset would, so that the last boot's game takes no RAM.
      Object.keys(global).forEach(function (name) {
        if (name.length < 3 && name !== "E" && setup.pins.indexOf(name) < 0) delete global[name];
      });
      if (setup.display === "pixljs") global.g = makeScreen(128, 64, 1);
      if (setup.display === "banglejs2") global.g = makeScreen(176, 176, 16);
      global.getTime = Number;
    },
    advance: function (step) {
      var end = now + step[1];
      while (runNextTimer(end)) runImmediateTimers();
      now = end;
    },
    pin: function (step) {
      setLevel(step[1], step[2]);
    },
    finger: function (step) {
      finger = step;
      if (setup.touchIrq) setLevel(setup.touchIrq, !step[1]);
      else wake(dragListener, { b: step[1], x: step[2], y: step[3] });
    },
  };

  install();
  // Fills the memory that the board under test would not have.
  var ballast = [];
  while (setup.freeBlocks && process.memory(false).free > setup.freeBlocks)
    ballast.push(ballast.length + 0.5);
  var baseline = process.memory().usage;
  E.getErrorFlags();

  var offset = 0;
  var booting = false;

  function report() {
    var blocks = setup.watchesMemory ? process.memory().usage - baseline : 0;
    print(
      "STEP " +
        JSON.stringify([checksum, wakes, blocks, Object.keys(timers).length, Object.keys(watches).length]),
    );
  }

  /** Plays up to the next boot and returns the program, for the caller to run in the global scope. */
  return function () {
    while (booting && !Object.keys(watches).length && runNextTimer(2000));
    if (booting) runImmediateTimers();
    if (booting) report();
    for (var text; (text = storage.read("tape", offset, 40)); report()) {
      var line = text.substr(0, text.indexOf("\n"));
      var step = JSON.parse(line);
      offset += line.length + 1;
      wakes = 0;
      steps[step[0]](step);
      runImmediateTimers();
      booting = step[0] === "boot";
      if (booting) return global.require("Storage").read("arcade.app.js");
    }
    print(
      "END " + JSON.stringify([E.CRC32(storage.read("arcade.saves")) | 0, E.getErrorFlags(), ballast.length]),
    );
  };
})();
