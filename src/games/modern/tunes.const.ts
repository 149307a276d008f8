// Modern's music, and the effects that only it has.
import { makeMusic } from "espruino-arcade/game";

export const MUSIC = makeMusic(
  `a5:1/2 c6 e:1 d:1/2 c b5 c6 | a5:1 f:1/2 a c6:1 a5 | g:1/2 c6 e:1 g:1/2 e d c | d:3/2 b5:1/2 g:1 - |
   a:1/2 c6 e:1 a:1/2 g e g    | f:1 c:1/2 f a:1 f    | e:1/2 d c d e:1 b5:1/2 g# | a:3 -:1 |
   d6:1/2 - d f a:1 g:1/2 f    | e - e c a5:1 c6      | d:1/2 - d f bb:1 a:1/2 f  | g:1 e c:3/2 -:1/2 |
   f e d f e d c e             | d c b5 d6 c b5 a c6  | b5:1 e6 g#5 b             | e6:2 -`,
  { tempo: 126, loop: true },
);

export const HOLD_TUNE = "hm";
export const SPIN_TUNE = "tmtmy";
export const LEVEL_TUNE = "dhkpkpty";
export const COUNT_TUNE = "aa";
export const GO_TUNE = "mmmm";
