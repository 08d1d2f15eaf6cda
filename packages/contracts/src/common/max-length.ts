// These limits count code points, so an emoji is one character.
export const title = 150;
export const description = 10_000;
export const positionDescription = 2000;
export const message = 5000;
export const contactInfo = 500;
export const name = 100;
export const password = 200;
export const email = 254;
export const link = 2000;
export const search = 200;
export const reason = 2000;
export const profileText = 2000;
export const language = 30;
