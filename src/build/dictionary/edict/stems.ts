// The forms of a Japanese verb or adjective, cut from their endings as the treebank cuts them: 書い|た, 書き|ます.

/** Which English forms a stem can stand for, by their places in `[base, ...conjugate(base)]`. */
const [BASE, PRESENT, PAST, PARTICIPLE, GERUND] = [0, 1, 2, 3, 4];

export interface Stem {
  text: string;
  /** The ending that makes a past tense of it, if one does. */
  past?: string;
  englishForms: readonly number[];
}

/** In the order of `ENDINGS`' columns. The last two are listed for common words alone. */
const USES: readonly Omit<Stem, 'text'>[] = [
  { past: 'ました', englishForms: [BASE, PRESENT, PAST, GERUND] },
  { past: 'た', englishForms: [BASE, PAST, PARTICIPLE, GERUND] },
  { englishForms: [BASE, PARTICIPLE] },
  { englishForms: [BASE] },
  { englishForms: [BASE] },
];
const USES_OF_RARE_WORD = 3;

/** By EDICT's name for the conjugation: the dictionary form's ending, and then what takes its place. */
const ENDINGS: ReadonlyMap<string, string[]> = new Map(
  `v1 る - - - れ よう, v1-s る - - - れ よう, v5k く き い か け こう, v5k-s く き っ か け こう, v5g ぐ ぎ い が げ ごう,
  v5s す し し さ せ そう, v5t つ ち っ た て とう, v5n ぬ に ん な ね のう, v5b ぶ び ん ば べ ぼう, v5m む み ん ま め もう,
  v5r る り っ ら れ ろう, v5r-i る り っ ら れ ろう, v5aru る い っ ら れ ろう, v5u う い っ わ え おう, v5u-s う い う わ え おう,
  vs-s する し し さ すれ しよう, vs-i する し し さ すれ しよう, vz ずる じ じ じ ずれ じよう, vk くる き き こ くれ こよう`
    .split(/,\s+/)
    .map((row) => row.replaceAll(' -', ' ').split(' '))
    .map(([name, ...endings]) => [name, endings]),
);
/** These take だ for た. */
const VOICED = /^v5[gnbm]$/;
const ADJECTIVE_ENDINGS = ['く', 'かっ'];

/** The word itself comes first. */
export function listStems(word: string, labels: readonly string[], isCommon: boolean): Stem[] {
  const plain = { text: word, englishForms: [BASE, PRESENT] };
  if (labels.includes('adj-i') && word.endsWith('い')) {
    const root = word.slice(0, -1);
    return [plain, ...ADJECTIVE_ENDINGS.map((ending) => ({ text: root + ending, englishForms: [BASE] }))];
  }
  const label = labels.find((each) => ENDINGS.has(each));
  // The kanji of 来る hides its changes.
  const [ending, ...endings] = ENDINGS.get(label === 'vk' && word.endsWith('来る') ? 'v1' : label!) ?? [];
  if (!label || !word.endsWith(ending)) return [plain];
  const stems = USES.slice(0, isCommon ? undefined : USES_OF_RARE_WORD).map(
    ({ past, englishForms }, use) => ({
      text: word.slice(0, -ending.length) + endings[use],
      past: past === 'た' && VOICED.test(label) ? 'だ' : past,
      englishForms,
    }),
  );
  return [plain, ...stems];
}

/** Forms that no one English word translates: 高 and 高けれ, 見ろ, 書ける. Only a segmenter needs them. */
export function listUnglossedForms(word: string, labels: readonly string[]): string[] {
  const root = word.slice(0, -1);
  if (labels.includes('adj-i')) return [root, `${root}けれ`];
  if (labels.includes('v1')) return [`${root}ろ`];
  const label = labels.find((each) => /^v5(?:[kgstbmru]|k-s)$/.test(each));
  if (!label) return [];
  const [, , , , conditional] = ENDINGS.get(label)!;
  return [`${root}${conditional}る`];
}

/** What an English form becomes with this stem. A past tense has its ending, which no other word would supply. */
export function wordingFor({ text, past, englishForms }: Stem, englishForm: number): string | undefined {
  if (!englishForms.includes(englishForm)) return undefined;
  return englishForm === PAST ? text + past : text;
}
