// Hepburn as passports and signs have it: long vowels go unmarked, so とうきょう is "tokyo".

const ROWS = `あいうえお a i u e o,かきくけこ ka ki ku ke ko,さしすせそ sa shi su se so,たちつてと ta chi tsu te to,
なにぬねの na ni nu ne no,はひふへほ ha hi fu he ho,まみむめも ma mi mu me mo,やゆよ ya yu yo,らりるれろ ra ri ru re ro,
わゐゑをん wa i e o n,がぎぐげご ga gi gu ge go,ざじずぜぞ za ji zu ze zo,だぢづでど da ji zu de do,
ばびぶべぼ ba bi bu be bo,ぱぴぷぺぽ pa pi pu pe po,ゔゕゖ vu ka ke,ぁぃぅぇぉゃゅょゎ a i u e o ya yu yo wa`;
const SOUNDS = new Map(
  ROWS.split(/,\s*/).flatMap((row) => {
    const [kana, ...sounds] = row.split(' ');
    return sounds.map((sound, i) => [kana[i], sound] as const);
  }),
);
/** What a small kana follows, where that is not simply the consonant: ウィ is "wi", クァ "kwa". */
const GLIDES: Readonly<Record<string, string>> = { う: 'w', い: 'y', く: 'kw', ぐ: 'gw' };
const KATAKANA_OFFSET = 0x60;
const SYLLABLE = /([ぁ-ぢつ-ゖ])([ぁぃぅぇぉゃゅょゎ]?)/g;

/** A word with kanji is not spelled, since their readings depend on the word. */
export function romanise(word: string): string | undefined {
  if (!/[ぁ-ゖァ-ヺ]/.test(word) || /\p{sc=Han}/u.test(word)) return undefined;
  const spelled = word
    .replace(/[ヷ-ヺ]/g, (kana) => `ヴ${'ァィェォ'['ヷヸヹヺ'.indexOf(kana)]}`)
    .replace(/(?<=[おこそとのほもよろごぞどぼぽょ])[うお]|(?<=[くすつぬふむゆるぐずぶぷゅ])う/g, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/(.)[ゝヽ]/g, '$1$1')
    .replace(/(.)[ゞヾ]/g, (_, kana: string) => kana + `${kana}\u3099`.normalize().charAt(0))
    .replace(/ん(?=[あいうえおやゆよ])/g, "n'")
    .replace(SYLLABLE, (_, kana: string, small: string) => spell(kana, small))
    .replace(/っ(?=ch)/g, 't')
    .replace(/っ(?=([^\Waiueo])?)/g, '$1')
    .replaceAll('ー', '')
    .replaceAll('・', ' ');
  // A lone っ has no sound to double.
  return spelled || 'tsu';
}

function spell(kana: string, small: string): string {
  const [sound, glide] = [SOUNDS.get(kana)!, SOUNDS.get(small)];
  if (!glide) return sound;
  // A small vowel after the same one only lengthens it.
  if (sound.endsWith(glide)) return sound;
  const consonant = GLIDES[kana] ?? sound.replace(/[aiueo]$/, '');
  return consonant + (/^(?:sh|ch|j)$/.test(consonant) ? glide.replace('y', '') : glide);
}
