import { Key, type ExactSpelling } from '../../core/model/keys.ts';
import { piecesOf, type AlignedCorpus, type Corpus, type CorpusSide } from '../corpus/corpus.ts';
import { PairIndex } from '../pair-index.ts';
import { isSyntheticLine } from '../synthetic/synthetic-files.ts';
import { EntryWriter, type FiledEntries } from './filed-entries.ts';

const CAPITAL = /\p{Lu}/u;

/** For each distinct source line, the line whose translation an input equal to it is given, and that translation. */
export function compileExactMatches(
  { corpus, alignment, droppedLines }: AlignedCorpus,
  source: CorpusSide,
  target: CorpusSide,
): FiledEntries {
  const { lineStarts } = corpus;
  const writer = new EntryWriter();
  const key = new Key();
  const keyOf = (line: number, spelling: ExactSpelling): Key =>
    key.ofExact(piecesOf(source, lineStarts[line], lineStarts[line + 1]), spelling);
  const group = (lines: readonly number[], spelling: ExactSpelling): number[][] => {
    const index = new PairIndex();
    const groups: number[][] = [];
    for (const line of lines) (groups[index.add(keyOf(line, spelling).hash, key.check)] ??= []).push(line);
    return groups;
  };
  const rarest = (line: number): number =>
    source.words
      .subarray(source.starts[lineStarts[line]], source.starts[lineStarts[line + 1]])
      .reduce((a, b) => Math.max(a, b), 0);

  const fileBest = (lines: readonly number[], spelling: ExactSpelling): void => {
    const votes = new Map<string, number>();
    for (const line of lines) votes.set(target.lines[line], (votes.get(target.lines[line]) ?? 0) + 1);
    // Cased text first, then the commonest translation, then the closest.
    const merit = (line: number): number =>
      (CAPITAL.test(target.lines[line]) ? lines.length : 0) +
      votes.get(target.lines[line])! +
      alignment.scores[lineStarts[line]];
    const best = lines.reduce((a, b) => (merit(b) > merit(a) ? b : a));
    // Lines that read the same can be segmented differently, and each way must find the entry.
    for (const rank of new Set(lines.map(rarest))) {
      writer.records.varint(best);
      writer.records.text(target.lines[best]);
      writer.file(keyOf(best, spelling), rank);
    }
  };

  const dropped = new Set(droppedLines);
  const kept = Array.from(source.lines.keys()).filter(
    (line) => !dropped.has(line) && !isSyntheticLine(corpus, line),
  );
  for (const lines of group(kept, 'word')) {
    fileBest(lines, 'word');
    const cases = lines.length > 1 ? group(lines, 'text') : [];
    if (cases.length > 1) for (const alike of cases) fileBest(alike, 'text');
  }
  return writer.finish();
}

/** The corpus' own text, filed by line number in place of a rank. */
export function compileTexts(corpus: Corpus, source: CorpusSide, target: CorpusSide): FiledEntries {
  const writer = new EntryWriter();
  const key = new Key();
  source.lines.forEach((text, line) => {
    writer.records.varint(corpus.fileOfLine[line]);
    writer.records.text(text);
    writer.records.text(target.lines[line]);
    writer.file(key.ofText(line), line);
  });
  return writer.finish();
}
