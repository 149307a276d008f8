import { makeMusic } from "espruino-arcade/game";
export const MUSIC = makeMusic(
  `a5:1/2 - e6 a5  c6:1 b5:1/2 a  | g - d6 g5  b:1 a:1/2 g  | f - c6 f5  a:1 g:1/2 f  | e:1 g#  b:3/2 -:1/2 |
   a5:1/2 - e6 a5  c6:1 d:1/2 e   | g:1 f:1/2 e  d:1 b5     | c6:1/2 d e c  b5 c6 d b5 | a:2 -               |`,
  { tempo: 132, loop: true },
);
