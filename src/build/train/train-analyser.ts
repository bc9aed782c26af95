import { join } from 'node:path';
import type { Language } from '../../core/lang/language.ts';
import { packObject } from '../../core/model/object.ts';
import { Analyser, ANALYSER_KIND, type AnalyserFields, LONGEST_STRETCH } from '../../core/syntax/analyser.ts';
import { addTags } from '../../core/syntax/arc-scorer.ts';
import { describeArcs } from '../../core/syntax/labeller.ts';
import { Lexicon, lexiconEntry } from '../../core/syntax/lexicon.ts';
import { labelChain, TAIL } from '../../core/syntax/linear-model.ts';
import { TAGS } from '../../core/syntax/parse.ts';
import { describeCharacters, placesInWords } from '../../core/syntax/segmenter.ts';
import { describeWords, taggingSequence, type Words } from '../../core/syntax/tagger.ts';
import { packVariants } from '../../core/syntax/variants.ts';
import { completeTrees } from './complete-trees.ts';
import { readConllu } from './conllu.ts';
import { type LabelledSequence, trainCrf } from './crf.ts';
import { quantise, type Schedule } from './learner.ts';
import type { GuidedSentence } from './project-trees.ts';
import { type Dictionary, RECIPES } from './recipes.ts';
import { type ParserExample, trainParser } from './train-parser.ts';
import {
  casual,
  subSentences,
  toTrainingTree,
  type TrainingTree,
  withJoinedWords,
} from './training-trees.ts';

const SEGMENTER: Schedule = { bits: 18, epochs: 8, rate: 0.06 };
const TAGGER: Schedule = { bits: 18, epochs: 5, rate: 0.08 };
const PARSER: Schedule = { bits: 20, epochs: 6, rate: 0.016 };
const LABELLER: Schedule = { bits: 18, epochs: 4, rate: 0.1 };
/** What the parser's margin of 1 is worth, by the likelihood of the dev sets' heads. */
const NATS_PER_MARGIN = 1.7;
/** Each tree is described by a lexicon and a tagger made from the other folds, so it looks like new text. */
const FOLDS = 4;
/** One tree in this many is also shown in casual form, and another as sub-sentences. */
const VARIED_EVERY = 5;

interface Example {
  tree: TrainingTree;
  fold: number;
  words: Words;
}

/** An analyser, with the examples that its tagger and its parser learnt from. */
interface Training {
  fields: AnalyserFields;
  sequences: LabelledSequence[];
  tagged: ParserExample[];
}

/**
 * Trains one language's analyser from the treebanks in a folder, and adapts it to any `guided` sentences.
 * The same input gives the same bytes.
 */
export async function trainAnalyser(
  language: Language,
  folder: string,
  report: (stage: string) => void,
  guided: readonly GuidedSentence[] = [],
  dictionaryPath?: string,
): Promise<Uint8Array> {
  const training = await trainOnTreebanks(language, folder, report, dictionaryPath);
  if (guided.length === 0) return packObject(ANALYSER_KIND, training.fields);
  report('adapted tagger and parser');
  return packObject(ANALYSER_KIND, adapt(training, guided));
}

/** Trains the tagger and parser afresh, with the trees that the first ones make of the guided sentences. */
function adapt({ fields, sequences, tagged }: Training, guided: readonly GuidedSentence[]): AnalyserFields {
  const trees = completeTrees(guided, fields);
  const added = trees.map(({ words }) => ({ ...taggingSequence(words), labels: words.tag }));
  return {
    ...fields,
    tagger: fitTagger([...sequences, ...added]),
    ...fitParser([...tagged, ...trees]),
  };
}

async function trainOnTreebanks(
  language: Language,
  folder: string,
  report: (stage: string) => void,
  dictionaryPath?: string,
): Promise<Training> {
  const recipe = RECIPES[language.code];
  const sentences = [];
  for (const name of recipe.treebanks)
    sentences.push(...(await readConllu(join(folder, `${name}.conllu.gz`))));
  const dictionary = (await recipe.readDictionary?.(dictionaryPath)) ?? {
    classes: new Map(),
    variants: new Map(),
  };
  const blank = blankFields(dictionary);
  const untrained = new Analyser(packObject(ANALYSER_KIND, blank), 'the untrained analyser');
  const originals = sentences.map((sentence) => toTrainingTree(sentence, language, untrained));
  // Both forms are learnt: the treebank's words for `parse`, and joined ones for translation.
  const trees = originals.map((tree, i) => (i % 2 === 0 ? tree : withJoinedWords(tree, language)));
  // Runs of neighbouring sentences share a fold, as they share rare words.
  const foldOf = (i: number): number => Math.floor(i / 16) % FOLDS;
  const lexicons = Array.from({ length: FOLDS }, (_, fold) =>
    buildLexicon(
      trees.filter((_tree, i) => foldOf(i) !== fold),
      dictionary,
    ),
  );
  const examplesOf = (some: readonly TrainingTree[]): Omit<Example, 'words'>[] =>
    some.flatMap((original, i) => vary(original, i).map((tree) => ({ tree, fold: foldOf(i) })));
  const examples = examplesOf(trees).map(({ tree, fold }) => {
    const tokens = tree.map(({ token }) => token);
    return { tree, fold, words: describeWords(tokens, lexicons[fold]) };
  });

  let { segmenter } = blank;
  if (!language.spaced) {
    report('segmenter');
    const sequences = examplesOf(originals).map(({ tree, fold }) => {
      const words = tree.map(({ pieces }) => pieces);
      return { ...describeCharacters(words.flat(), lexicons[fold]), labels: placesInWords(words) };
    });
    segmenter = quantise(trainCrf(sequences, SEGMENTER)).bytes;
  }
  report('tagger');
  const sequences = examples.map(({ tree, words }) => ({
    ...taggingSequence(words),
    labels: tree.map(({ tag }) => tag),
  }));
  const tagger = fitTagger(sequences);
  const tagged = tagUnseen(examples, sequences);
  report('parser');
  const { parser, natsPerUnit } = fitParser(tagged);
  report('labeller');
  const arcs = tagged.flatMap((example, i) => labelledArcs(example, examples[i].tree));
  const fields: AnalyserFields = {
    ...blank,
    fixedPairs: recipe.fixedPairs ?? {},
    ...buildLexicon(trees, dictionary).columns,
    segmenter,
    tagger,
    parser,
    labeller: quantise(trainCrf(arcs, LABELLER)).bytes,
    natsPerUnit,
  };
  return { fields, sequences, tagged };
}

/** An analyser that can normalise text and no more. */
function blankFields(dictionary: Dictionary): AnalyserFields {
  const none = new Int8Array(1 + TAIL);
  const tables = { ...buildLexicon([], dictionary).columns, ...packVariants(dictionary.variants) };
  return {
    ...tables,
    fixedPairs: {},
    segmenter: none,
    tagger: none,
    parser: none,
    labeller: none,
    natsPerUnit: 0,
  };
}

function vary(tree: TrainingTree, index: number): TrainingTree[] {
  const turn = index % VARIED_EVERY;
  return [tree, ...(turn === 0 ? [casual(tree)] : turn === 1 ? subSentences(tree) : [])];
}

function buildLexicon(trees: readonly TrainingTree[], { classes }: Dictionary): Lexicon {
  const entries = new Map(Array.from(classes, ([word, kind]) => [word, lexiconEntry(kind, [])]));
  for (const [word, uses] of Map.groupBy(trees.flat(), ({ token }) => token.word)) {
    const counts = TAGS.map(() => 0);
    for (const { tag } of uses) counts[tag]++;
    const usual = [...counts.keys()].filter((tag) => counts[tag] * 20 >= uses.length);
    entries.set(
      word,
      lexiconEntry(
        classes.get(word) ?? 0,
        usual.sort((a, b) => counts[b] - counts[a]),
      ),
    );
  }
  return Lexicon.build(entries);
}

function fitTagger(sequences: readonly LabelledSequence[]): Int8Array {
  return quantise(trainCrf(sequences, TAGGER)).bytes;
}

function fitParser(examples: readonly ParserExample[]): Pick<AnalyserFields, 'parser' | 'natsPerUnit'> {
  const short = examples.filter(({ heads }) => heads.length <= LONGEST_STRETCH);
  const { bytes, unit } = quantise(trainParser(short, PARSER));
  return { parser: bytes, natsPerUnit: unit * NATS_PER_MARGIN };
}

/** The examples with the tags of taggers that never saw them. */
function tagUnseen(examples: readonly Example[], sequences: readonly LabelledSequence[]): ParserExample[] {
  const taggers = Array.from({ length: FOLDS }, (_, fold) =>
    fitTagger(sequences.filter((_sequence, i) => examples[i].fold !== fold)),
  );
  return examples.map(({ tree, fold, words }, i) => ({
    words: addTags(words, labelChain(sequences[i], taggers[fold])),
    heads: Int16Array.from(tree, ({ head }) => head),
  }));
}

/** Each arc as a sequence of its own, since relations are chosen one by one. */
function labelledArcs({ words, heads }: ParserExample, tree: TrainingTree): LabelledSequence[] {
  const { labelCount, features } = describeArcs(words, heads);
  const width = features.length / tree.length;
  return tree.map(({ relation }, i) => ({
    length: 1,
    labelCount,
    features: features.subarray(i * width, (i + 1) * width),
    labels: [relation],
  }));
}
