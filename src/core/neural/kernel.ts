/** The functions of assembly/, which take addresses in the kernel's memory and sizes in bytes. */
export interface Kernel {
  packRows(panels: number, scales: number, from: number, rows: number, rowBytes: number): void;
  packColumns(panels: number, scales: number, from: number, rows: number, rowBytes: number): void;
  packByteRows(panels: number, from: number, rows: number, rowBytes: number): void;
  multiply(
    into: number,
    left: number,
    leftScales: number,
    rows: number,
    right: number,
    rightScales: number,
    rowBytes: number,
    panelBytes: number,
  ): void;
  addScaled(to: number, from: number, bytes: number, factor: number): void;
  addBytes(to: number, from: number, bytes: number, factor: number): void;
  dot(a: number, b: number, bytes: number): number;
  squash(to: number, a: number, b: number, bytes: number): void;
  gate(to: number, input: number, recurrent: number, state: number, bytes: number): void;

  // For training.
  squashBack(to: number, a: number, b: number, bytes: number, gap: number): void;
  gateBack(to: number, input: number, recurrent: number, state: number, bytes: number, gap: number): void;
  addThinned(to: number, from: number, bytes: number, share: number, seed: number): void;
  scale(values: number, bytes: number, factor: number): void;
  exponentiate(values: number, offsets: number, bytes: number): number;
  descend(weights: number, bytes: number, gap: number, rate: number, momentum: number, decay: number): void;
}

/** A compiled `WebAssembly.Module`. A Worker may not compile one, so its host supplies it. */
export type KernelModule = object;

// TypeScript has these only among a browser's types.
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: KernelModule, imports: object) => { exports: unknown };
};

export const PAGE_BYTES = 65536;

/** An instance of the kernel, with a memory of its own that never grows. */
export function startKernel<Functions = Kernel>(
  module: KernelModule,
  bytes: number,
): { kernel: Functions; buffer: ArrayBuffer } {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  return {
    kernel: new WebAssembly.Instance(module, { env: { memory } }).exports as Functions,
    buffer: memory.buffer,
  };
}
