// Runs on the real interpreter. It stands in for a board's pins and clock, and replays a tape of inputs.
/* global E */
(function () {
  var storage = require("Storage");
  var setup = JSON.parse(storage.read("setup"));
  var mark = E.reverseByte;
  var memory = eval(E.toFlatString(storage.read("stand-in-memory")))(setup);
  var buses = eval(E.toFlatString(storage.read("stand-in-buses")))(setup, memory);
  var now, timers, watches, dragListener, levels, touchHeldUntil, baseline;
  /** The pin whose watch is running, or the id of the interval. */
  var running, watchesOfRunning;
  var restarts = 0;
  var randomState = setup.seed;
  var wakes;
  // Ids start high: a small number takes one block less, which would look like a leak as they grow.
  var requests = new Array(100000);
  var KINDS = ["timeout", "interval", "clear"];

  function nothing() {}

  function install() {
    var names = {
      // Native calls that cost about what the real ones do. Each returns a new, higher id.
      setTimeout: requests.push.bind(requests, "timeout"),
      setInterval: requests.push.bind(requests, "interval"),
      clearTimeout: requests.push.bind(requests, "clear"),
      setWatch: function (callback, pin, options) {
        // The rest stands for what a real watch holds besides, so that it takes as much RAM.
        watches[pin] = [callback, options.edge, pin, 0.5, 0.5, 0, 0];
      },
      digitalRead: function (pin) {
        return levels[pin] && !(pin === setup.touchIrq && now < touchHeldUntil);
      },
      clearWatch: function () {
        watches = {};
      },
      load: function () {
        restarts++;
      },
      require: function (name) {
        if (name === "Flash") return memory.flash;
        return name === "Storage" ? memory.storage : { stopAP: nothing, setOptions: nothing };
      },
      Serial1: { setConsole: nothing },
      ESP32: { getState: Object },
      NRF: { on: nothing },
      BTN1: "BTN1",
      digitalWrite: nothing,
      analogWrite: nothing,
      peek32: nothing,
      poke32: nothing,
      pinMode: nothing,
    };
    // A cleared timer must let go of its game at once, as the fault screen needs that RAM.
    if (setup.outlastsFaults) {
      names.clearTimeout = function (id) {
        serveRequests();
        delete timers[id];
      };
    }
    if (setup.bus) names[setup.bus] = buses.bus;
    if (setup.touchIrq) {
      names.SPI = function () {
        return buses.bus;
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
    setup.pins.forEach(function (pin) {
      names[pin] = pin;
    });
    // Looking up a built-in bus creates it, and only then can it be replaced.
    if (setup.bus) global[setup.bus] = global[setup.bus] && buses.bus;
    global.Serial1 = global.Serial1 && names.Serial1;
    for (var name in names) global[name] = names[name];
    E.getAddressOf = function () {
      return 0;
    };
    E.memoryArea = nothing;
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
      for (delete requests[index++]; index in requests && KINDS.indexOf(requests[index]) < 0;) {
        args.push(requests[index]);
        delete requests[index++];
      }
      if (kind === "clear") delete timers[args[0]];
      else timers[index] = { due: now + args[1], args: args, repeats: kind === "interval" };
    }
  }

  /** The program keeps `getTime` in a variable, so it stays one native function, which reads this array as a number. */
  var seconds = [];
  function wake(callback, a, b, c) {
    seconds[0] = now / 1000;
    mark(0);
    callback(a, b, c);
    mark(0);
    running = undefined;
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
    if (timers[first]) running = first;
    wake(args[0], args[2], args[3], args[4]);
    return true;
  }

  function setLevel(pin, level) {
    var watch = watches[pin];
    var changed = levels[pin] !== level;
    levels[pin] = level;
    if (!changed || !watch || (watch[1] !== "both" && level)) return;
    running = pin;
    watchesOfRunning = watches;
    wake(watch[0], { state: level, time: now / 1000 });
  }

  function isFirmwareName(name) {
    return name.length < 3 && name !== "E" && setup.pins.indexOf(name) < 0;
  }

  var steps = {
    boot: function () {
      now = 0;
      timers = [];
      watches = watchesOfRunning = {};
      levels = {};
      touchHeldUntil = 0;
      setup.pins.forEach(function (pin) {
        levels[pin] = pin.indexOf("BTN") !== 0;
      });
      // As a reset would, so that the last boot's game takes no RAM. The values go first, to make room for the list of names.
      for (var name in global) if (isFirmwareName(name)) global[name] = undefined;
      Object.keys(global).forEach(function (name) {
        if (isFirmwareName(name)) delete global[name];
      });
      E.removeAllListeners();
      process.removeAllListeners();
      if (setup.display === "pixljs") global.g = buses.makeScreen(128, 64, 1);
      if (setup.display === "banglejs2") global.g = buses.makeScreen(176, 176, 16);
      global.arcadeFiles = {};
      setup.inProgramPage.forEach(function (name) {
        global.arcadeFiles[name] = memory.storage.read(name);
      });
      global.getTime = Math.abs.bind(Math, (seconds = []));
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
      touchHeldUntil = step[1] ? 0 : now + setup.liftingMs;
      if (setup.touchIrq) setLevel(setup.touchIrq, !step[1]);
      else wake(dragListener, { b: step[1], x: step[2], y: step[3] });
    },
    /** From a timer, so that what the stand-in holds while the firmware runs is not among those blocks. */
    leaveFree: function (step) {
      timers[1] = { due: now, args: [memory.leaveFree, 0, step[1]] };
      steps.advance([0, 0]);
    },
  };

  install();
  steps.boot();

  /** Not while this file is being evaluated: its text is in RAM until then, and would be left over for the firmware. */
  function begin() {
    if (setup.freeBlocks) steps.leaveFree([0, setup.freeBlocks]);
    baseline = process.memory().usage;
    E.getErrorFlags();
  }

  var offset = 0;
  var booting = false;

  function report() {
    memory.borrow();
    var blocks = setup.watchesMemory ? process.memory().usage - baseline : 0;
    print(
      "STEP " +
        JSON.stringify([
          buses.checksum(),
          wakes,
          blocks,
          Object.keys(timers).length,
          Object.keys(watches).length,
        ]),
    );
    memory.giveBack();
  }

  function finish() {
    memory.dropBallast();
    var end = {
      errorFlags: E.getErrorFlags(),
      fault: global.arcadeError,
      restarts: restarts,
      screen: setup.display === "pixljs" ? btoa(global.g.buffer) : "",
    };
    // In pieces, because the text of a whole log may not fit in RAM.
    storage.list(/^arcade.log/).forEach(function (name) {
      for (var at = 0, piece; (piece = storage.read(name, at, 1024)); at += 1024)
        print("SAVED " + JSON.stringify([name, btoa(piece)]));
    });
    print("END " + JSON.stringify(end));
  }

  /** Plays up to the next boot and returns the program, for the caller to run in the global scope. */
  return function () {
    if (!offset) begin();
    // Espruino removes the watch or interval whose callback it had to stop. The firmware may have made a new one.
    if (running && watches === watchesOfRunning) delete watches[running];
    if (running) delete timers[running];
    while (booting && !Object.keys(watches).length && runNextTimer(2000));
    if (booting) runImmediateTimers();
    if (booting) report();
    booting = false;
    for (var text; (text = storage.read("tape", offset, 40)); report()) {
      var line = text.substr(0, text.indexOf("\n"));
      var step = JSON.parse(line);
      offset += line.length + 1;
      wakes = 0;
      steps[step[0]](step);
      runImmediateTimers();
      booting = step[0] === "boot";
      if (booting) return memory.storage.read("arcade.app.js");
    }
    finish();
  };
})();
