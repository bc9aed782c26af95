// A synthetic pair is known by its file's name, which is also what an explanation shows with it.
import type { Corpus } from '../corpus/corpus.ts';

const LABEL = ' (machine-translated)';

export function asSyntheticFile(file: string): string {
  return file + LABEL;
}

export function isSyntheticFile(name: string): boolean {
  return name.endsWith(LABEL);
}

export function isSyntheticLine({ fileNames, fileOfLine }: Corpus, line: number): boolean {
  return isSyntheticFile(fileNames[fileOfLine[line]]);
}
