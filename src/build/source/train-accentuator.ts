import { packObject } from '../../core/model/object.ts';
import { Vocabulary } from '../../core/model/vocabulary.ts';
import {
  ACCENT,
  accentFeatures,
  ACCENTUATOR_KIND,
  type AccentuatorFields,
  MAY_MARK_TENSE,
  mayBeName,
  wordsOf,
} from '../../core/source/accentuator.ts';
import { Examples } from './examples.ts';

/** A language needs accents if this share of its lines have one. */
const LEAST_ACCENTED_LINES = 0.2;
/** A word that lacks its accent less often than this was only mistyped. */
const MOST_SLIPS = 0.02;
/** One that so seldom has an accent is not worth the risk. */
const LEAST_ACCENTED_USES = 0.01;
const MOST_LINES = 150_000;

/** Undefined if the lines have too few accents to learn from. */
export function trainAccentuator(allLines: readonly string[]): Uint8Array | undefined {
  const step = Math.ceil(allLines.length / MOST_LINES);
  const lines = allLines.filter((_line, i) => i % step === 0);
  if (lines.filter((line) => ACCENT.test(line)).length <= LEAST_ACCENTED_LINES * lines.length)
    return undefined;

  const sentences = lines.map((line) => wordsOf(line.normalize('NFC')));
  const uses = sentences.flatMap((words) => words.filter((_word, i) => !mayBeName(words, i)));
  const listed = new Map<string, { accented: string; isContested: boolean }>();
  for (const [plain, group] of Map.groupBy(uses, (word) => word.plain)) {
    const spellings = Map.groupBy(group, ({ text }) => text.toLowerCase());
    const plainCount = spellings.get(plain)?.length ?? 0;
    spellings.delete(plain);
    if (group.length - plainCount < LEAST_ACCENTED_USES * group.length) continue;
    const [[accented]] = [...spellings].sort(([, a], [, b]) => b.length - a.length);
    const isUnproven = MAY_MARK_TENSE.test(accented) && MOST_SLIPS * group.length < 1;
    listed.set(plain, { accented, isContested: isUnproven || plainCount > MOST_SLIPS * group.length });
  }

  const examples = new Examples(2);
  sentences.forEach((whole, line) => {
    // Every second line is shown as chat would write it.
    const words =
      line % 2
        ? whole
        : whole
            .filter(({ plain }) => plain >= 'a')
            .map((word) => ({ ...word, text: word.text.toLowerCase() }));
    words.forEach(({ text, plain }, i) => {
      if (listed.get(plain)?.isContested && !mayBeName(words, i))
        examples.add(accentFeatures(words, i), Number(text.toLowerCase() !== plain));
    });
  });
  const entries = [...listed.values()];
  const kinds = Uint8Array.from(entries, ({ isContested }) => Number(isContested));
  return packObject(ACCENTUATOR_KIND, {
    plain: Vocabulary.pack([...listed.keys()], kinds),
    accented: Vocabulary.pack(
      entries.map(({ accented }) => accented),
      kinds,
    ),
    contexts: examples.train(17),
  } satisfies AccentuatorFields);
}
