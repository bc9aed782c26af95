import { TranslatorError, type OtherTranslator } from '../../core/others/other-translator.ts';

/** The model takes one text a call. Its batches are queued, and answered minutes later. */
export function workersAi(ai: Ai | undefined): OtherTranslator {
  return {
    batchSize: 1,
    async translate([text], { from, to }, signal) {
      if (!ai) throw new TranslatorError('needs the binding REIBUN_AI');
      const input = { text, source_lang: from, target_lang: to };
      const output = await ai.run('@cf/meta/m2m100-1.2b', input, { signal });
      const translation = 'translated_text' in output ? output.translated_text : undefined;
      if (typeof translation !== 'string') throw new TranslatorError('gave no translation');
      return [translation];
    },
  };
}
