// Runs on the real interpreter. It stands in for a board's buses and built-in screen, and sums what they are sent.
/* global E, Graphics, I2C1 */
(function (setup, memory) {
  var storage = require("Storage");
  var touch = { offset: 0, repeats: 0, reply: undefined };
  var checksum = 0;

  /** As in bus-checksum.js. */
  function fold(sum, part) {
    if (typeof part === "number") part &= 255;
    else if (Array.isArray(part)) part = part.reduce(fold, 1);
    else if (part.count === undefined) part = E.CRC32(part) | 0;
    else part = fold(part.count, part.data);
    return (sum * 65599 + part) | 0;
  }

  function hear(parts, target) {
    checksum = E.CRC32(checksum + " " + parts.reduce(fold, 1) + " " + target) | 0;
  }

  function spiWrite() {
    memory.borrow();
    var parts = arguments;
    hear(parts, setup.pins.indexOf(parts[parts.length - 1]) >= 0 ? parts.pop() : "");
    parts = undefined;
    memory.giveBack();
  }

  function i2cWrite(address) {
    memory.borrow();
    hear(arguments.slice(1), address);
    memory.giveBack();
  }

  /** Answers as the simulated panel did. Each record of the file is a count of repeats, then the reply. */
  function touchSend(commands, select) {
    if (!setup.counting) spiWrite(commands, select);
    if (!touch.repeats--) {
      touch.repeats = storage.read("touch", touch.offset, 1).charCodeAt(0) - 1;
      touch.reply = storage.read("touch", touch.offset + 1, commands.length);
      touch.offset += commands.length + 1;
    }
    return E.toUint8Array(touch.reply, "");
  }

  /** While instructions are counted, bytes go to the Linux build's own I2C, which takes them and drops them. */
  var bus = {
    setup: function () {},
    send: touchSend,
    write: setup.counting ? I2C1.writeTo.bind(I2C1, 0) : spiWrite,
    writeTo: setup.counting ? I2C1.writeTo.bind(I2C1) : i2cWrite,
  };

  function makeScreen(width, height, bpp) {
    var screen = Graphics.createArrayBuffer(width, height, bpp, { msb: true });
    var rowBytes = (width * bpp) / 8;
    function flip() {
      var area = screen.getModified(true);
      if (area && area.y2 >= area.y1)
        hear(
          [new Uint8Array(screen.buffer, area.y1 * rowBytes, (area.y2 - area.y1 + 1) * rowBytes)],
          area.y1,
        );
    }
    screen.flip = setup.counting ? screen.getWidth : flip;
    return screen;
  }

  return {
    bus: bus,
    makeScreen: makeScreen,
    checksum: function () {
      return checksum;
    },
  };
});
