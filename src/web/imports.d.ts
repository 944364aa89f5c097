// What esbuild lets the pages import besides code.
declare module '*.css';

declare module '*.graphql' {
  const text: string;
  export default text;
}
