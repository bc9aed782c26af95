import { beforeAll, expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { observeConstruction } from '../../../src/build/predict/train-order.ts';
import { locateDirection } from '../../../src/build/publish/model-folder.ts';
import { Layer } from '../../../src/core/model/layer.ts';
import { Clues } from '../../../src/core/predict/classifier.ts';
import { Construction } from '../../../src/core/predict/linker.ts';
import { Inputs, scoreOutcome, translationOutcome, WIDTH } from '../../../src/core/predict/network.ts';
import { describePair, describePath } from '../../../src/core/predict/pair-clues.ts';
import { Sentence } from '../../../src/core/predict/sentence.ts';
import { parsePieces } from '../../../src/core/syntax/parse-pieces.ts';
import { TAGS } from '../../../src/core/syntax/parse.ts';
import { makeExample } from '../../support/examples.ts';
import { freshReader, modelWorkshop, type TextPair } from '../../support/models.ts';
import { TOY_PAIRS } from '../../support/toy-corpus.ts';

const { path, write, build } = modelWorkshop();

const PEOPLE = ['我=I', '你=You', '我们=We', '他们=They'].map((pair) => pair.split('='));
const THINGS = ['咖啡=coffee', '茶=tea', '牛奶=milk', '啤酒=beer'].map((pair) => pair.split('='));
const CITIES = ['北京=Beijing', '上海=Shanghai', '伦敦=London'].map((pair) => pair.split('='));
const WITH_TENSES = PEOPLE.flatMap((who) =>
  THINGS.flatMap((thing) =>
    CITIES.flatMap((city): TextPair[] => [
      [`${who[0]}昨天在${city[0]}喝${thing[0]}。`, `${who[1]} drank ${thing[1]} in ${city[1]} yesterday.`],
      [`${who[0]}经常在${city[0]}喝${thing[0]}。`, `${who[1]} often drink ${thing[1]} in ${city[1]}.`],
    ]),
  ),
);

beforeAll(async () => {
  // Without these, nothing would tell the verb from the preposition.
  const bare = PEOPLE.flatMap((who) =>
    THINGS.flatMap((thing) =>
      ['drink', 'drank'].map((verb): TextPair => [
        `${who[0]}喝${thing[0]}。`,
        `${who[1]} ${verb} ${thing[1]}.`,
      ]),
    ),
  );
  const repeated = Array.from({ length: 6 }, () => WITH_TENSES).flat();
  await build({
    train: [write('toy.tsv', [...TOY_PAIRS, ...bare, ...repeated])],
    model: path('model'),
  });
}, 60_000);

async function read(text: string, model = 'model') {
  const { direction, objectFolder } = await locateDirection(path(model), 'zh', 'en');
  const layer = await freshReader(objectFolder).object(direction.objects.core, Layer);
  const pieces = text.split(' ').map((word) => ({ word, text: word, start: 0, end: 0, continues: false }));
  const ranks = Int32Array.from(pieces, ({ word }) => layer.sourceVocabulary.idOf(word));
  return { layer, sentence: new Sentence(ranks, parsePieces(loadAnalyser('zh'), pieces)) };
}

test("a verb's tense is chosen by a word that stands apart from it", async () => {
  const leaningToPast = async (text: string) => {
    const { layer, sentence } = await read(text);
    const { inputVectors, gates, outcomeVectors } = layer.predictors;
    const hidden = new Float32Array(WIDTH);
    new Inputs().describe(sentence, 4).activate(hidden, inputVectors!, gates!);
    const [past, present] = ['drank', 'drink'].map((word) =>
      scoreOutcome(outcomeVectors!, translationOutcome(layer.targetVocabulary.idOf(word)), hidden),
    );
    return past - present;
  };
  expect(await leaningToPast('汤姆 昨天 在 北京 喝 水果 。')).toBeGreaterThan(1);
  expect(await leaningToPast('汤姆 经常 在 北京 喝 水果 。')).toBeLessThan(-1);
});

test('a swap that the corpus makes is favoured, and one that it never makes is not', async () => {
  await build({ train: [write('plain.tsv', TOY_PAIRS)], model: path('plain') });
  const { layer, sentence } = await read('我们 在 上海 买 茶 。', 'plain');
  const logOddsOfSwap = (left: number, right: number) => {
    const clues = new Clues();
    for (const describe of [describePair, describePath]) describe(clues, sentence, left, right);
    return clues.logOdds(layer.predictors.pairOrder!);
  };
  expect(logOddsOfSwap(2, 3)).toBeGreaterThan(1);
  expect(logOddsOfSwap(0, 3)).toBeLessThan(-1);
  expect(logOddsOfSwap(3, 4)).toBeLessThan(-1);
});

test.each([
  ['bare', 'red car', 'ADJ NOUN', '0-0 2-1'],
  ['possessive', "Tom 's car", 'PROPN PART NOUN', '0-0 1-1 2-2'],
  ['aPrepositionB', 'lots of cars', 'NOUN ADP NOUN', '0-0 2-2'],
  ['relative', 'car that broke', 'NOUN PRON VERB', '0-2 2-0'],
  ['bPrepositionA', 'car from Japan', 'NOUN ADP PROPN', '0-2 2-0'],
] as const)('的 is labelled %s from "%s"', (label, english, tags, links) => {
  const { example } = makeExample('甲 的 乙', english, links);
  const targetTags = Uint8Array.from(tags.split(' '), (tag) => TAGS.indexOf(tag));
  expect(observeConstruction(example, { modifier: 0, position: 1, head: 2 }, targetTags)).toBe(
    Construction[label],
  );
});
