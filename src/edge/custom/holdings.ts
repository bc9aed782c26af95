// What this isolate knows of each owner's latest revision, and how it keeps that knowledge recent.
import type { Context } from 'hono';
import { hasNeverStored, markAsStoring } from '../access/key-store.ts';
import type { AppEnv } from '../bindings.ts';
import { ApiError } from '../errors.ts';
import { keepAlive } from '../keep-alive.ts';
import { checkCount } from '../limits.ts';
import { askStore, type Inputs } from './ask-store.ts';
import { keep, kept } from './kept.ts';
import { REVISION_SECONDS, STORE_LIMITS } from './limits.ts';
import { ownerOf, requireOwner } from './owner.ts';
import { noSuch, type Holdings, type Written } from './records.ts';
import type { Operations } from './store/reibun-store.ts';

/** A write's response has it, and any request may send it back. */
const REVISION_HEADER = 'Reibun-Revision';

export interface OwnedHoldings extends Holdings {
  owner: string;
}

/** What a request must see, however recently it was written. */
export interface Needs {
  revision?: number;
  glossaryIds?: readonly string[];
}

interface Knowledge {
  holdings?: OwnedHoldings;
  /** When the read that confirmed the holdings began. */
  confirmed: number;
  lastAsked: number;
  /** The revision of this isolate's own last write. */
  written: number;
}

type Write = {
  [Name in keyof Operations]: ReturnType<Operations[Name]> extends Written ? Name : never;
}[keyof Operations];

/** Undefined if the caller has stored nothing. It waits for the store only if what is known will not do. */
export async function callerHoldings(c: Context<AppEnv>, needs: Needs): Promise<OwnedHoldings | undefined> {
  const { glossaryIds = [] } = needs;
  checkCount(glossaryIds.length, STORE_LIMITS.glossariesInRequest, 'glossaries');
  const owner = glossaryIds.length > 0 && !ownerOf(c) ? requireOwner(c) : ownerOf(c);
  if (owner === undefined) return undefined;
  const revision = needs.revision ?? revisionInHeader(c);
  const keyId = c.get('keyId');
  if (keyId && !revision && glossaryIds.length === 0 && (await hasNeverStored(c, keyId))) return undefined;

  const knowledge = knowledgeOf(owner);
  const lacksGlossary = ({ glossaries }: Holdings): boolean =>
    glossaryIds.some((id) => !Object.hasOwn(glossaries, id));
  let { holdings } = knowledge;
  if (
    !holdings ||
    holdings.revision < Math.max(revision, knowledge.written) ||
    Date.now() - knowledge.confirmed >= 1000 * REVISION_SECONDS.trusted ||
    lacksGlossary(holdings)
  ) {
    holdings = await confirm(c, owner, knowledge);
    if (lacksGlossary(holdings)) throw noSuch('glossary');
  } else if (Date.now() - knowledge.lastAsked >= 1000 * REVISION_SECONDS.fresh) {
    keepAlive(c, confirm(c, owner, knowledge));
  }
  return holdings.revision === 0 ? undefined : holdings;
}

/** This isolate's next request sees the write, whether or not it sends the revision back. */
export async function writeStore<Name extends Write>(
  c: Context<AppEnv>,
  owner: string,
  name: Name,
  ...inputs: Inputs<Name>
): Promise<ReturnType<Operations[Name]>> {
  const keyId = c.get('keyId');
  // First, so that no failure leaves a key with data that requests do not look for.
  if (keyId) await markAsStoring(c, keyId);
  const result = await askStore(c, owner, name, ...inputs);
  const { revision } = result as Written;
  const knowledge = knowledgeOf(owner);
  knowledge.written = Math.max(knowledge.written, revision);
  c.header(REVISION_HEADER, String(revision));
  return result;
}

async function confirm(c: Context<AppEnv>, owner: string, knowledge: Knowledge): Promise<OwnedHoldings> {
  const began = (knowledge.lastAsked = Date.now());
  const changed = await askStore(c, owner, 'holdingsUnless', knowledge.holdings?.revision ?? -1);
  // A slow read must not undo a later one.
  if (changed && (changed.revision > (knowledge.holdings?.revision ?? -1) || began > knowledge.confirmed)) {
    knowledge.holdings = { ...changed, owner };
    if (kept(owner) === knowledge) keep(owner, knowledge, 2 * JSON.stringify(changed).length);
  }
  knowledge.confirmed = Math.max(knowledge.confirmed, began);
  return knowledge.holdings!;
}

function knowledgeOf(owner: string): Knowledge {
  return kept<Knowledge>(owner) ?? keep(owner, { confirmed: 0, lastAsked: 0, written: 0 }, 0);
}

function revisionInHeader(c: Context<AppEnv>): number {
  const revision = Number(c.req.header(REVISION_HEADER) ?? 0);
  if (Number.isSafeInteger(revision)) return revision;
  throw new ApiError('invalid_request', `${REVISION_HEADER} must be the revision that a write returned`);
}
