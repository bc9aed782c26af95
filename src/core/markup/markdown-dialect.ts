// Markdown has no closed set of special characters: what they mean depends on their neighbours.
import type { Dialect, MarkupSegment } from './inline.ts';

const REFERENCE = /(\\[!-/:-@[-`{-~]|&#?\w{1,32};)/;
const SPECIAL = String.raw`[\\*[\]<\x60~]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])|&(?=#?\w+;)|(?<!\S)#`;

const CONTAINER_MARKERS =
  /(?:^|[\n\r])[ \t>]*(?:(?:[-+*]|\d{1,9}[.)]|\[[ xX]\]|\[\^[^\]]*\]:)[ \t][ \t>]*)*$/;
/** Ends before the character that would start a list, quotation, heading or rule. */
const BLOCK_START =
  /^(?:\d{1,9}(?=[.)](?!\S))|(?=[-+](?![\p{L}\d])|[>=]|#+(?!\S)|[:|][-:| ]|~~~|___|\*(?!\S)))/u;
const DELIMITER = /^(?:\*+|_+|~+)$/;
const ADDRESS = /(?:^|\s)(?:https?:\/\/|www\.)\S+$/i;
const ZERO_WIDTH_SPACE = '\u200B';

const isSpace = (character: string): boolean => /^\s?$/.test(character);
const isPunctuation = (character: string): boolean => /[\p{P}\p{S}]/u.test(character);
const firstOf = (segment?: MarkupSegment): string => /^./su.exec(segment?.text ?? '')?.[0] ?? '';
const lastOf = (segment?: MarkupSegment): string => /.$/su.exec(segment?.text.slice(-2) ?? '')?.[0] ?? '';
const isTag = ({ role }: MarkupSegment): boolean => role === 'opening' || role === 'closing';
const isDelimiter = (segment?: MarkupSegment): boolean =>
  !!segment && isTag(segment) && DELIMITER.test(segment.text);
const words = (text: string): MarkupSegment => ({ role: 'words', text });

function escaping(more: string): Dialect {
  const special = new RegExp(SPECIAL + more, 'g');
  return {
    reference: REFERENCE,
    escape(unescaped, before) {
      const segments = unescaped.map((segment, at) => {
        if (segment.role !== 'words') return segment;
        const escaped = segment.text.replace(special, '\\$&');
        // The rest of a reference could be in the next words.
        const text = isSpace(firstOf(unescaped[at + 1])) ? escaped : escaped.replace(/&\w*$/, '\\$&');
        return text === segment.text ? segment : { ...segment, text };
      });
      return escapeLineStarts(keepApart(withStars(segments)), CONTAINER_MARKERS.test(before));
    },
  };
}

export const MARKDOWN = escaping('');
export const TABLE_CELL = escaping(String.raw`|\|`);
/** The title of a link or an image, whichever way it is quoted. */
export const TITLE = escaping(String.raw`|["'()|]`);

/** Underscores mark nothing inside a word, and Chinese has no spaces to end one. */
function withStars(segments: readonly MarkupSegment[]): MarkupSegment[] {
  const result = [...segments];
  const openings: number[] = [];
  segments.forEach((segment, at) => {
    if (!isDelimiter(segment) || !segment.text.startsWith('_')) return;
    if (segment.role === 'opening') return void openings.push(at);
    const opening = openings.pop();
    if (opening === undefined) return;
    const outside = [lastOf(segments[opening - 1]), firstOf(segments[at + 1])];
    if (outside.every((character) => isSpace(character) || isPunctuation(character))) return;
    for (const each of [opening, at])
      result[each] = { role: segments[each].role, text: '*'.repeat(segments[each].text.length) };
  });
  return result;
}

/** Puts a space or a backslash wherever two neighbours would be read as something else. */
function keepApart(segments: readonly MarkupSegment[]): MarkupSegment[] {
  const result: MarkupSegment[] = [];
  let isInAddress = false;
  segments.forEach((segment, at) => {
    const previous = segments[at - 1] ?? words('');
    const [last, first] = [lastOf(previous), firstOf(segment)];
    // A bare address runs on to the next space, less any marks just before that.
    const endsAddress = isSpace(first) || first === '<' || segment.text.startsWith(']');
    const mayTrail = isDelimiter(segment) ? segment.role === 'closing' : /^[.,:;?!]+$/.test(segment.text);
    const runsOn = isInAddress && !endsAddress && !mayTrail;
    isInAddress = (isInAddress && mayTrail) || (segment.role === 'copy' && ADDRESS.test(segment.text));

    if (isDelimiter(previous) && previous.role === 'opening' && segment.role === 'closing')
      result.push(words(ZERO_WIDTH_SPACE));
    else if (runsOn || (/^www\./i.test(segment.text) && !isSpace(last)) || needsSpace(segments, at))
      result.push(words(' '));
    else if (last === '!' && first === '[' && !previous.text.endsWith('\\!'))
      result.push({ ...words(`${result.pop()!.text.slice(0, -1)}\\!`), translates: previous.translates });
    else if (last === ']' && first === '(' && segment.role === 'words') result.push(words('\\'));
    result.push(segment);
  });
  return result;
}

/** Whether the emphasis that opens at `at`, or closes before it, would otherwise not be read as such. */
function needsSpace(segments: readonly MarkupSegment[], at: number): boolean {
  const opens = isDelimiter(segments[at]) && segments[at].role === 'opening';
  const closes = isDelimiter(segments[at - 1]) && segments[at - 1].role === 'closing';
  if (opens && closes) return true;
  if (!opens && !closes) return false;
  const [edge, inwards] = opens ? [at, 1] : [at - 1, -1];
  const [facingIn, facingOut] = opens ? [lastOf, firstOf] : [firstOf, lastOf];
  const neighbour = segments[edge - inwards];
  const outside = facingIn(neighbour);
  const mark = segments[edge].text[0];
  if (isSpace(outside) || (isDelimiter(neighbour) && neighbour.role === segments[edge].role)) return false;
  if (outside === mark || (mark === '_' && !isPunctuation(outside))) return true;
  // **注意：**请 is no emphasis: a delimiter with punctuation inside it may not have a letter outside.
  let inner = edge;
  while (
    isDelimiter(segments[inner]) &&
    segments[inner].text[0] === mark &&
    segments[inner].role === segments[edge].role
  )
    inner += inwards;
  return !isPunctuation(outside) && isPunctuation(facingOut(segments[inner]));
}

function escapeLineStarts(segments: MarkupSegment[], startsLine: boolean): MarkupSegment[] {
  segments.forEach((segment, at) => {
    if (!(at === 0 ? startsLine : segments[at - 1].role === 'break') || isTag(segment)) return;
    const head = segments.slice(at, at + 4).map(({ text }) => text);
    let offset = BLOCK_START.exec(head.join(''))?.[0].length;
    if (offset === undefined) return;
    let index = at;
    while (offset >= segments[index].text.length) offset -= segments[index++].text.length;
    const { text, translates } = segments[index];
    segments[index] = { ...words(`${text.slice(0, offset)}\\${text.slice(offset)}`), translates };
  });
  return segments;
}
