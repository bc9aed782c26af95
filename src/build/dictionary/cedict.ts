import { readFile } from 'node:fs/promises';
import { CEDICT_PATH } from '../paths.ts';

export interface CedictEntry {
  traditional: string;
  simplified: string;
  /** Numbered syllables, such as "Bei3 jing1". A capital marks a proper name. */
  pinyin: string;
  glosses: string[];
  /** Whether a measure word is listed, which marks a noun in common use. */
  hasClassifier: boolean;
}

type PackedEntry = [
  traditional: string,
  simplified: string,
  pinyin: string,
  glosses: string | string[],
  variants: number[],
  classifiers: number[],
];

/** Every entry of CC-CEDICT (CC BY-SA 4.0), in the dictionary's own order. */
export async function readCedict(): Promise<CedictEntry[]> {
  // The module is one JSON value, which parses in a fraction of the time that importing it takes.
  const module = await readFile(CEDICT_PATH, 'utf8');
  const data = JSON.parse(module.slice(module.indexOf('{'), module.lastIndexOf('}') + 1)) as {
    all: PackedEntry[];
  };
  return data.all.map(([traditional, simplified, pinyin, glosses, , classifiers]) => ({
    traditional,
    simplified,
    pinyin,
    glosses: typeof glosses === 'string' ? [glosses] : glosses,
    hasClassifier: classifiers.length > 0,
  }));
}
