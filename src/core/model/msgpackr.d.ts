// The build without eval has the same API as the main one, but ships no types.
declare module 'msgpackr/index-no-eval' {
  export * from 'msgpackr';
}
