// TypeScript has these only among a browser's types.
declare namespace WebAssembly {
  const Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  const Module: new (bytes: Uint8Array) => object;
  const Instance: new (module: object, imports: object) => { exports: unknown };
}
