import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EntryWriter } from '../../../src/build/compile/filed-entries.ts';
import { Pattern } from '../../../src/core/examples/pattern.ts';
import { ByteReader, ByteWriter } from '../../../src/core/model/bytes.ts';
import { hashWords, Key } from '../../../src/core/model/keys.ts';
import { Shard } from '../../../src/core/model/shard.ts';
import { UNKNOWN_WORD, Vocabulary } from '../../../src/core/model/vocabulary.ts';
import { VECTOR_NORM, VECTOR_SIZE, WordVectors } from '../../../src/core/model/word-vectors.ts';

const anyText = fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) });

test('numbers and texts, lone surrogates included, are read as they were written', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), anyText), { maxLength: 100, size: 'max' }), (records) => {
      const writer = new ByteWriter();
      for (const [number, text] of records) {
        writer.varint(number);
        writer.text(text);
      }
      const reader = new ByteReader().seek(writer.finish(), 0);
      expect(records.map(() => [reader.varint(), reader.text()])).toEqual(records);
      expect(reader.position).toBe(writer.length);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a vocabulary numbers its words in order, and knows no others', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(anyText, { minLength: 1 }), ([absent, ...words]) => {
      const kinds = Uint8Array.from(words, (word) => word.length);
      const vocabulary = new Vocabulary(Vocabulary.pack(words, kinds), 'vocabulary');
      expect(words.map((word) => vocabulary.idOf(word))).toEqual([...words.keys()]);
      expect(words.map((_, id) => vocabulary.word(id))).toEqual(words);
      expect(vocabulary.kinds).toEqual(kinds);
      expect(vocabulary.idOf(absent)).toBe(UNKNOWN_WORD);
    }),
    { seed: 1 },
  );
});

test('a shard finds the records chosen for it, and no others', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(anyText, fc.boolean())), (records) => {
      const writer = new EntryWriter();
      records.forEach(([text], line) => {
        writer.records.text(text);
        writer.file(new Key().ofText(line), 0);
      });
      const chosen = Uint32Array.from(records.keys()).filter((line) => records[line][1]);
      const shard = new Shard(Shard.pack(writer.finish(), chosen), 'shard');
      const reader = new ByteReader();
      expect(records.map((_, line) => shard.find(new Key().ofText(line), reader) && reader.text())).toEqual(
        records.map(([text, isChosen]) => isChosen && text),
      );
      expect(shard.find(new Key().ofExamples(0), reader)).toBe(false);
    }),
    { seed: 1 },
  );
});

test('a rule key depends on the words and where the slots are, not on what fills them', () => {
  const keyOf = (text: string, slotStart: number, slotEnd: number) => {
    const words = text.split(' ');
    return new Key().ofRules(hashWords(words), new Pattern().span(0, words.length).slot(slotStart, slotEnd));
  };
  expect(keyOf('把 门 关上', 1, 2)).toEqual(keyOf('把 那 扇 窗 关上', 1, 4));
  expect(keyOf('把 门 关上', 1, 2)).not.toEqual(keyOf('把 关上 门', 2, 3));
  expect(keyOf('把 门 关上', 1, 2)).not.toEqual(keyOf('把 门 打开', 1, 2));
});

test('word similarity is the cosine, and zero for a word without a vector', () => {
  const values = new Int8Array(3 * VECTOR_SIZE);
  [values[0], values[VECTOR_SIZE], values[2 * VECTOR_SIZE + 1]] = [VECTOR_NORM, -VECTOR_NORM, VECTOR_NORM];
  const vectors = new WordVectors(values);
  expect([0, 1, 2, 3, -1].map((word) => vectors.similarity(0, word))).toEqual([1, -1, 0, 0, 0]);
});
