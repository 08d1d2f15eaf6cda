/** `crypto.randomUUID` would do, but it is missing on a plain http origin. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
