import { Translator } from '../../core/translate/translator.ts';
import { routeOf } from '../languages.ts';
import type { ServedModel } from './model-store.ts';

/** The translator works only until `work` ends, since its memory may then go to another direction. Do not nest calls. */
export function withTranslator<Result>(
  { manifest, reader }: ServedModel,
  source: string,
  target: string,
  work: (translator: Translator) => Promise<Result>,
  usesNetworks = false,
): Promise<Result> {
  const { direction, legs } = routeOf(manifest, source, target);
  return reader.holding(
    `${source} ${target} ${manifest.version} ${usesNetworks}`,
    async (held) => work(await Translator.open(direction, held, legs)),
    (legs ? legs.length + Number(direction.selection !== undefined) : 1) + Number(usesNetworks),
  );
}
