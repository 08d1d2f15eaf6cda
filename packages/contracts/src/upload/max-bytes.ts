const MEGABYTE = 1024 * 1024;

export const image = 25 * MEGABYTE;
export const resume = 20 * MEGABYTE;
