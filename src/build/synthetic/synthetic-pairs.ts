// Pairs of the direction, made from a corpus of another pair by translating one of its sides (TCH 2008).
import { basename } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { parseLanguageCode } from '../../core/lang/codes.ts';
import { libreTranslate } from '../../core/others/libretranslate.ts';
import { asPlainLine, TranslatorError, type Languages } from '../../core/others/other-translator.ts';
import {
  listPairFiles,
  MAX_CHARACTERS,
  readPairs,
  SkipReport,
  type Pair,
  type PairFormat,
} from '../corpus/read-pairs.ts';
import type { Progress } from '../progress.ts';
import { cachedStage, fingerprint } from '../stage-cache.ts';
import { commandTranslator } from './command-translator.ts';
import { asSyntheticFile } from './synthetic-files.ts';

export interface SyntheticCorpus {
  /** Files or folders. */
  paths: readonly string[];
  /** Its two languages in the order of its columns, such as "zh,en". One of them is the direction's. */
  languages: string;
  /** A shell command, or the URL of a LibreTranslate server. */
  translator: string;
  key?: string;
  /** How long the translator may take over one batch. */
  seconds: number;
}

type Translate = (texts: readonly string[], onBatch: (done: number) => void) => Promise<string[]>;

const SIDES = ['source', 'target'] as const;
/** Apertium's marks on a word that it cannot analyse, translate or inflect; Moses'; and neural systems'. */
const UNKNOWN_MARK = /[*@#]|\|UNK|<unk>/g;

/** The translator's answers are kept in `cache` by the texts that it was given, so each file is translated once. */
export async function makeSyntheticPairs(
  synthetic: SyntheticCorpus,
  direction: PairFormat,
  cache: string,
  progress: Progress,
): Promise<{ pairs: Pair[]; skipped: SkipReport }> {
  const { kept, ...languages } = assignLanguages(synthetic.languages, direction);
  const translate = openTranslator(synthetic, languages);
  const [first, second] = readLanguages(synthetic.languages);
  const format = { from: first, to: second, encoding: direction.encoding };
  const skipped = new SkipReport();
  const given = await Array.fromAsync(
    readPairs(await listPairFiles(synthetic.paths, format), format, skipped),
  );
  const [keptSide, translatedSide] = kept === first ? SIDES : SIDES.toReversed();

  const pairs: Pair[] = [];
  await progress.stage('Translating', async (advance) => {
    let done = 0;
    for (const [file, ofFile] of Map.groupBy(given, (pair) => pair.file)) {
      const texts = ofFile.map((pair) => asPlainLine(pair[translatedSide]));
      // Files in different folders may have one name, and must not replace each other's result.
      const name = `${languages.from}-${languages.to}-translated-${await fingerprint([basename(file), texts[0]], [])}`;
      const inputs = await fingerprint([synthetic.translator, texts], []);
      const answers = await cachedStage(cache, name, inputs, () =>
        translate(texts, (count) => advance((done + count) / given.length, basename(file))),
      );
      done += texts.length;
      ofFile.forEach(({ [keptSide]: original, line }, index) => {
        const answer = asPlainLine(answers[index]);
        const fault = findFault(texts[index], answer);
        if (fault) return skipped.add(fault, file, line);
        const [source, target] = kept === direction.from ? [original, answer] : [answer, original];
        pairs.push({ source, target, file: asSyntheticFile(file), line });
      });
    }
  });
  if (pairs.length === 0) throw new InputError(`no usable synthetic pairs: ${skipped.describe().join('; ')}`);
  return { pairs, skipped };
}

function readLanguages(list: string): string[] {
  return list.split(',').map((code) => parseLanguageCode(code)?.language ?? '');
}

/** Which side of the corpus stays as it is, and what the other is translated from and to. */
function assignLanguages(list: string, { from, to }: Languages): Languages & { kept: string } {
  const languages = readLanguages(list);
  const kept = languages.find((language) => language === from || language === to);
  const third = languages.find((language) => language !== from && language !== to);
  if (languages.length === 2 && kept && third) return { kept, from: third, to: kept === from ? to : from };
  throw new InputError(
    `--synthetic-languages must name ${from} or ${to} and a third language, with a comma between them`,
  );
}

function openTranslator({ translator, key, seconds }: SyntheticCorpus, languages: Languages): Translate {
  const isServer = /^https?:/i.test(translator);
  const other = isServer ? libreTranslate(translator, key, fetch) : commandTranslator(translator);
  const translateBatch = async (batch: readonly string[]): Promise<string[]> => {
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      return await other.translate(batch, languages, signal);
    } catch (error) {
      if (signal.aborted)
        throw new InputError(
          `the translator took over ${seconds} s for ${batch.length} texts; allow more with --translator-timeout`,
        );
      if (!(error instanceof TranslatorError)) throw error;
      const detail = asPlainLine(error.detail);
      throw new InputError(`the translator ${error.message}${detail && `: ${detail}`}`);
    }
  };
  return async (texts, onBatch) => {
    const answers: string[] = [];
    while (answers.length < texts.length) {
      answers.push(...(await translateBatch(texts.slice(answers.length, answers.length + other.batchSize))));
      onBatch(answers.length);
    }
    return answers;
  };
}

/** A pair with an unknown word is left out whole: the words around it are often wrong too. */
function findFault(text: string, answer: string): string | undefined {
  const countMarks = (line: string): number => line.match(UNKNOWN_MARK)?.length ?? 0;
  if (countMarks(answer) > countMarks(text)) return 'a word that the translator does not know';
  if (answer === '' || answer === text) return 'left untranslated by the translator';
  return answer.length > MAX_CHARACTERS ? 'too long once translated' : undefined;
}
