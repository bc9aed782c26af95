// What stands at the start of a line without being part of its sentence. Decoded with it, it could move or be lost.

export interface Lead {
  end: number;
  /** What to write instead, if it has Chinese marks or numerals and the target is English. */
  inEnglish: string | undefined;
}

const raw = String.raw;
const NUMERALS = '一二三四五六七八九十';
const COUNT = `(?:[\\d０-９]{1,3}|[${NUMERALS}])`;
const BULLET = '[★☆●○◎■□◆◇▪►▶→✓※・･]';
const BEFORE_SPACE = [
  `[-*+•·>#]{1,6}|${BULLET}`,
  raw`\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)]|\(?[A-Z]\)`,
  raw`\[[ xX]\]`,
  // A topic, or the name of an emoji.
  raw`#[^\s#]{1,40}#|:[a-z][\w+-]{0,40}:`,
  // A mention addresses someone if the sentence has a subject of its own, or needs none.
  raw`(?:@[^\s@]{1,64} ){0,8}@[^\s@]{1,64}(?= (?:[我你您咱他她它这這那请請谢謝]|大家|麻烦|在吗))`,
];
// 1、2、3 and 三、四个 are no list items.
const UNSPACED = [
  raw`${COUNT}、(?![\d０-９${NUMERALS}])|[（(]?${COUNT}[)）]|[\d０-９]{1,3}．(?![\d０-９])|[①-⑳]`,
  // Japanese sets a bullet against its item. Two in a row are dots or a blanked name: ・・・, ○○さん.
  raw`(?<!${BULLET})${BULLET}(?=[\p{L}\p{N}「『])`,
].join('|');
const LEAD = new RegExp(raw`^(?:\s*(?:(?:${BEFORE_SPACE.join('|')})(?=\s)|${UNSPACED})){1,3}(?=\s*\S)`, 'u');
const CHINESE_COUNT = new RegExp(`（?${COUNT}[、．）]|[${NUMERALS}]\\)`, 'g');

/** The bullet or number of a list item, a checkbox, a topic, or the names that a message is addressed to. */
export function findLead(line: string): Lead | undefined {
  const lead = LEAD.exec(line)?.[0];
  if (lead === undefined) return undefined;
  const inEnglish = lead.replace(/[・･]/, '•').replace(CHINESE_COUNT, (count) =>
    count
      .normalize('NFKC')
      .replace('、', '.')
      .replace(/\p{sc=Han}/u, (numeral) => String(NUMERALS.indexOf(numeral) + 1)),
  );
  return { end: lead.length, inEnglish: inEnglish === lead ? undefined : inEnglish };
}
