import { USUAL_ORIENTATIONS } from '../../examples/orientation.ts';
import { shareCharacters, spellOut } from '../../names/spell-out.ts';
import { TAGS } from '../../syntax/parse.ts';
import type { Chart, EdgeSource } from '../chart.ts';
import { Feature } from '../features/features.ts';

const PROPER_NOUN = TAGS.indexOf('PROPN');
/** As unsure as a rule with one chance in fifty. */
const GUESS_DOUBT = 4;

/** Spells out or passes through what no rule covers, so that no word is dropped. Must run after the rules. */
export class UnknownEdges implements EdgeSource {
  readonly #chart: Chart;

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  addEdges(start: number, end: number): void {
    const { search, unit, settings } = this.#chart;
    const { pieces } = unit;
    const isUncovered = end - start === 1 && search.edgeCount === 0;
    // Any word may mean the same in another language's characters, but only a name does in Latin letters.
    const sharesCharacters = unit.language.characters && unit.targetLanguage.characters;
    const mayStayWhole =
      (sharesCharacters || unit.parse.tags[start] === PROPER_NOUN) && search.edgeCount === 0;
    if (!isUncovered && !(mayStayWhole && this.#isCutWord(start, end))) return;
    if (this.#chart.terms.holdsTerm(start, end)) return;

    const word = pieces.slice(start, end).reduce((text, piece) => text + piece.word, '');
    const spell = isUncovered || !sharesCharacters ? spellOut : shareCharacters;
    const spelled = settings.guessUnknown && spell(word, unit.language, unit.targetLanguage);
    if (!spelled && !isUncovered) return;
    const option = search.options.begin(spelled ? 'romanisation' : 'copy', start, end);
    option.orientations = USUAL_ORIENTATIONS;
    option.doubt = GUESS_DOUBT;
    if (unit.names) search.scorer.add(Feature.cutName, unit.names.bonds[start]);
    if (spelled) {
      search.options.addSpelled(spelled, start);
      search.scorer.add(isUncovered ? Feature.romanised : Feature.romanisedName, 1);
    } else {
      search.options.addCopy(start);
      search.scorer.add(Feature.copied, 1);
    }
    search.addEdge(search.options.finish(), 1);
  }

  /** Whether the span is all the pieces of one word that was too rare to keep whole. */
  #isCutWord(start: number, end: number): boolean {
    const { pieces } = this.#chart.unit;
    if (end - start === 1 || pieces[start].continues || pieces[end]?.continues) return false;
    for (let position = start + 1; position < end; position++) if (!pieces[position].continues) return false;
    return true;
  }
}
