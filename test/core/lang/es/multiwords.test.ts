import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../../src/build/analysers.ts';
import { formatConllu, readConllu } from '../../../../src/build/train/conllu.ts';
import { alignWords } from '../../../../src/build/train/multiwords.ts';
import { scoreAnalyser } from '../../../../src/build/train/score-analyser.ts';
import { toTrainingTree } from '../../../../src/build/train/training-trees.ts';
import { spanish } from '../../../../src/core/lang/es/index.ts';
import { modelWorkshop } from '../../../support/models.ts';

const { write } = modelWorkshop();
const analyser = loadAnalyser('es');

/** A token is its form, or its form and its words: del=de+el. */
function segmented(line: string) {
  const forms: string[] = [];
  const multiwords = line.split(' ').flatMap((token) => {
    const [form, parts] = token.split('=');
    const from = forms.length;
    forms.push(...(parts ?? form).split('+'));
    return parts ? { from, to: forms.length, form } : [];
  });
  return { forms, multiwords };
}

test.each([
  ['voy al=a+el mar', 'voy al=a+el mar', [0, 1, 2, 3]],
  ['voy al mar', 'voy al=a+el mar', [0, undefined, 3]],
  ['Dalo=Da+lo ya', 'Dalo=dar+lo ya', [undefined, 1, 2]],
  ['ver la ya', 'verla=ver+la ya', [0, 1, 2]],
  ['parte=par+te ya', 'parte ya', [undefined, undefined, 1]],
])('%s is matched with %s', (own, gold, expected) => {
  expect(alignWords(segmented(own), segmented(gold))).toEqual(expected);
});

test('multiword tokens are written, read, scored and trained on as the tokeniser cuts them', async () => {
  const line = 'Quiero dárselo al niño.';
  const tokens = spanish.tokenise(line, analyser);
  const conllu = formatConllu(line, tokens, analyser.parse(tokens));
  expect(
    conllu
      .match(/^\d\S*\t\S+/gm)!
      .join(' ')
      .replaceAll('\t', ':'),
  ).toBe('1:Quiero 2-4:dárselo 2:dar 3:se 4:lo 5-6:al 5:a 6:el 7:niño 8:.');
  const sentences = await readConllu(write('gold.conllu', conllu));
  expect(scoreAnalyser(sentences, spanish, analyser)).toEqual({ words: 100, upos: 100, uas: 100, las: 100 });
  expect(toTrainingTree(sentences[0], spanish, analyser).map(({ token }) => token.word)).toEqual(
    tokens.map(({ word }) => word),
  );
});
