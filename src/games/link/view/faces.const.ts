import { cutFrames, EIGHT_COLOURS, makeSprite, MONO, rgb, WHITE, type Sprite } from "espruino-arcade/game";

/**
 * For each character of the pictures, its colour and the one that stands in for it on the eight-colour
 * screen. A dot is transparent.
 */
const PAINTS: Record<string, [full: number, plain: number]> = {
  "#": [0x201828, 0x000000],
  w: [0xffffff, 0xffffff],
  s: [0xa8b0c0, 0xffffff],
  r: [0xe02020, 0xff0000],
  n: [0x884818, 0xff0000],
  o: [0xff8810, 0xffff00],
  t: [0xe8b878, 0xffff00],
  y: [0xffd800, 0xffff00],
  G: [0x68d030, 0x00ff00],
  g: [0x108030, 0x00ff00],
  c: [0x58d0f0, 0x00ffff],
  b: [0x2050d8, 0x0000ff],
  v: [0x8830c0, 0xff00ff],
  p: [0xf868a8, 0xff00ff],
};

const COLOUR_STRIPS = [
  // Cat, frog, pig, panda, duck, rabbit.
  [
    ".#.........#. ..###...###.. ###.......### .###.....###. ...####...... ..###...###..",
    "#o#.......#o# .#www#.#www#. #pp#######pp# ############# ..#yyyy#..... .#wpw#.#wpw#.",
    "#po#######op# .#w#w###w#w#. #ppppppppppp# ####wwwww#### .#yyyyyy#.... .#wpw#.#wpw#.",
    "#oooonoonooo# .#wwwGGGwww#. .#ppppppppp#. .#wwwwwwwww#. .#y#yyyy#.... .#wpw#.#wpw#.",
    "#ooooooooooo# #GGGGGGGGGGG# #pp#ppppp#pp# #ww###w###ww# rrryyyyy#.... ..#ww###ww#..",
    "#oo#ooooo#oo# #GGGGGGGGGGG# #pp#ppppp#pp# #w##w#w#w##w# rrryyyyy#..## ..#wwwwwww#..",
    "#oo#ooooo#oo# #G#GGGGGGG#G# #ppp#####ppp# #w####w####w# ..#yyyy####y# .#wwwwwwwww#.",
    "#ooooopooooo# #GG#######GG# #pp#wwwww#pp# #w###www###w# .#yyyyyyyyyy# .#wrwwwwwrw#.",
    "###oww#wwo### .#GG#rrr#GG#. #pp#w#w#w#pp# #wwww###wwww# #yyyy#yyyy#y# .#wrwwwwwrw#.",
    "#oow##w##woo# ..#GG###GG#.. #pp#wwwww#pp# #wwwww#wwwww# #yyyyy####yy# .#wwwwpwwww#.",
    ".#owwwwwwwo#. .#g#GGGGG#g#. .#pp#####pp#. .#www#w#www#. #yyyyyyyyyy#. .#www#w#www#.",
    "..#########.. #ggg#####ggg# ..#ppppppp#.. ..#wwwwwww#.. .#yyyyyyyy#.. ..#wwwwwww#..",
    "............. ####.....#### ...#######... ...#######... bb########bbb ...#######...",
  ],
  // Owl, ghost, robot, octopus, crab, fish.
  [
    "##.........## ....#####.... .....rrr..... ....vvvvv.... .r.r.....r.r. .............",
    "#n#########n# ..##ccccc##.. ......#...... ...vvvvvvv... rr.rr...rr.rr .....####....",
    "#nnnnnnnnnnn# .#ccccccccc#. .###########. ..vvvvvvvvv.. rrrrr...rrrrr ....#ooo#....",
    "#nwwwnnnwwwn# .#ccccccccc#. .#sssssssss#. ..vwwvvvwwv.. .rrr.....rrr. ..######...##",
    "#ww#wwnww#ww# #cc##ccc##cc# .#sbbbsbbbs#. ..vw#vvv#wv.. .r..#...#..r. .#ooowoo#.#o#",
    "#ww#wwyww#ww# #cc##ccc##cc# ##sbwbsbwbs## ..vvvvvvvvv.. .r..#...#..r. #oooowooo#oo#",
    "#nwwwnynwwwn# #ccccccccccc# ##sbbbsbbbs## ..vvvvwvvvv.. .rrrrrrrrrrr. #o#oowoowooo#",
    "#nnnnnnnnnnn# #cccc###cccc# ##sssssssss## ...vvvvvvv... ..rrrrrrrrr.. #oooowooo#oo#",
    "#n#ttttttt#n# #cccc###cccc# .#s#######s#. v.vvvvvvvvv.v rrrrwrrrwrrrr .#ooowoo#.#o#",
    "#n#tntntnt#n# #ccccccccccc# .#s#y#y#y#s#. vvv.vv.vv.vvv ..rrrwwwrrr.. ..######...##",
    ".##ttttttt##. #cc#cc#cc#cc# .#s#######s#. ....vv.vv.... .rrrrrrrrrrr. .....#o#.....",
    "..#########.. #c#.##.##.#c# .#sssssssss#. .v.vv...vv.v. r..r.....r..r ......##.....",
    "...oo...oo... ##.........## .###########. .vvv.....vvv. ..r.......r.. .............",
  ],
  // Whale, ladybird, butterfly, penguin, mushroom, cherries.
  [
    ".cc.cc....... ...#.....#... ....#...#.... ....#####.... ....#####.... .........ggg.",
    "c..c..c...... ....#####.... ppp..#.#..ppp ...#######... ..##rrwrr##.. .......ggggg.",
    "...c......... ...#w###w#... pppp..#..pppp ...#ww#ww#... .#rrrwwwrrr#. .....gg.g....",
    "...c....bb.bb #..#######..# pyypp.#.ppyyp ...#w###w#... #rwwrrwrrwwr# ....g...g....",
    ".bbbbbb..bbb. .##rrr#rrr##. pyyppp#pppyyp ...##ooo##... #rwwrrrrrwwr# ...g....g....",
    "bbbbbbbb..bb. .#r##r#r##r#. pppppp#pppppp ..###wow###.. #rrrrrrrrrrr# ...g.....g...",
    "bbbbbbbbb.bb. ##r##r#r##r## .ppppp#ppppp. .###wwwww###. .###########. .####....g...",
    "bbwbbbbbbbbb. .#rrrr#rrrr#. ...bbb#bbb... ###wwwwwww### ...#ttttt#... #rrrr#..####.",
    "bbbbbbbbbbbb. .#r#rr#rr#r#. ..bbbb#bbbb.. #.#wwwwwww#.# ...#t#t#t#... #wrrr#.#rrrr#",
    "cccccbbbbbbb. ##rrr###rrr## .bbwbb#bbwbb. ..#wwwwwww#.. ...#t#t#t#... #rrrr#.#wrrr#",
    "bcccccbbbbb.. ..#rrr#rrr#.. .bbbb.#.bbbb. ..#wwwwwww#.. ...#ttttt#... #rrrr#.#rrrr#",
    ".bbbbbbbbb... ...#######... ..bb.....bb.. ...#######... ...#ttttt#... .####..#rrrr#",
    "............. ............. ............. ..ooo...ooo.. ....#####.... ........####.",
  ],
  // Star, heart, moon, tulip, fir, snail.
  [
    "......#...... ............. ....bbbb..... ..v...v...v.. ......g...... .............",
    ".....#y#..... ..ppp...ppp.. ..bbbbb...o.. ..vv.vvv.vv.. .....ggg..... #.#...#####..",
    ".....#y#..... .ppppp.ppppp. .bbbbb...ooo. ..vvvvvvvvv.. ....ggygg.... g.g..#ttttt#.",
    "....#yyy#.... ppwwppppppppp .bbbb.....o.. ..vwvvvvvvv.. ...ggggggg... g.g.#tt###tt#",
    "#####yyy##### ppwpppppppppp bbwbb........ ..vwvvvvvvv.. .....ggg..... ggg.#t#ttt#t#",
    "#yyyyyyyyyyy# ppppppppppppp bbbbbb....... ...vvvvvvv... ...ggggggg... GGG.#t#t#t#t#",
    ".#yyy#y#yyy#. ppppppppppppp bbbbb........ ....vvvvv.... ..ggygggggg.. GGG.#t#t###t#",
    "..#yy#y#yy#.. .ppppppppppp. bbbbb.......b gg....g....gg .ggggggggygg. GGG.#t#ttttt#",
    "..#yyyyyyy#.. ..ppppppppp.. bbbwbb.....bb ggg...g...ggg ....ggggg.... GGGG.#t#####.",
    ".#yyyy#yyyy#. ...ppppppp... .bbbwbbb.bbb. .ggg..g..ggg. ..ggggygggg.. GGGGGG####GG.",
    ".#yy##.##yy#. ....ppppp.... .bbbbbbbbbbb. ..ggg.g.ggg.. ggggggggggggg .GGGGGGGGGGGG",
    "#y##.....##y# .....ppp..... ..bbbbbbbbb.. ...ggggggg... .....nnn..... ..ggggggggggg",
    "##.........## ......p...... ....bbbbb.... .....ggg..... .....nnn..... .............",
  ],
];

const MONO_STRIPS = [
  // Heart, smile, cat, ghost, moon, note, fish.
  [
    ".##..##. ..####.. #.....#. ..####.. ..###... ...##... ........",
    "######## .#....#. ##...##. .######. .##..... ...###.. ..###..#",
    "######## #.#..#.# #######. ##.##.## ###..... ...#.##. .#####.#",
    "######## #......# #.###.#. ##.##.## ###..... ...#..#. #.######",
    ".######. #.#..#.# #######. ######## ###..... ...#.... .#####.#",
    "..####.. #..##..# ###.###. ######## ####...# .###.... ..###..#",
    "...##... .#....#. .#####.. ######## .######. ####.... ........",
    "........ ..####.. ........ #.#..#.# ..####.. .##..... ........",
  ],
  // Fir, key, sun, house, bolt, umbrella, cherries.
  [
    "...#.... ........ ...#.... ...#.... ....###. ..###... .....##.",
    "..###... ........ .#...#.. ..#.#... ...###.. .#####.. ...##.#.",
    ".#####.. ###..... ...#.... .#...#.. ..###... #######. ..#...#.",
    "..###... #.###### #.###.#. #.....#. .######. ...#.... .#....#.",
    ".#####.. ###..#.# ...#.... #.....#. ....##.. ...#.... ###..###",
    "#######. .....#.# .#...#.. #..#..#. ...##... ...#.... ###..###",
    "...#.... ........ ...#.... #..#..#. ..##.... .#.#.... ###..###",
    "...#.... ........ ........ #######. ..#..... ..#..... ........",
  ],
];

/** The same faces, for Easy's larger tiles. */
const LARGER_MONO_STRIPS = [
  [
    "............ ....####.... #.........#. ....####.... ...####..... .....##..... ............",
    ".###....###. ..##....##.. ##.......##. ..########.. ..###....... .....####... ............",
    "#####..##### .#........#. ###.....###. .##########. .###........ .....#####.. ...####....#",
    "############ .#..#..#..#. ###########. .##########. ####........ .....##.###. .########.##",
    "############ #...#..#...# ###########. ###..##..### ####........ .....##..##. ##..########",
    "############ #..........# ##..###..##. ###..##..### ####........ .....##...#. ##..#######.",
    ".##########. #..#....#..# ##..###..##. ############ #####....... .....##..... ###########.",
    "..########.. #...#..#...# ###########. ############ ######.....# ..#####..... ############",
    "...######... .#...##...#. ####...####. ############ .########### .######..... .########.##",
    "....####.... .#........#. #####.#####. ############ .##########. .######..... ...####....#",
    ".....##..... ..##....##.. .#########.. ###.####.### ..########.. .######..... ............",
    "............ ....####.... ..#######... .#...##...#. ....####.... ..####...... ............",
  ],
  [
    ".....#...... ............ .....#...... .....#...... ......#####. .....#...... ........###.",
    "....###..... ............ .#...#...#.. ....#.#..... .....#####.. ...#####.... ......###...",
    "...#####.... .###........ ..#.....#... ...#...#.... ....#####... .#########.. ....##..#...",
    "..#######... #####....... ....###..... ..#.....#... ...#####.... .#########.. ...#....#...",
    "....###..... ##.######### ...#####.... .#.......#.. ..#########. ###########. ..#......#..",
    "...#####.... #...######## ##.#####.##. ###########. .#########.. #.#..#..#.#. ..#......#..",
    ".#########.. ##.##...#.## ...#####.... .#.......#.. .....####... .....#...... .###....###.",
    "...#####.... #####...#.## ....###..... .#..###..#.. ....####.... .....#...... #.###..#.###",
    "..#######... .###......## ..#.....#... .#..###..#.. ....###..... .....#...... #####..#####",
    "###########. ............ .#...#...#.. .#..###..#.. ...###...... ..#..#...... #####..#####",
    "....###..... ............ .....#...... .#..###..#.. ...##....... ..#..#...... .###....###.",
    "....###..... ............ ............ .#########.. ..#......... ...##....... ............",
  ],
];

const COLOURS = Object.fromEntries(
  Object.entries(PAINTS).map(([mark, [full, plain]]) => {
    const colour = EIGHT_COLOURS ? plain : full;
    return [mark, MONO ? WHITE : rgb(colour >> 16, (colour >> 8) & 255, colour & 255)];
  }),
);

export const OUTLINE = COLOURS["#"];

const facesOf = (strips: string[][]): Sprite[] =>
  strips.flatMap((strip) =>
    cutFrames(
      makeSprite(
        strip.map((row) => row.replaceAll(" ", "")),
        COLOURS,
      ),
      strip[0].split(" ").length,
    ),
  );

export const SMALL_FACES = facesOf(MONO ? MONO_STRIPS : COLOUR_STRIPS);
export const LARGER_MONO_FACES = facesOf(LARGER_MONO_STRIPS);

/** The letter of each face. */
export const KINDS = SMALL_FACES.map((_, index) => String.fromCharCode("A".charCodeAt(0) + index)).join("");

// For checking a saved board.
export const NOT_A_KIND = new RegExp(`[^A-${KINDS.slice(-1)}]`);
export const NOT_A_CELL = new RegExp(`[^ A-${KINDS.slice(-1)}]`);
