// A text's outline is the text without its numbers, names and placeholders. Two texts with one outline have one
// translation, but for those.
import type { Language } from '../lang/language.ts';
import { hashWords } from '../model/keys.ts';
import { UnitNames } from '../names/unit-names.ts';
import { isUnspaced, type Piece } from '../text/pieces.ts';
import { splitUnits } from '../text/sentences.ts';
import { isEntityTag, isTag } from '../text/token.ts';
import type { JobSetting } from '../translate/setting.ts';

/** A `ruled` one is copied or translated by rule, and the others by the decoder. */
type VariableKind = 'ruled' | 'name' | 'ordinal';

export interface Variable {
  kind: VariableKind;
  /** Its positions among the pieces. */
  start: number;
  end: number;
  pieces: readonly Piece[];
  text: string;
}

export interface Outline {
  /** A hash of 64 bits. Empty for a text that is too long to have one, or that has no word besides its variables. */
  key: string;
  variables: Variable[];
}

const MOST_PIECES = 600;
const MOST_VARIABLES = 60;
const LATIN = /^\p{sc=Latin}/u;
/** PDF, iPhone, mp3. */
const CODE_NAME = /.\p{Lu}|\p{L}\d/u;
const LETTER = /\p{L}/u;

/** The pieces are as they were typed. */
export function outlineOf(pieces: readonly Piece[], setting: JobSetting): Outline {
  if (pieces.length > MOST_PIECES) return { key: '', variables: [] };
  const kinds = classify(pieces, setting);
  const variables: Variable[] = [];
  let spelled = '';
  let hasWords = false;
  for (let start = 0, end = 1; start < pieces.length; start = end++) {
    const { word } = pieces[start];
    const kind = kinds[start];
    if (!kind) {
      // Segmentation and spacing make no difference.
      spelled += isUnspaced(word) ? word : ` ${word} `;
      hasWords ||= LETTER.test(word);
      continue;
    }
    while (kind === 'name' && (kinds[end] === kind || (pieces[end]?.word === '·' && kinds[end + 1] === kind)))
      end++;
    const own = pieces.slice(start, end);
    variables.push({ kind, start, end, pieces: own, text: joinTexts(own) });
    // A date or an amount takes other words around it than a name does.
    spelled += `\n${isEntityTag(word) ? word : kind === 'ordinal' ? kind : ''}\n`;
  }
  if (!hasWords || variables.length > MOST_VARIABLES) return { key: '', variables: [] };
  const { hashes, checks } = hashWords([spelled]);
  return { key: `${(hashes[0] >>> 0).toString(36)}.${(checks[0] >>> 0).toString(36)}`, variables };
}

function classify(pieces: readonly Piece[], setting: JobSetting): (VariableKind | undefined)[] {
  const kinds = pieces.map((piece) => kindOf(piece, setting.source));
  let offset = 0;
  for (const unit of splitUnits(pieces)) {
    for (const { start, end } of UnitNames.find(unit, setting.source, setting.base, setting.analyser)?.all ??
      [])
      kinds.fill('name', offset + start, offset + end);
    offset += unit.length;
  }
  return kinds;
}

function kindOf({ word, text }: Piece, language: Language): VariableKind | undefined {
  if (isTag(word)) return 'ruled';
  if (language.isNumber(word)) return /^\d+$/.test(word) || language.readNumber(word) ? 'ruled' : 'ordinal';
  return LATIN.test(word) && (!language.spaced || CODE_NAME.test(text)) ? 'name' : undefined;
}

function joinTexts(pieces: readonly Piece[]): string {
  return pieces
    .map(({ text, start }, i) => (i > 0 && start > pieces[i - 1].end ? ` ${text}` : text))
    .join('');
}
