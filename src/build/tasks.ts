// What `Threads` can run. Each task takes one value and returns one, both copied between threads.
export { recordBeliefs } from './align/beliefs.ts';
export { listKnownPairs } from './align/known-pairs.ts';
export { realignSegments } from './align/realign/realign.ts';
export { sampleSubtrees } from './align/subtrees/align-subtrees.ts';
export { countLinks } from './align/train-word-model.ts';
export { compileExamples } from './compile/compile-examples.ts';
export { compileRescoring } from './compile/compile-rescoring.ts';
export { compileRules } from './compile/compile-rules.ts';
export { buildWordVectors } from './compile/word-vectors.ts';
export { parseSegments } from './corpus/parse-segments.ts';
export { tokeniseLines } from './corpus/tokenised-lines.ts';
export { translateLines } from './evaluate/translate-lines.ts';
export { buildLanguageModel } from './ngrams/language-model.ts';
export { trainPredictors } from './predict/train-predictors.ts';
export { listCandidates } from './tune/candidate-lists.ts';
export { runMert } from './tune/mert.ts';
export { runMira } from './tune/mira.ts';
