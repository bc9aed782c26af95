// A memory's segments, whole. They go round the corpus' stages, so that none of those can lose one.
import { alignPair } from '../../core/learn/align-pair.ts';
import { MOST_OF_AN_OUTLINE, textKey, type Segment } from '../../core/learn/segment-store.ts';
import { SegmentList, SegmentTable, writeSegment } from '../../core/learn/segment-table.ts';
import { readOpening } from '../../core/learn/stored-alignment.ts';
import { ByteWriter } from '../../core/model/bytes.ts';
import { hashWords, Key } from '../../core/model/keys.ts';
import type { Memory } from '../../core/model/manifest.ts';
import { loadDirection, loadSegments } from '../../core/translate/setting.ts';
import { splitRange } from '../columns.ts';
import type { SaveObject } from '../compile/compile-direction.ts';
import { EntryWriter } from '../compile/filed-entries.ts';
import { packShards } from '../compile/pack-shards.ts';
import type { Advance } from '../progress.ts';
import { readerOf, type StoredDirection } from '../publish/model-folder.ts';
import type { Threads } from '../threads.ts';

const SEGMENTS_PER_BATCH = 500;
const SHARD_BYTES = 32 * 1024;

export async function alignSegments(
  segments: readonly Segment[],
  model: StoredDirection,
  givesRules: boolean,
  threads: Threads,
  advance: Advance,
): Promise<Segment[]> {
  const batches = splitRange(segments.length, Math.ceil(segments.length / SEGMENTS_PER_BATCH)).map(
    ({ start, end }) => ({ model, givesRules, segments: segments.slice(start, end) }),
  );
  const aligned: Segment[] = [];
  for await (const batch of threads.map('alignBatch', batches))
    advance(aligned.push(...batch) / segments.length);
  return aligned;
}

/** A thread's task. */
export async function alignBatch(task: {
  model: StoredDirection;
  givesRules: boolean;
  segments: Segment[];
}): Promise<Segment[]> {
  const reader = readerOf(task.model.objectFolder);
  const setting = await (await loadDirection(task.model.direction, reader))({});
  const aligned: Segment[] = [];
  for (const segment of task.segments)
    aligned.push({ ...segment, ...(await alignPair(segment, setting, reader, task.givesRules)) });
  return aligned;
}

export async function saveList(segments: readonly Segment[], save: SaveObject): Promise<Memory['objects']> {
  const writer = new ByteWriter();
  for (const segment of segments) writeSegment(segment, writer);
  return { segments: await save('segments', [SegmentList.pack(writer.finish())]) };
}

export async function saveTable(segments: readonly Segment[], save: SaveObject): Promise<Memory['objects']> {
  const writer = new EntryWriter();
  const numbersOfKey = new Map<string, number[]>();
  segments.forEach((segment, number) => {
    writeSegment(segment, writer.records);
    writer.file(new Key().ofText(number), number);
    for (const key of [textKey(segment.text), readOpening(segment.alignment).outline].filter(Boolean))
      numbersOfKey.set(key, [number, ...(numbersOfKey.get(key) ?? [])].slice(0, MOST_OF_AN_OUTLINE));
  });
  const { hashes, checks } = hashWords([...numbersOfKey.keys()]);
  const rows = [...numbersOfKey.values()]
    .flatMap((numbers, key) => numbers.map((number) => ({ key, number })))
    .sort((a, b) => hashes[a.key] - hashes[b.key]);

  const { shards, firstRanks } = packShards(writer.finish(), segments.length, 0, SHARD_BYTES);
  const shardObject = await save('segment-shards', shards);
  let offset = 0;
  const table = SegmentTable.pack({
    hashes: Int32Array.from(rows, ({ key }) => hashes[key]),
    checks: Int16Array.from(rows, ({ key }) => checks[key]),
    numbers: Uint32Array.from(rows, ({ number }) => number),
    shardObject,
    shardStarts: Uint32Array.of(0, ...shards.map((shard) => (offset += shard.length))),
    firstNumbers: firstRanks,
  });
  return { segments: await save('segments', [table]), segmentShards: shardObject };
}

/** Oldest first. */
export async function readSegments(memory: Memory, objectFolder: string): Promise<Segment[]> {
  const reader = readerOf(objectFolder);
  const stored = await loadSegments(memory, reader);
  if (stored instanceof SegmentList) return stored.segments;
  const segments: Segment[] = [];
  await reader.runTasks(
    Array.from({ length: memory.pairs }, (_, number) => ({
      needs: [stored.addressOf(number)],
      run: (shards) => segments.push(stored.read(number, shards)),
    })),
  );
  return segments;
}
