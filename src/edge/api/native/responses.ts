// What the native API answers, for the OpenAPI document. The tests hold real answers to these schemas.
import * as z from 'zod/mini';
import { ERRORS } from '../../errors.ts';
import { described } from './requests.ts';

/** Made on demand, so that an isolate's start does not pay for them. */
export function responseSchemas(): Record<
  'Translations' | 'Detections' | 'Languages' | 'Health' | 'Error',
  z.ZodMiniType
> {
  const string = (description: string): z.ZodMiniString => described(z.string(), description);
  const model = string("The model's version.");
  const share = z.number().check(z.gte(0), z.lte(1));
  const translation = z.object({
    text: string('The translation.'),
    source: string('The language that was given or detected, or zxx for a text with no words.'),
    confidence: described(
      share,
      'The chrF, from 0 to 1, that the translation is expected to get against a human reference. An exact match has 1.',
    ),
    via: z.optional(string('The pivot language, if any of the text was translated through one.')),
    fallback: z.optional(
      described(
        z.object({ translator: z.enum(['libretranslate', 'workers-ai']), sentences: z.array(range('text')) }),
        "Present if the owner's fallback translated some of the sentences.",
      ),
    ),
    alternatives: z.optional(described(z.array(z.string()), 'Other translations, best first.')),
    alignment: z.optional(described(z.array(link()), 'Pairs of words that translate each other.')),
    pinyin: z.optional(string('The Chinese side in pinyin, with tone marks.')),
    explanation: z.optional(described(z.array(unitExplanation()), 'One entry for each sub-sentence.')),
  });
  const detection = z.object({
    language: string('A language code; zxx for a text with no words; und for a language that we lack.'),
    confidence: described(share, "From 0 to 1: the language's share of the evidence."),
  });
  const direction = z.object({
    source: z.string(),
    target: z.string(),
    via: z.optional(string('The pivot language, if the pair has no model of its own.')),
    credits: described(z.array(z.string()), 'What the licences of the training data ask you to say.'),
  });
  return {
    Translations: z.object({ model, translations: z.array(translation) }),
    Detections: z.object({ detections: z.array(detection) }),
    Languages: z.object({
      model,
      languages: z.array(z.string()),
      directions: z.array(direction),
      pending: z.optional(
        described(
          z.array(z.object({ source: z.string(), target: z.string() })),
          'The directions that a local server is still building.',
        ),
      ),
    }),
    Health: z.object({ status: z.literal('ok'), model }),
    Error: z.object({
      error: z.object({ code: z.enum(Object.keys(ERRORS)), message: string('The cause, in one line.') }),
    }),
  };
}

function range(where: string): z.ZodMiniType {
  return described(
    z.array(z.number()).check(z.length(2)),
    `Its start and end in the ${where}, in UTF-16 code units.`,
  );
}

function link(): z.ZodMiniType {
  return z.object({ source: range('text'), target: range('translation') });
}

function unitExplanation(): z.ZodMiniType {
  const features = z.record(z.string(), z.number());
  const word = z.object({
    text: z.string(),
    tag: described(z.string(), 'A part of speech of Universal Dependencies.'),
    head: described(z.number(), 'The position of its head among these words, or -1 for the root.'),
    relation: described(z.string(), 'Its relation to its head.'),
  });
  const example = z.object({ source: z.string(), target: z.string(), corpus: z.string() });
  const rule = z.object({
    origin: described(z.string(), 'The kind of rule, such as exact or phrase.'),
    start: described(z.number(), 'The first word that it covers.'),
    end: described(z.number(), 'The word after its last.'),
    source: described(z.string(), 'Words and slots, such as 把 [1] 关上.'),
    target: described(z.string(), 'Words and slots, such as close [1].'),
    outputWords: described(z.number(), 'How many words of the translation it supplied.'),
    features: described(features, 'Its feature values, by name.'),
    reference: z.optional(
      described(z.object({ depth: z.number(), line: z.number() }), "Its example's layer and line."),
    ),
    example: z.optional(
      described(example, 'The corpus pair that it came from, if the caller may see examples.'),
    ),
  });
  return z.object({
    leg: z.optional(
      described(
        z.object({ source: z.string(), target: z.string() }),
        'Which half of a transfer it belongs to.',
      ),
    ),
    words: z.array(word),
    rules: z.array(rule),
    joins: described(features, 'The feature values of the joins between the rules.'),
  });
}
