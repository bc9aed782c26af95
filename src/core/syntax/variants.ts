/** Characters that have a standard form to be replaced by, such as Traditional Chinese ones. */
export interface VariantColumns {
  /** Sorted UTF-16 units. */
  variants: Uint16Array;
  standardForms: Uint16Array;
  /** 1 where the variant is also a standard character in some words. */
  ambiguous: Uint8Array;
}

export interface Variant {
  standard: string;
  ambiguous: boolean;
}

export function packVariants(variants: ReadonlyMap<string, Variant>): VariantColumns {
  const sorted = [...variants].sort(([a], [b]) => a.charCodeAt(0) - b.charCodeAt(0));
  return {
    variants: Uint16Array.from(sorted, ([character]) => character.charCodeAt(0)),
    standardForms: Uint16Array.from(sorted, ([, { standard }]) => standard.charCodeAt(0)),
    ambiguous: Uint8Array.from(sorted, ([, { ambiguous }]) => Number(ambiguous)),
  };
}

export function findVariant(columns: VariantColumns, character: string): Variant | undefined {
  const { variants, standardForms, ambiguous } = columns;
  const code = character.charCodeAt(0);
  let low = 0;
  for (let high = variants.length; low < high;) {
    const middle = (low + high) >> 1;
    if (variants[middle] < code) low = middle + 1;
    else high = middle;
  }
  if (low === variants.length || variants[low] !== code) return undefined;
  return { standard: String.fromCharCode(standardForms[low]), ambiguous: ambiguous[low] === 1 };
}
