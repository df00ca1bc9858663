// What the bundler makes of two kinds of import.

declare module '*.css' {
  const text: string;
  export default text;
}

declare module 'worker:*' {
  const script: string;
  export default script;
}
