// Finds entities with a language's patterns. Every repetition in them is bounded, so the search is linear.
import { LITERAL_TAG, NUMBER_TAG, type Token } from '../text/token.ts';
import { type Currency, type Entity, tagOf } from './entity.ts';
import { HIDDEN, TokenLine } from './token-line.ts';

/** The named groups of a match. One that took no part in it is undefined. */
export type Groups = Record<string, string>;

/** One way to write an entity. */
export interface EntityForm {
  /** Must match the entity's text by itself too, as that is read again when it is translated. */
  pattern: string;
  /** Matches every text that `pattern` does. It spares a new isolate compiling the long patterns that it has no use for. */
  hint?: RegExp;
  /** Whether the text around a match lets it be an entity. */
  when?(before: string, after: string, groups: Groups): boolean;
  /** A string takes the match's place: a plain number, or an entity with what the text left implied. */
  read(groups: Groups): Entity | string | undefined;
}

/** All that a language knows of entities. */
export interface EntityGrammar {
  /** Where two forms overlap, the earlier one wins. */
  forms: readonly EntityForm[];
  /** Matches every line that has an entity, and spares most others the search. */
  hint: RegExp;
  write(entity: Entity): string;
  currencies: Names<Currency>;
}

/** One function that writes any entity, from one for each kind. */
export function entityWriter(writers: {
  [Kind in Entity['kind']]: (entity: Entity & { kind: Kind }) => string;
}): EntityGrammar['write'] {
  return (entity) => (writers[entity.kind] as EntityGrammar['write'])(entity);
}

/** How many characters on either side a form may look at. */
const CONTEXT = 48;
/** An entity does not start or end within a word in Latin letters or a number in digits. */
const START = String.raw`(?!(?<=[a-z\d])[a-z\d]|(?<=\d[.:/]|[a-z]-)\d|(?<=\d,)\d{3}(?![\d-]))`;
const END = String.raw`(?!(?<=[a-z\d])[a-z\d²³]|(?<=\d)(?:[.:/]\d|,\d{3}(?![\d-])))`;

const compiled = new Map<EntityForm, RegExp>();

function patternOf(form: EntityForm): RegExp {
  if (!compiled.has(form)) compiled.set(form, new RegExp(`${START}(?:${form.pattern})${END}`, 'gi'));
  return compiled.get(form)!;
}

export function hinted(hint: RegExp, ...forms: EntityForm[]): EntityForm[] {
  return forms.map((form) => ({ hint, ...form }));
}

/** Makes one tagged token of each entity. */
export function mergeEntities(grammar: EntityGrammar, tokens: Token[]): Token[] {
  const { forms, hint } = grammar;
  if (!tokens.some(({ text }) => hint.test(text))) return tokens;
  const line = new TokenLine(tokens, ({ word }) => word === LITERAL_TAG);
  const found: { from: number; to: number; word: string; text: string }[] = [];
  let rest = line.text;
  for (const form of forms) {
    if (form.hint?.test(rest) === false) continue;
    rest = rest.replace(patternOf(form), (text: string, ...match: unknown[]) => {
      const [from, , groups] = match.slice(-3) as [number, string, Groups];
      const to = from + text.length;
      const before = line.text.slice(Math.max(0, from - CONTEXT), from);
      const value =
        (form.when?.(before, line.text.slice(to, to + CONTEXT), groups) ?? true) && form.read(groups);
      if (!value) return text;
      const isRewritten = typeof value === 'string';
      const entity = isRewritten ? readEntity(grammar, { text: value }) : value;
      found.push({ from, to, word: entity ? tagOf(entity) : NUMBER_TAG, text: isRewritten ? value : text });
      return HIDDEN.repeat(text.length);
    });
  }
  for (const entity of found.sort((a, b) => a.from - b.from)) line.replace(entity.from, entity.to, entity);
  return line.finish();
}

/** The value of a token that `mergeEntities` made, or without a tag, of a text that needs no context. */
export function readEntity(
  { forms }: EntityGrammar,
  { word, text }: { word?: string; text: string },
): Entity | undefined {
  for (const form of forms) {
    if (form.hint?.test(text) === false) continue;
    const pattern = patternOf(form);
    pattern.lastIndex = 0;
    const match = pattern.exec(text);
    const value =
      match?.[0] === text &&
      (word || (form.when?.('', '', match.groups!) ?? true)) &&
      form.read(match.groups!);
    if (typeof value === 'object' && (!word || tagOf(value) === word)) return value;
  }
  return undefined;
}

/** Things with several names each, of which the first is the one to write. */
export class Names<Thing extends string> {
  /** Matches any of the names, and the longest if several fit. */
  readonly pattern: string;
  readonly #lists: Partial<Record<Thing, string>>;
  readonly #things = new Map<string, Thing>();

  /** Each list has bars between its names. */
  constructor(lists: Partial<Record<Thing, string>>) {
    this.#lists = lists;
    for (const [thing, list] of Object.entries(lists) as [Thing, string][])
      for (const name of list.split('|')) this.#things.set(name.toLowerCase(), thing);
    const names = [...this.#things.keys()].sort((a, b) => b.length - a.length);
    this.pattern = `(?:${names.join('|').replace(/[$.()]/g, '\\$&')})`;
  }

  read(name: string): Thing | undefined {
    return this.#things.get(name.toLowerCase());
  }

  write(thing: Thing): string | undefined {
    return this.namesOf(thing)[0];
  }

  namesOf(thing: Thing): string[] {
    return this.#lists[thing]?.split('|') ?? [];
  }
}
