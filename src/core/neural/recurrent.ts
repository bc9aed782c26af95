// Recurrent networks that predict each word of a translation from those before it: an attention encoder-decoder
// (Luong et al., 2015) and, without the source, a language model.
import type { Graph, Parts, Span } from './graph.ts';
import { PrefixTree } from './prefix-tree.ts';
import { roundUp, type Matrix } from './workspace.ts';

export interface RecurrentSizes {
  /** Of a word's vector, and of a prediction. */
  word: number;
  state: number;
  readsSource: boolean;
}

/**
 * Each has a row for each node of a prefix tree. A vector's dot product with a word's says how much likelier than usual
 * that word comes next. Attention is how much each place in the source was looked at, and has no rows without a source.
 */
export type Predictions = [vectors: Matrix, attention: Matrix];

interface Encoding {
  keys: Matrix;
  values: Matrix;
  spans: Span[];
  /** The decoder's first state, for each sentence. */
  start: Matrix;
}

/** The outputs and inputs of each layer. */
export function listLayers({ word, state, readsSource }: RecurrentSizes): Record<string, [number, number]> {
  const half = state / 2;
  return {
    decoderInput: [3 * state, readsSource ? 2 * word : word],
    decoderState: [3 * state, state],
    prediction: [word, state],
    ...(readsSource && {
      forwardInput: [3 * half, word],
      forwardState: [3 * half, half],
      backwardInput: [3 * half, word],
      backwardState: [3 * half, half],
      values: [word, state + word],
      start: [state, state],
      query: [state, state],
    }),
  };
}

/** `targets` holds translations of `sources`, each after the mark for a sentence's edge. */
export function predictWords(
  graph: Graph,
  sizes: RecurrentSizes,
  sources: readonly (readonly Parts[])[],
  targets: PrefixTree,
): Predictions {
  const source = sizes.readsSource ? encode(graph, sizes, sources) : undefined;
  const width = roundUp(Math.max(...sources.map(({ length }) => length)), 8);
  let states = source?.start ?? graph.zeros(sources.length, sizes.state);
  let vectors = graph.zeros(sources.length, sizes.word);
  const levels = targets.levels.map(({ inputs, parents, sentences }) => {
    let attention: Matrix;
    [states, attention, vectors] = graph.scope(() => {
      const words = graph.thin(graph.lookUp('target', inputs));
      // What was looked at for the last word tells the decoder how far it has come.
      const input = source ? graph.join(words, graph.pick(vectors, parents)) : words;
      const next = step(graph, 'decoder', input, graph.pick(states, parents));
      const expected = graph.transform('prediction', graph.thin(next));
      if (!source) return [next, graph.zeros(0, width), graph.squash(expected)];
      const spans = sentences.map((sentence) => source.spans[sentence]);
      const shares = graph.attend(graph.transform('query', next), source.keys, spans, width);
      return [next, shares, graph.squash(expected, graph.blend(shares, source.values, spans))];
    });
    return { vectors, attention };
  });
  return [
    graph.stack(levels.map((level) => level.vectors)),
    graph.stack(levels.map((level) => level.attention)),
  ];
}

function encode(graph: Graph, sizes: RecurrentSizes, sources: readonly (readonly Parts[])[]): Encoding {
  let rows = 0;
  const spans = sources.map(({ length }) => ({ start: (rows += length) - length, length }));
  const [keys, values, start] = graph.scope(() => {
    const [forward] = graph.scope(() => [readSources(graph, 'forward', sizes.state / 2, sources)]);
    const [backward] = graph.scope(() => [readSources(graph, 'backward', sizes.state / 2, sources)]);
    const both = graph.join(forward, backward);
    const ends = graph.join(
      graph.pick(
        forward,
        spans.map((span) => span.start + span.length - 1),
      ),
      graph.pick(
        backward,
        spans.map((span) => span.start),
      ),
    );
    // A word's own vector goes straight to the prediction too, which rare words need (Nguyen and Chiang, 2018).
    const described = graph.thin(graph.join(both, graph.lookUp('source', sources.flat())));
    return [both, graph.transform('values', described), graph.squash(graph.transform('start', ends))];
  });
  return { keys, values, spans, start };
}

/** The state at each place of each source, in the sources' order. */
function readSources(
  graph: Graph,
  way: 'forward' | 'backward',
  width: number,
  sources: readonly (readonly Parts[])[],
): Matrix {
  const inTurn = <T>(items: readonly T[]): readonly T[] => (way === 'forward' ? items : items.toReversed());
  const tree = new PrefixTree();
  sources.forEach((source, sentence) => tree.add(inTurn(source), sentence));
  let states = graph.zeros(sources.length, width);
  const levels = tree.levels.map(({ inputs, parents }) => {
    [states] = graph.scope(() => [
      step(graph, way, graph.thin(graph.lookUp('source', inputs)), graph.pick(states, parents)),
    ]);
    return states;
  });
  return graph.pick(graph.stack(levels), tree.listRows().flatMap(inTurn));
}

function step(graph: Graph, unit: string, input: Matrix, state: Matrix): Matrix {
  return graph.gate(graph.transform(`${unit}Input`, input), graph.transform(`${unit}State`, state), state);
}
