// Tokens that hold several words, such as "del", and how the CoNLL 2018 shared task matches their words.
import type { Token } from '../../core/text/token.ts';

export interface Multiword {
  /** Its words, from the first to before `to`. */
  from: number;
  to: number;
  form: string;
}

export interface Segmented {
  forms: readonly string[];
  multiwords: readonly Multiword[];
}

/** A word's characters, not counting white space. The words of a multiword token all have the token's. */
interface Span {
  start: number;
  end: number;
  form: string;
  isPart: boolean;
}

const LETTERS = /^[\p{sc=Latin}\p{M}]+$/u;

/** Without the hyphen that marks a clitic. */
export function formOfPart({ text }: Token): string {
  return text.replace(/^-/, '');
}

/** The runs of letters that were cut into words whose spelling is not simply a stretch of them. */
export function findMultiwords(text: string, tokens: readonly Token[]): Multiword[] {
  const written = tokens.map(({ start, end }) => text.slice(start, end));
  const found: Multiword[] = [];
  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    while (
      tokens[to]?.start === tokens[to - 1].end &&
      LETTERS.test(written[to - 1]) &&
      LETTERS.test(written[to])
    )
      to++;
    const form = written.slice(from, to).join('');
    const parts = tokens.slice(from, to).map((token) => token.text);
    if (parts.length > 1 && parts.join('') !== form.normalize('NFKC')) found.push({ from, to, form });
  }
  return found;
}

/** For each word of `own`, the gold word that it is, if any. */
export function alignWords(own: Segmented, gold: Segmented): (number | undefined)[] {
  const [ours, theirs] = [spansOf(own), spansOf(gold)];
  const aligned = Array.from<number | undefined>({ length: ours.length });
  for (let o = 0, g = 0; o < ours.length && g < theirs.length;) {
    if (ours[o].isPart || theirs[g].isPart) {
      let { end } = theirs[g].isPart ? theirs[g] : ours[o];
      if (!ours[o].isPart && ours[o].start < theirs[g].start) o++;
      else if (!theirs[g].isPart && theirs[g].start < ours[o].start) g++;
      const [firstOwn, firstGold] = [o, g];
      const isWithin = (span?: Span): boolean => !!span && (span.isPart ? span.start < end : span.end <= end);
      while (isWithin(ours[o]) || isWithin(theirs[g])) {
        const next = theirs[g] && !(ours[o]?.start < theirs[g].start) ? theirs[g++] : ours[o++];
        if (next.isPart) end = Math.max(end, next.end);
      }
      for (const [i, j] of commonWords(ours.slice(firstOwn, o), theirs.slice(firstGold, g)))
        aligned[firstOwn + i] = firstGold + j;
    } else if (ours[o].start === theirs[g].start && ours[o].end === theirs[g].end) aligned[o++] = g++;
    else if (theirs[g].start <= ours[o].start) g++;
    else o++;
  }
  return aligned;
}

function spansOf({ forms, multiwords }: Segmented): Span[] {
  const starts = new Map(multiwords.map((each) => [each.from, each]));
  const spans: Span[] = [];
  for (let start = 0; spans.length < forms.length;) {
    const whole = starts.get(spans.length);
    const end = start + (whole?.form ?? forms[spans.length]).replace(/\s/g, '').length;
    for (const form of forms.slice(spans.length, whole?.to ?? spans.length + 1))
      spans.push({ start, end, form: form.trim().toLowerCase(), isPart: !!whole });
    start = end;
  }
  return spans;
}

/** The places of a longest common subsequence. */
function commonWords(first: readonly Span[], second: readonly Span[]): [number, number][] {
  const lengths = Array.from({ length: first.length + 1 }, () => new Int32Array(second.length + 1));
  const agree = (i: number, j: number): boolean => first[i].form === second[j].form;
  for (let i = first.length - 1; i >= 0; i--)
    for (let j = second.length - 1; j >= 0; j--)
      lengths[i][j] = agree(i, j)
        ? 1 + lengths[i + 1][j + 1]
        : Math.max(lengths[i + 1][j], lengths[i][j + 1]);
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < first.length && j < second.length;) {
    if (agree(i, j)) pairs.push([i++, j++]);
    else if (lengths[i][j] === lengths[i][j + 1]) j++;
    else i++;
  }
  return pairs;
}
