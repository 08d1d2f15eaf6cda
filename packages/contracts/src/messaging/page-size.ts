export const conversations = 30;
export const messages = 100;
