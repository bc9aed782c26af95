import type { Signs } from '../language.ts';
import { SPELLING } from './spelling.ts';

export const signs: Signs = {
  script: 'Han',
  letter: /\p{sc=Han}/u,
  grammar: new Set('的了吗呢吧啊呀啦嘛把被是在就都个些们我你您他她这那哪不没很也要请用么和怎嗎個們這沒請麼'),
  spelling: SPELLING,
  rarity: 0,
};
