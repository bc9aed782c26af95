import { NameRecogniser } from '../../core/names/recogniser.ts';
import { loadAnalyser } from '../analysers.ts';
import type { PairFormat } from '../corpus/columns.ts';
import { SkipReport } from '../corpus/skip-report.ts';
import { cutIntoCharacters, recogniserBytes } from '../names/stored-recogniser.ts';
import type { Progress } from '../progress.ts';
import { loadCedictNames } from './cedict-names.ts';
import { checkEdictDirection, translateByEdict } from './edict/index.ts';
import { readEdict, type EdictEntry } from './edict/read.ts';
import { withVerbForms } from './forms.ts';
import { loadDictionary, type DictionaryEntry } from './index.ts';
import { readWordList, type WordPair } from './word-list.ts';

export interface DictionaryChoice {
  /** Whether to use CC-CEDICT. */
  dictionary: boolean;
  /** The user's word lists and EDICT files. An earlier one is preferred. */
  dictionaryFiles?: readonly string[];
  /** Of those files. */
  encoding?: string;
}

export interface Dictionaries {
  /** To be used wherever their words occur. */
  general: DictionaryEntry[];
  /** From long lists of names, to be used only where a name is recognised. */
  names: DictionaryEntry[];
}

/** A longer list of names is taken to be gathered rather than chosen, and "March" in it may be no name. */
const LONGEST_CHOSEN_LIST = 5000;
const SAMPLED_PAIRS = 300;
const NAME_LIST_SHARE = 0.6;
const MOST_TRANSLATIONS = 6;
const PARTICLE = /^(?:van|von|de[lnr]?|d[aiu]|l[ae]|al|bin|of|the)$/;

/** Reads the files once, so that a bad one stops a build before its long stages. Returns them. */
export async function checkWordLists(
  files: readonly string[],
  direction: PairFormat,
  progress: Progress,
): Promise<readonly string[]> {
  for (const file of files) {
    const skipped = new SkipReport();
    const edict = await readEdict(file, direction.encoding, skipped);
    if (edict) checkEdictDirection(file, direction.from, direction.to);
    const { length } = edict ?? (await readWordList(file, direction, skipped));
    progress.say(`${file}: ${length} dictionary entries`);
    for (const reason of skipped.describe()) progress.say(`Skipped: ${reason}`);
  }
  return files;
}

/** Each source word's translations come best first. */
export async function loadDictionaries(
  from: string,
  to: string,
  choice: DictionaryChoice,
): Promise<Dictionaries> {
  const chosen: WordPair[][] = [];
  const gathered: WordPair[][] = [];
  let edict: EdictEntry[] = [];
  for (const file of choice.dictionaryFiles ?? []) {
    const entries = await readEdict(file, choice.encoding, new SkipReport());
    if (entries) {
      edict = edict.concat(entries);
      continue;
    }
    const pairs = await readWordList(file, { from, to, encoding: choice.encoding }, new SkipReport());
    pairs.sort((a, b) => b.frequency - a.frequency);
    const isNames =
      areNames(
        pairs.map((pair) => pair.source),
        from,
      ) ||
      areNames(
        pairs.map((pair) => pair.target),
        to,
      );
    const cased = isNames
      ? pairs.map((pair) => ({ ...pair, source: asName(pair.source), target: asName(pair.target) }))
      : pairs;
    (isNames && pairs.length > LONGEST_CHOSEN_LIST ? gathered : chosen).push(cased);
  }
  const own = rankPairs(chosen.flat()).flatMap((entry) => withVerbForms(entry, from, to));
  const builtIn = choice.dictionary ? await loadDictionary(from, to) : [];
  return {
    general: own.concat(withoutRivals(builtIn.concat(translateByEdict(edict, from)), own)),
    names: (choice.dictionary ? await loadCedictNames(from, to) : []).concat(rankPairs(gathered.flat())),
  };
}

/** Of a word that the user lists, a general dictionary keeps only the senses that agree, for the sake of their forms. */
function withoutRivals(builtIn: DictionaryEntry[], own: readonly DictionaryEntry[]): DictionaryEntry[] {
  const listed = Map.groupBy(own, (entry) => entry.source.toLowerCase());
  const agreeing = new Set<string>();
  return builtIn.filter(({ source, target, rank }) => {
    const rivals = listed.get(source.toLowerCase());
    if (rivals?.some((entry) => entry.target === target)) agreeing.add(`${rank} ${source}`);
    return !rivals || agreeing.has(`${rank} ${source}`);
  });
}

function rankPairs(pairs: readonly WordPair[]): DictionaryEntry[] {
  return Array.from(Map.groupBy(pairs, (pair) => pair.source)).flatMap(([source, rivals]) =>
    Array.from(new Set(rivals.map((pair) => pair.target)))
      .slice(0, MOST_TRANSLATIONS)
      .map((target, rank) => ({ source, target, rank, inflected: false })),
  );
}

/** Whether most of these words are names, to go by an even sample. Only a language's recogniser can tell. */
function areNames(words: readonly string[], language: string): boolean {
  const bytes = recogniserBytes(language);
  if (bytes.length === 0) return false;
  const recogniser = new NameRecogniser(bytes, `the name recogniser of ${language}`);
  const step = Math.ceil(words.length / SAMPLED_PAIRS);
  const sample = words.filter((_, i) => i % step === 0).map(cutIntoCharacters);
  const names = sample.filter((pieces) => {
    const found = recogniser.recognise(pieces, loadAnalyser(language));
    return found[0]?.start === 0 && found.at(-1)?.end === pieces.length;
  });
  return names.length >= NAME_LIST_SHARE * sample.length;
}

/** Gives capitals to a name that has none: O'Brien, McDonald, van Gogh. */
function asName(text: string): string {
  if (text !== text.toLowerCase()) return text;
  const words = text.split(' ');
  return words
    .map((word, i) =>
      i < words.length - 1 && PARTICLE.test(word)
        ? word
        : word.replace(/(?<=^|^mc|^[od]['’]|-)\p{Ll}/gu, (letter) => letter.toUpperCase()),
    )
    .join(' ');
}
