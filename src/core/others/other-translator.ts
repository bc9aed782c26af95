/** A translator that is not ours: a command, a LibreTranslate server or Workers AI. */
export interface OtherTranslator {
  /** The most texts to give it in one call. */
  batchSize: number;
  /** Gives one translation for each text, in order, or throws a `TranslatorError`. It gives up when `signal` aborts. */
  translate(texts: readonly string[], languages: Languages, signal: AbortSignal): Promise<string[]>;
}

export interface Languages {
  from: string;
  to: string;
}

/** The message continues "the translator…", and is safe to log: it holds no key and no text. */
export class TranslatorError extends Error {
  override name = 'TranslatorError';
  /** What the translator itself said, which may quote the text. */
  readonly detail: string;

  constructor(message: string, detail = '') {
    super(message);
    this.detail = detail;
  }
}

/** Without line breaks of any kind, or the control characters that programs take for commands. */
export function asPlainLine(text: string): string {
  return text.replace(/[\s\p{Cc}\uFFFE\uFFFF]+/gu, ' ').trim();
}
