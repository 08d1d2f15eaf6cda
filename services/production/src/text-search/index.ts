// This module turns texts into search tokens, and a search into conditions on them. It stores nothing.

export { termsIn } from './names.ts';
export { conditionFilter, matchesSearch, parseSearch } from './query.ts';
export { searchQueueOf } from './queue.ts';
export { namesOfRole, regionNamesOf, roleToken, TOKENS_VERSION, tokensOf } from './tokens.ts';
export { transliterate } from './transliterate.ts';
export { phrasesIn } from './words.ts';
