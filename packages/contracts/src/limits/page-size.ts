export default 10;
export const max = 50;
export const messages = 100;
