// This module turns texts into search tokens, and a search into conditions on them. It stores nothing.

export { rolesCalled } from './names.ts';
export {
  type Condition,
  conditionFilter,
  isMetBy,
  parseSearch,
  rolesMeeting,
  rolesNamedIn,
  type Search,
  tokensMeeting,
} from './query.ts';
export { searchQueueOf } from './queue.ts';
export { positionTokensOf, regionNamesOf, TOKENS_VERSION, tokensOf } from './tokens.ts';
export { transliterate } from './transliterate.ts';
