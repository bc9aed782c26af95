import type { Currency } from '../../core/lang/entity.ts';
import { readEntity } from '../../core/lang/entity-grammar.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { isEntityTag } from '../../core/text/token.ts';
import type { Corpus, CorpusSide } from '../corpus/corpus.ts';

/** The segments whose sides both name a currency, and not the same one. Corpora often give 元 as "dollars". */
export function segmentsThatChangeCurrency({ sides, lineOfSegment, heldOut }: Corpus): number[] {
  const [first, second] = sides.map(currenciesBySegment);
  return [...first.keys()].filter(
    (segment) =>
      !heldOut[lineOfSegment[segment]] &&
      second.get(segment)?.every((currency) => !first.get(segment)!.includes(currency)),
  );
}

function currenciesBySegment(side: CorpusSide): Map<number, Currency[]> {
  const { entities } = getLanguage(side.language);
  const ofForm = side.forms.map((form) => {
    const money = isEntityTag(form.word) ? readEntity(entities, form) : undefined;
    return money?.kind === 'money' ? money.currency : entities.currencies.read(form.word);
  });
  const found = new Map<number, Currency[]>();
  for (let segment = 0; segment < side.starts.length - 1; segment++) {
    for (let token = side.starts[segment]; token < side.starts[segment + 1]; token++) {
      const currency = ofForm[side.tokens[token]];
      if (currency && currency !== '¥') found.set(segment, [...new Set(found.get(segment)).add(currency)]);
    }
  }
  return found;
}
