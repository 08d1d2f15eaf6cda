/** A page and the shell's preload of its picture must choose the same width. */
export const portraitSizes = { card: '(min-width: 44rem) 17rem, 44vw', page: '(min-width: 44rem) 20rem, 10rem' };
