/** @import { Span } from './api.js' */

/** @typedef {{ start: number, end: number, spans: number[] }} Segment */

/**
 * Cuts a text at every edge of some spans, which may overlap.
 * @param {number} length
 * @param {Span[]} spans
 * @returns {Segment[]} The whole text, each part with the indexes of the spans that cover it.
 */
export function segmentsOf(length, spans) {
  const edges = [...new Set([0, length, ...spans.flat()])].sort((a, b) => a - b);
  const positions = new Map(edges.map((edge, position) => [edge, position]));
  /** @type {Segment[]} */
  const segments = edges.slice(1).map((end, position) => ({ start: edges[position], end, spans: [] }));
  spans.forEach(([start, end], index) => {
    for (const segment of segments.slice(positions.get(start), positions.get(end))) segment.spans.push(index);
  });
  return segments;
}
