// Records inside a column are byte streams. A varint is 7 bits a byte, low bits first.
import { withRoom } from '../arrays.ts';

export class ByteWriter {
  bytes = new Uint8Array(1024);
  length = 0;

  byte(value: number): void {
    if (this.length === this.bytes.length) this.bytes = withRoom(this.bytes, this.length + 1);
    this.bytes[this.length++] = value;
  }

  varint(value: number): void {
    for (; value > 0x7f; value >>>= 7) this.byte((value & 0x7f) | 0x80);
    this.byte(value);
  }

  text(text: string): void {
    this.varint(text.length);
    for (let i = 0; i < text.length; i++) this.varint(text.charCodeAt(i));
  }

  append(bytes: Uint8Array, start: number, end: number): void {
    this.bytes = withRoom(this.bytes, this.length + end - start);
    for (let i = start; i < end; i++) this.bytes[this.length++] = bytes[i];
  }

  finish(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }
}

export class ByteReader {
  bytes: Uint8Array = new Uint8Array(0);
  position = 0;

  seek(bytes: Uint8Array, position: number): this {
    this.bytes = bytes;
    this.position = position;
    return this;
  }

  byte(): number {
    return this.bytes[this.position++];
  }

  varint(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.position++];
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  }

  text(): string {
    let text = '';
    for (let remaining = this.varint(); remaining > 0; remaining--)
      text += String.fromCharCode(this.varint());
    return text;
  }
}
