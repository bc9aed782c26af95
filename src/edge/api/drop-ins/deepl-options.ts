// DeepL's options for a translation: those that we honour, and those that we must refuse.
import * as z from 'zod/mini';
import { countBytes, REQUEST_LIMITS } from '../../limits.ts';
import type { TranslationRequest } from '../../translate.ts';
import { asList, choiceField, languageField, parseFields, textsField, type Fields } from '../fields.ts';
import { unsupported } from '../protocol.ts';

/** Each of these would change the translation, in a way that we cannot. */
const UNSUPPORTED_FIELDS = [
  'context',
  'custom_instructions',
  'style_id',
  'style_profile_id',
  'translation_memory_id',
  'splitting_tags',
  'non_splitting_tags',
];

const translateFields = z.lazy(() => {
  const flag = z.union([z.boolean(), z.stringbool()], '0 or 1');
  return z.object({
    text: textsField,
    source_lang: z.optional(languageField),
    target_lang: languageField,
    glossary_id: z._default(textsField, []),
    glossary_ids: z._default(textsField, []),
    tag_handling: z.optional(choiceField(['html', 'xml'])),
    ignore_tags: z._default(textsField, []),
    outline_detection: z._default(flag, true),
    split_sentences: z._default(z.literal(['0', '1', 0, 1, 'nonewlines'], '0, 1 or nonewlines'), '1'),
    formality: z.optional(choiceField(['default', 'more', 'less', 'prefer_more', 'prefer_less'])),
    model_type: z.optional(
      choiceField(['latency_optimized', 'quality_optimized', 'prefer_quality_optimized']),
    ),
    show_billed_characters: z._default(flag, false),
  });
});

export interface DeeplRequest {
  request: TranslationRequest;
  /** To report, if the caller asked for one. */
  modelType: string | undefined;
  showBilled: boolean;
}

/** A form joins a list with commas. */
function namesIn(lists: string | string[]): string[] {
  return asList(lists).flatMap((list) => list.match(/[^\s,]+/g) ?? []);
}

export function parseDeeplRequest(fields: Fields): DeeplRequest {
  const given = parseFields(translateFields, fields);
  const { tag_handling: tags, formality } = given;
  const texts = asList(given.text);

  const refused = UNSUPPORTED_FIELDS.find((name) => [fields[name] ?? []].flat().length > 0);
  if (refused) throw unsupported(`"${refused}"`);
  if (formality === 'more' || formality === 'less') throw unsupported(`"formality"; use prefer_${formality}`);
  if (tags === 'xml' && !given.outline_detection) throw unsupported('turning off "outline_detection"');
  if (!tags && String(given.split_sentences) !== '1' && texts.some((text) => text.trim().includes('\n'))) {
    throw unsupported('a sentence that runs across lines; join the lines, or leave out "split_sentences"');
  }

  const modelType =
    given.model_type === 'prefer_quality_optimized' && countBytes(texts) > REQUEST_LIMITS.bestTextBytes
      ? 'latency_optimized'
      : given.model_type?.replace('prefer_', '');
  const request: TranslationRequest = {
    texts,
    source: given.source_lang,
    target: given.target_lang,
    effort: modelType === 'quality_optimized' ? 'best' : 'default',
    format: tags ? 'html' : 'text',
    xml: tags === 'xml',
    ignoreTags: namesIn(given.ignore_tags),
    glossaryIds: [...namesIn(given.glossary_id), ...namesIn(given.glossary_ids)],
  };
  return { request, modelType, showBilled: given.show_billed_characters };
}
