import { groupItems } from '../../core/arrays.ts';
import { Example } from '../../core/examples/example.ts';
import { FEWEST_SHARED_WORDS } from '../../core/examples/retrieval.ts';
import { ByteWriter } from '../../core/model/bytes.ts';
import { Key } from '../../core/model/keys.ts';
import { Growing } from '../columns.ts';
import { loadExample, type DirectedCorpus } from './directed-corpus.ts';
import { EntryWriter, type FiledEntries } from './filed-entries.ts';

/** A longer example is filed under its rarest word only: an input that is much like it will have that word. */
const LONGEST_FILED_TWICE = 12;
/** Bounds what retrieval reads for one word. The best aligned examples stay. */
const EXAMPLES_PER_WORD = 200;

/** A thread's task: files each whole example under its two rarest words. */
export function compileExamples(corpus: DirectedCorpus): FiledEntries {
  const { starts, words, vocabulary } = corpus.source;
  const { scores } = corpus.alignment;
  const ranks = new Growing(Int32Array);
  const segments = new Growing(Int32Array);
  scores.forEach((_, segment) => {
    const distinct = new Set(words.subarray(starts[segment], starts[segment + 1]));
    if (
      distinct.size < FEWEST_SHARED_WORDS ||
      corpus.alignment.starts[segment] === corpus.alignment.starts[segment + 1]
    )
      return;
    const filings = starts[segment + 1] - starts[segment] > LONGEST_FILED_TWICE ? 1 : 2;
    for (const rank of Int32Array.from(distinct).sort().subarray(-filings)) {
      ranks.push(rank);
      segments.push(segment);
    }
  });

  const groups = groupItems(ranks.length, vocabulary.length, (filing) => ranks.values[filing]);
  const writer = new EntryWriter();
  const record = new ByteWriter();
  const example = new Example();
  for (let rank = 0; rank < vocabulary.length; rank++) {
    const filed = groups.order
      .slice(groups.starts[rank], groups.starts[rank + 1])
      .map((filing) => segments.values[filing])
      .sort((a, b) => scores[b] - scores[a] || a - b)
      .subarray(0, EXAMPLES_PER_WORD);
    if (filed.length === 0) continue;
    writer.records.varint(filed.length);
    for (const segment of filed) {
      loadExample(corpus, segment, example);
      record.length = 0;
      example.write(record);
      writer.records.varint(record.length);
      writer.records.append(record.bytes, 0, record.length);
    }
    writer.file(new Key().ofExamples(rank), rank);
  }
  return writer.finish();
}
