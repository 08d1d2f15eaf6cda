export default 10;
export const max = 50;
export const messages = 100;
/** In one brief reply. */
export const applications = 50;
export const conversations = 30;
export const ownProductions = 20;
export const notices = 50;
export const people = 24;
