// Asks the owner's other translator about the sentences that we are unsure of.
import type { Context } from 'hono';
import { InputError } from '../../core/errors.ts';
import { FALLBACK_SECONDS, WORKERS_AI } from '../../core/others/fallback-settings.ts';
import { libreTranslate, translateEndpoint } from '../../core/others/libretranslate.ts';
import { TranslatorError, type OtherTranslator } from '../../core/others/other-translator.ts';
import { Review, type UnsureSentence } from '../../core/others/review.ts';
import type { AppEnv, Bindings } from '../bindings.ts';
import { waitAtMost } from '../deadline.ts';
import { ApiError } from '../errors.ts';
import { REQUEST_LIMITS } from '../limits.ts';
import { workersAi } from './workers-ai.ts';

/** Sentences that read alike once masked, and so share an answer. */
type Question = UnsureSentence[];

/** The fallback for one translation. */
export class Fallback {
  readonly name: 'workers-ai' | 'libretranslate';
  /** The settings that an answer depends on. */
  readonly identity: unknown;
  readonly review: Review;
  /** Whether asking again might give a better answer, so that this one must not be cached. */
  hasFailed = false;
  readonly #c: Context<AppEnv>;
  readonly #other: OtherTranslator;
  readonly #seconds: number;

  /** With faulty settings there is none, since our own translations can still be served. */
  static open(c: Context<AppEnv>): Fallback | undefined {
    try {
      return new Fallback(c);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      logFailure(error.message);
      return undefined;
    }
  }

  private constructor(c: Context<AppEnv>) {
    const { env } = c;
    const below = readNumber(env, 'REIBUN_FALLBACK_BELOW', 1);
    this.#c = c;
    this.#seconds =
      readNumber(env, 'REIBUN_FALLBACK_TIMEOUT', FALLBACK_SECONDS.most) ?? FALLBACK_SECONDS.usual;
    this.name = env.REIBUN_FALLBACK === WORKERS_AI ? WORKERS_AI : 'libretranslate';
    this.#other = this.name === WORKERS_AI ? workersAi(env.REIBUN_AI) : openServer(env);
    this.identity = [env.REIBUN_FALLBACK, below];
    this.review = new Review(REQUEST_LIMITS.fallbackCalls * this.#other.batchSize, below);
  }

  /** Offers each sentence of the review its answer. It never throws, and ends by the deadline. */
  async consult(): Promise<void> {
    const batches = inBatches(this.review.sentences, this.#other.batchSize).slice(
      0,
      REQUEST_LIMITS.fallbackCalls,
    );
    // A file is translated in several parts, which share their request's calls.
    const spent = this.#c.get('fallbackCalls') ?? 0;
    const allowed = batches.slice(0, REQUEST_LIMITS.fallbackCalls - spent);
    this.#c.set('fallbackCalls', spent + allowed.length);
    if (allowed.length < batches.length) this.hasFailed = true;

    const answers = await Promise.all(allowed.map((batch) => this.#ask(batch)));
    allowed.forEach((batch, call) =>
      answers[call].forEach((answer, at) => batch[at].forEach((sentence) => sentence.offer(answer))),
    );
  }

  async #ask(batch: readonly Question[]): Promise<string[]> {
    const stop = new AbortController();
    const texts = batch.map(([{ text }]) => text);
    try {
      return await waitAtMost(
        this.#seconds,
        'the fallback',
      )(this.#other.translate(texts, batch[0][0], stop.signal));
    } catch (error) {
      stop.abort();
      this.hasFailed = true;
      // Any other error's message might quote the text.
      if (error instanceof ApiError) logFailure(`the translator took over ${this.#seconds} s`);
      else logFailure(`the translator ${error instanceof TranslatorError ? error.message : 'failed'}`);
      return [];
    }
  }
}

/** A batch is of one direction. */
function inBatches(sentences: readonly UnsureSentence[], size: number): Question[][] {
  return [...Map.groupBy(sentences, ({ from }) => from).values()].flatMap((ofSource) => {
    const questions = [...Map.groupBy(ofSource, ({ text }) => text).values()];
    return [...Map.groupBy(questions, (_, index) => Math.floor(index / size)).values()];
  });
}

function openServer({
  REIBUN_FALLBACK: url = '',
  REIBUN_FALLBACK_KEY: secret = '',
}: Bindings): OtherTranslator {
  // A secret outlasts the deploy that set it, and must not follow the URL to another server.
  const [key, origin] = secret.trim().split(' ');
  const isOwn = origin === undefined || origin === translateEndpoint(url).origin;
  return libreTranslate(url, (isOwn && key) || undefined, fetch);
}

function readNumber(
  env: Bindings,
  name: 'REIBUN_FALLBACK_BELOW' | 'REIBUN_FALLBACK_TIMEOUT',
  most: number,
): number | undefined {
  if (env[name] === undefined) return undefined;
  const value = Number(env[name]);
  if (value > 0 && value <= most) return value;
  throw new InputError(`${name} must be a number above 0 and at most ${most}`);
}

function logFailure(message: string): void {
  console.error(JSON.stringify({ event: 'fallback', message }));
}
