// The package has no `exports`, so Node and the bundler would each pick another of its builds.
declare module 'opentype.js/dist/opentype.mjs' {
  export { Font, Glyph, parse } from 'opentype.js';
}
