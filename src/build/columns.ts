import { withRoom, type Column } from '../core/arrays.ts';

/** A typed array that is appended to, or counted into, before its length is known. */
export class Growing<T extends Column> {
  length = 0;
  values: T;

  constructor(Type: new (length: number) => T) {
    this.values = new Type(1024);
  }

  push(value: number): void {
    this.add(this.length, value);
  }

  add(index: number, amount: number): void {
    if (index >= this.length) {
      this.length = index + 1;
      if (index >= this.values.length) this.values = withRoom(this.values, this.length);
    }
    this.values[index] += amount;
  }

  finish(): T {
    return this.values.slice(0, this.length) as T;
  }
}

/** A typed array that threads share instead of copying. */
export function shared<T extends Column>(
  Type: { new (buffer: SharedArrayBuffer): T; BYTES_PER_ELEMENT: number },
  length: number,
): T {
  return new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
}

/** Cuts 0 to `count` into `parts` ranges. Callers fix the number, so results do not depend on the machine. */
export function splitRange(count: number, parts: number): { start: number; end: number }[] {
  const bound = (part: number): number => Math.round((count * part) / parts);
  return Array.from({ length: parts }, (_, part) => ({ start: bound(part), end: bound(part + 1) }));
}

/** Numbers strings in the order they are first seen. */
export class Interner {
  readonly texts: string[] = [];
  readonly #ids = new Map<string, number>();

  add(text: string): number {
    let id = this.#ids.get(text);
    if (id === undefined) this.#ids.set(text, (id = this.texts.push(text) - 1));
    return id;
  }
}
