import { expect, test } from 'vitest';
import { readCues, spokenText } from '../../../src/core/documents/subtitles.ts';

const textsOf = (document: string) =>
  readCues(document, 'film.srt').map(({ lines }) =>
    lines.map(({ start, end }) => document.slice(start, end)),
  );

const SRT = '1\n00:00:01,000 --> 00:00:02,000\nGood\nmorning.\n\n2\n00:00:03,000 --> 00:00:04,000\n42\n';

test.each([
  ['as it should be', SRT],
  ['with a byte-order mark and CRLF', `\uFEFF${SRT.replaceAll('\n', '\r\n')}`],
  ['with CR', SRT.replaceAll('\n', '\r')],
  ['with no empty lines', SRT.replaceAll('\n\n', '\n').trim()],
  ['with too many, and spaces', SRT.replaceAll('\n', ' \n\n')],
  ['with loose times', SRT.replaceAll('00:00:0', '0:0:').replaceAll(',000', '.0').replaceAll(' --> ', '->')],
])('reads SRT %s', (_, document) => {
  expect(textsOf(document)).toEqual([['Good', 'morning.'], ['42']]);
});

test('passes over the notes, styles and ids of WebVTT', () => {
  const document =
    'WEBVTT - Title\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.000 line:0\nHello.\n\nNOTE a remark\n\n00:03.000 --> 00:04.000\n';
  expect(textsOf(document)).toEqual([['Hello.'], []]);
});

test('names what is wrong with a file', () => {
  expect(() => readCues('Just words.', 'film.srt')).toThrow('film.srt: there are no subtitles');
  expect(() => readCues(SRT.replace('--> 00:00:04,000', '--> soon'), 'film.srt')).toThrow('line 7');
  expect(() => readCues(SRT.replace('--> 00:00:04', '→ 00:00:04'), 'film.srt')).toThrow('line 7');
});

test('gives the words of a line', () => {
  expect(spokenText('{\\an8}<i>- Is 1 < 2?</i>')).toBe('Is 1 < 2?');
  expect(spokenText('-5 degrees')).toBe('-5 degrees');
});
