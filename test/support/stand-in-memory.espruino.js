// Runs on the real interpreter. It leaves the firmware a board's RAM, and keeps the stand-in's work out of it.
/* global E */
/* eslint no-unused-vars: ["error", { varsIgnorePattern: "^scratch$" }] -- It only has to take RAM. */
(function (setup) {
  var storage = require("Storage");
  var flash = require("Flash");
  var LINUX_PAGE_BYTES = 1024;
  var BLOCK_BYTES = process.memory().blocksize;
  /** Some 100 blocks, which is more than a checksum takes. */
  var SCRATCH = E.toFlatString({ data: 32, count: 1000 });
  var scratch = "" + SCRATCH;
  var ballast = [];
  var files = {};

  // The Linux build's strings from Storage take one block, as on a board, but each few bytes cost it a file access.
  // So a file is copied to RAM as it is opened. There is no room for all of them.
  function copy(name) {
    var stored = name.indexOf("arcade.log") < 0 && storage.read(name);
    if (stored && !(files[name] = E.toFlatString(stored))) throw new Error("No room in RAM for " + name);
    return files[name];
  }

  function read(name, offset, length) {
    var file = files[name] || copy(name);
    if (!file) return storage.read(name, offset, length);
    return offset || length ? file.substr(offset, length || undefined) : file;
  }

  return {
    storage: {
      read: setup.counting ? read : storage.read,
      list: storage.list,
      write: storage.write,
      erase: storage.erase,
    },
    /** The saves lie at address 0 of the board's Storage, and at `logAddress` of the Linux build's, whose pages are smaller. */
    flash: {
      read: function () {
        return "arcade.log";
      },
      erasePage: function (address) {
        for (var at = 0; at < setup.pageBytes; at += LINUX_PAGE_BYTES)
          flash.erasePage(setup.logAddress + address - setup.storageAddress + at);
      },
    },
    /** Fills memory until the caller has only so many blocks. */
    leaveFree: function (blocks) {
      var excess = process.memory().free - blocks;
      if (excess < 0) throw new Error("This interpreter's memory is " + -excess + " blocks too small");
      // Flat strings, which the garbage collector passes in one step, leave the rest in one piece.
      for (var size = 4096; size >= 8; size >>= 1) {
        while (process.memory(false).free - blocks > size + 4) {
          var weight = E.toFlatString({ data: 0, count: size * BLOCK_BYTES });
          if (!weight) break;
          ballast.push(weight);
        }
      }
      while (process.memory(false).free > blocks) ballast.push(0);
    },
    dropBallast: function () {
      ballast = [];
      files = {};
    },
    /** Between these two, the stand-in works in blocks that the firmware never had. */
    borrow: function () {
      scratch = undefined;
    },
    giveBack: function () {
      scratch = "" + SCRATCH;
    },
  };
});
