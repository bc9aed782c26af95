// What the licences of Reibun's own data ask a model to say. NOTICE has the same credits at more length.

const BY_SA = 'CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)';

export const STARTER_CREDIT = "Reibun's starter corpus, model-written: CC0 1.0";
const CEDICT = `CC-CEDICT, published by MDBG (https://cc-cedict.org), adapted: ${BY_SA}`;

function treebank(name: string, makers: string): string {
  return `Analyser trained on ${name}, by ${makers} (https://github.com/UniversalDependencies/${name}): ${BY_SA}`;
}

const ANALYSER_CREDITS: Readonly<Record<string, readonly string[]>> = {
  en: [treebank('UD_English-EWT', 'Silveira et al., Stanford University')],
  zh: [
    treebank('UD_Chinese-GSDSimp', 'Google, Qi and Yasuoka'),
    treebank('UD_Chinese-HK', 'Gerdes, Lee, Leung and Wong'),
    treebank('UD_Chinese-CFL', 'Lee, Leung and Li'),
    // The segmenter's lexicon comes from it, so it is owed even by a model without dictionary rules.
    CEDICT,
    'Name recogniser also trained on Tatoeba (https://tatoeba.org): CC BY 2.0 FR; MLQE-PE and Wikidata: CC0 1.0',
    "OpenCC's character tables, by Carbo Kuo and contributors (https://github.com/BYVoid/OpenCC): Apache-2.0",
  ],
};

/** The credits of a direction: its corpora's, then those of the analysers and the dictionary. */
export function listCredits(languages: readonly string[], corpusCredits: readonly string[] = []): string[] {
  return [...corpusCredits, ...languages.flatMap((code) => ANALYSER_CREDITS[code])];
}
