// The letter that chooses a menu item: &File and _File in English, 文件(&F) in Chinese and Japanese.
import { loadLanguage } from '../lang/catalogue.ts';
import { parseLanguageCode } from '../lang/codes.ts';
import type { DocumentJob } from './document.ts';
import { asText, type Label, type Message } from './message.ts';
import { recallLabels, translateMessages } from './translate-messages.ts';

const LONGEST_LABEL = 60;
const IN_BRACKETS = /\s?[(（]([&_])([A-Za-z\d])[)）]/;
/** Not R&D, an entity, a query or snake_case. */
const IN_WORD =
  /(?:(?<=^|[ a-zà-ÿ¿¡])|(?<=[A-Z])(?=&[a-z]))&(?!\w+[;=])[A-Za-z]|(?<=^| )_[A-Za-z]|(?<=^[A-Z][a-z]*)_[a-z](?=[a-z]*\W*$)/;
const ENDING = /(?:\.{3}|…+|[:：])?\s*$/;

interface AccessKey {
  marker: string;
  letter: string;
}

/** Translates the messages of a program: as the user has, or else anew with the same access keys. */
export async function translateLabels(labels: readonly Label[], job: DocumentJob): Promise<string[]> {
  const recalled = await recallLabels(labels, job);
  const others = labels.filter((_, at) => recalled[at] === undefined);
  const translations = (await translateWithKeys(others, job)).values();
  return recalled.map((text) => text ?? translations.next().value!);
}

async function translateWithKeys(messages: readonly Message[], job: DocumentJob): Promise<string[]> {
  const labels = messages.map(takeAccessKey);
  const translations = await translateMessages(
    labels.map(([message]) => message),
    job.translate,
  );
  const { spaced: isSpaced } = await loadLanguage(parseLanguageCode(job.to)!.language);
  return labels.map(([{ escape }, key], at) => {
    const text = translations[at];
    if (!key) return text;
    const marker = escape(key.marker);
    const place = isSpaced ? text.toLowerCase().indexOf(key.letter.toLowerCase()) : -1;
    // The letter must not be one of a placeholder, an escape or a reference.
    if (place >= 0 && !/[%{$\\&<]/.test(text.slice(0, place)))
      return text.slice(0, place) + marker + text.slice(place);
    return text.replace(ENDING, `${isSpaced ? ' ' : ''}(${marker}${key.letter.toUpperCase()})$&`);
  });
}

function takeAccessKey(message: Message): [Message, AccessKey?] {
  const [part, ...others] = message.parts;
  if (part?.kind !== 'text' || others.length > 0) return [message];
  const { text } = part;
  if (text.length > LONGEST_LABEL || text.match(/[&_]/g)?.length !== 1 || /[\n`/]/.test(text))
    return [message];
  const [bracketed, marker, letter] = IN_BRACKETS.exec(text) ?? [];
  if (bracketed)
    return [
      { ...message, parts: asText(text.replace(bracketed, '')) },
      { marker, letter },
    ];
  const [marked] = IN_WORD.exec(text) ?? [];
  if (!marked) return [message];
  return [
    { ...message, parts: asText(text.replace(marked[0], '')) },
    { marker: marked[0], letter: marked[1] },
  ];
}
