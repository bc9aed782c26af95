// Keeps Spanish words in agreement with a count that changes: "1 archivo nuevo" becomes "3 archivos nuevos".
import type { Edit } from '../../text/edits.ts';
import { aroundCount, type Grammar, type Stretch } from '../inflection.ts';
import { pluralOfWord, singularsOf } from './noun-forms.ts';

/** A number after one of these names a thing, and counts nothing. */
const LABEL =
  /(?:^|\s)(?:línea|página|paso|habitación|sala|fila|columna|versión|nivel|capítulo|sección|tabla|figura|número|error|puerto|puerta|diapositiva|hoja|piso|planta) $/i;
/** A count after one of these, or after nothing, has no verb or article before it that agrees with it. */
const FREE_BEFORE =
  /(?:^|[:(,.] ?|(?:^|\s)(?:de|en|con|por|para|hace|hay|durante|cada|tras|hasta|tengo|tienes?|tenemos|tienen|(?:he|has|hemos) \S+[ai]do) )$/i;
/** "La 1" and "las 3" are hours. */
const ARTICLE = /(?:^|\s)(?:el|l[oa]s?) $/i;
const UNIT_SYMBOL = /^(?:[a-z]{1,2}|min|[A-Z]+|[kKMGT]i?B)$/;
const ADJECTIVE = /(?:[ai]d[oa]|iv[oa]|nuev[oa]|[ai]ble|[ae]nte|libre)s?$/;
/** What these open does not agree with the count. */
const COMPLEMENT = /^(?:del?|al?|en|con|sin|por|para|más|menos|antes|después|hoy|ayer)$/;
const AGREES_AFTER = /(?:^|\s)(?:que|se|es|son|ha|han|está|están|fue|fueron)(?!\p{L})/u;
const CLAUSE = /^(?: [A-Za-záéíóúüñ]+)*/;

/** Verbs are not conjugated, so a count that may be a subject is left to the decoder. */
export function agreeWithCount(
  text: string,
  count: Stretch,
  isOne: boolean,
  { target, isKnown }: Grammar,
): Edit[] | undefined {
  const { before, words } = aroundCount(text, count, CLAUSE);
  if (LABEL.test(before)) return [];
  // A count in words has a gender too.
  if (ARTICLE.test(before) || !/^\d/.test(text[count.start])) return undefined;
  const [noun] = words;
  // "Archivo(s)" serves any count.
  if (!noun || target.isFunctionWord(noun.text) || UNIT_SYMBOL.test(noun.text) || text[noun.end] === '(')
    return [];
  const stop = words.findIndex((word, at) => at > 0 && !ADJECTIVE.test(word.text));
  const opensClause = !/\p{L} $/u.test(before);
  const mayGoOnAgreeing =
    stop > 0 && (!COMPLEMENT.test(words[stop].text) || (opensClause && words.length > stop + 3));
  if (!FREE_BEFORE.test(before) || mayGoOnAgreeing || AGREES_AFTER.test(text.slice(noun.end)))
    return undefined;

  const edits: Edit[] = [];
  for (const word of stop < 0 ? words : words.slice(0, stop)) {
    const forms = isOne ? singularsOf(word.text) : [pluralOfWord(word.text)];
    const form =
      forms.length === 1 || (isOne && /[bn][lt]es$/.test(word.text)) ? forms[0] : forms.find(isKnown);
    if (form === undefined) return undefined;
    edits.push({ ...word, text: form });
  }
  return edits;
}
