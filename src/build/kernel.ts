import { readFileSync } from 'node:fs';
import type { KernelModule } from '../core/neural/kernel.ts';
import { packagePath } from './paths.ts';

// TypeScript has this only among a browser's types.
declare const WebAssembly: { Module: new (bytes: Uint8Array) => KernelModule };

export const KERNEL_PATH = packagePath('artifacts/kernels/kernel.wasm');

let compiled: KernelModule | undefined;

export function compileKernel(): KernelModule {
  return (compiled ??= new WebAssembly.Module(readFileSync(KERNEL_PATH)));
}
