import { evaluate } from '../src/build/evaluate/evaluate.ts';
import { withThreads } from '../src/build/threads.ts';
import { EFFORTS } from '../src/core/decode/settings.ts';
import { MOSES_SCORES } from './moses.ts';
import type { Row, Subject } from './section.ts';

export async function* quality({ trials, comparable }: Subject): AsyncIterable<Row> {
  for (const { label, model, pairs } of trials) {
    const moses = comparable ? MOSES_SCORES[label] : undefined;
    for (const effort of EFFORTS) {
      const { scores } = await withThreads((threads) => evaluate(model, pairs, effort, threads));
      const atLeast = effort === 'fast' ? moses?.bleu : undefined;
      yield { what: `${label} ${effort}: BLEU`, value: scores.bleu, atLeast, moses: moses?.bleu };
      yield { what: `${label} ${effort}: chrF`, value: scores.chrf, moses: moses?.chrf };
    }
  }
}
