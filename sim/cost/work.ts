// The things that a board spends its time on. The simulator counts them, and prices.ts says how long each takes.

const NONE = {
  // Espruino reads the source again each time that it runs it.
  /** A name, a literal or an operator that is run. */
  token: 0,
  /** One that is passed over between braces, where Espruino only looks for the closing one. */
  tokenScanned: 0,
  /** One that is parsed and not run, as in the other arm of `?:`. */
  tokenSkipped: 0,
  operation: 0,
  assignment: 0,
  loopTurn: 0,
  /** An element or a property of a literal array or object. */
  itemMade: 0,
  functionMade: 0,

  // Scopes, objects and arrays are linked lists.
  name: 0,
  namePassed: 0,
  scopePassed: 0,
  /** A name such as `Math`, which is found only after all of the program's globals have been tried. */
  builtInName: 0,
  property: 0,
  /** A property that is called, or `length`. Most are looked for in the prototypes, and then among the built-ins. */
  method: 0,
  index: 0,
  elementPassed: 0,

  call: 0,
  argument: 0,
  construction: 0,
  /** The start of a function of the program's own. */
  entry: 0,
  /** A parameter or a `var`. */
  variableMade: 0,
  wakeUp: 0,
  timerSet: 0,

  // What the library does for each element or character.
  elementRead: 0,
  elementCopied: 0,
  elementSet: 0,
  characterRead: 0,
  /** By `join` or `JSON.stringify`. */
  characterWritten: 0,
  characterParsed: 0,
  /** A sine, a power or their like. */
  series: 0,

  // Graphics. A pixel is mono or colour by the buffer that it is drawn in.
  graphicsCall: 0,
  graphicsMade: 0,
  rowFilled: 0,
  monoPixelFilled: 0,
  monoByteFilled: 0,
  colourPixelFilled: 0,
  image: 0,
  /** Also one that is transparent, or beside the clip. */
  imagePixelRead: 0,
  imageByteSkipped: 0,
  scaledPixelRead: 0,
  monoPixelSet: 0,
  colourPixelSet: 0,
  /** One that must be turned or held against the clip first. */
  pixelChecked: 0,
  glyph: 0,
  glyphWidthRead: 0,
  glyphPixelRead: 0,
  glyphPixelSet: 0,

  // The buses and the flash.
  /** A number, a string or one repeat of a `count`. */
  spiTransaction: 0,
  spiByte: 0,
  /** A microsecond that bits take on SPI or I2C, at the rate that the firmware set. */
  wireMicrosecond: 0,
  /** What `g.flip()` sends to a built-in screen. */
  pixelFlipped: 0,
  rowFlipped: 0,
  fileOpened: 0,
  flashByteWritten: 0,
  flashPageErased: 0,
};

/** How many of each. */
export type Work = typeof NONE;
export type Item = keyof Work;

export const ITEMS = Object.keys(NONE) as Item[];
export const noWork = (): Work => ({ ...NONE });
