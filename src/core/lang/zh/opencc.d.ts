// OpenCC's tables ship no types. Each is one string: "key value|key value|…".
declare module 'opencc-js/dict/*' {
  const table: string;
  export default table;
}
