/** The `sizes` of the pictures that the shell preloads. A page and its preload must choose the same width. */
export const pictureSizes = {
  front: '(min-width: 64rem) 18rem, (min-width: 36rem) 46vw, 92vw',
  list: '(min-width: 44rem) 10rem, 92vw',
  detail: '(min-width: 64rem) 43rem, 92vw',
};
