import { readAllPairs } from '../src/build/build.ts';
import { comparable } from '../src/build/corpus/dev-pairs.ts';
import { evaluate } from '../src/build/evaluate/evaluate.ts';
import { scoreTranslations } from '../src/build/evaluate/score.ts';
import { silentProgress } from '../src/build/progress.ts';
import { openDirection } from '../src/build/publish/model-folder.ts';
import { STARTER_CORPUS } from '../src/build/starter.ts';
import { withThreads } from '../src/build/threads.ts';
import { EFFORTS } from '../src/core/decode/settings.ts';
import type { Translation } from '../src/core/translate/translation.ts';
import { MOSES_SCORES } from './moses.ts';
import type { Row, Subject } from './section.ts';

export async function* quality({ trials, comparable: isEveryday }: Subject): AsyncIterable<Row> {
  for (const { label, model, pairs } of trials) {
    const moses = isEveryday ? MOSES_SCORES[label] : undefined;
    for (const effort of EFFORTS) {
      const { scores } = await withThreads((threads) => evaluate(model, pairs, effort, threads));
      const atLeast = effort === 'fast' ? moses?.bleu : undefined;
      yield { what: `${label} ${effort}: BLEU`, value: scores.bleu, atLeast, moses: moses?.bleu };
      yield { what: `${label} ${effort}: chrF`, value: scores.chrf, moses: moses?.chrf };
    }
  }
}

/** Quality on the test lines that share neither side with the starter corpus, where stock sentences also occur. */
export async function* unseen({ trials }: Subject): AsyncIterable<Row> {
  const starter = await readAllPairs([STARTER_CORPUS], { from: 'zh', to: 'en' }, silentProgress);
  const known = new Set(starter.flatMap(({ source, target }) => [comparable(source), comparable(target)]));
  for (const { label, model, pairs } of trials) {
    const kept = pairs.filter(
      ({ source, target }) => !known.has(comparable(source)) && !known.has(comparable(target)),
    );
    const translator = await openDirection(model);
    const translations = await translator.translate(
      kept.map(({ source }) => source),
      { explain: true },
    );
    const { to } = model.direction;
    const scores = scoreTranslations(
      translations.map(({ text }) => text),
      kept.map(({ target }) => target),
      to,
    );
    yield { what: `${label}: lines that the starter corpus lacks`, value: kept.length };
    yield { what: `${label} on those: BLEU`, value: scores.bleu };
    yield { what: `${label} on those: chrF`, value: scores.chrf };
    if (to !== 'en') continue;
    const share = (holds: (translation: Translation) => boolean): number =>
      (100 * translations.filter(holds).length) / kept.length;
    yield {
      what: `${label} outputs with a Han character`,
      value: share(({ text }) => /\p{sc=Han}/u.test(text)),
      unit: '%',
      atMost: 1,
    };
    yield {
      what: `${label} outputs with pinyin for a word with no rule`,
      value: share(guessesWord),
      unit: '%',
      atMost: 1,
    };
  }
}

function guessesWord({ explanation = [] }: Translation): boolean {
  return explanation.some((unit) => unit.rules.some((rule) => rule.features.romanised));
}
