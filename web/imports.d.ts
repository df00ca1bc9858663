// What the bundler makes of imports that are not scripts.

declare module '*.css' {
  const text: string;
  export default text;
}

declare module 'worker:*' {
  const script: string;
  export default script;
}

declare module '*.py' {
  const text: string;
  export default text;
}

declare module '*.cpp' {
  const text: string;
  export default text;
}
