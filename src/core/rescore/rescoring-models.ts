import { LanguageModel } from '../model/language-model.ts';
import { packObject, unpackObject } from '../model/object.ts';
import { Analyser } from '../syntax/analyser.ts';
import { VIEW_NAMES, type ViewName } from './views.ts';

/** An n-gram model for each view that is used, and what those views need. */
export type RescoringColumns = Partial<Record<ViewName | 'classOfWord' | 'targetAnalyser', Uint8Array>>;

export class RescoringModels {
  readonly byView: Partial<Record<ViewName, LanguageModel>> = {};
  readonly classOfWord: Uint8Array | undefined;
  readonly targetAnalyser: Analyser | undefined;

  static pack(columns: RescoringColumns): Uint8Array {
    return packObject('set of rescoring models', columns);
  }

  constructor(bytes: Uint8Array, name: string) {
    const columns = unpackObject<RescoringColumns>('set of rescoring models', bytes, name);
    for (const view of VIEW_NAMES)
      if (columns[view]) this.byView[view] = new LanguageModel(columns[view], name);
    this.classOfWord = columns.classOfWord;
    this.targetAnalyser = columns.targetAnalyser && new Analyser(columns.targetAnalyser, name);
  }
}
