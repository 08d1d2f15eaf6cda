import { isPaid } from '@filmhold/contracts/production/pay';
import { namesOfRole, phrasesIn, regionNamesOf, roleToken, termsIn, tokensOf } from '../text-search/index.ts';
import type { Posting, StoredPosition } from './production.ts';
import { openPositions } from './status.ts';

/** A position also counts as the roles that its title names, such as "2. AD" or "Runner/PA". */
function roleTokensOf({ role, title, pay }: StoredPosition): string[] {
  const titleWords = phrasesIn(title ?? '').flatMap((words) => words.map((word) => [word]));
  return [role, ...termsIn(titleWords).flatMap(({ roles }) => roles)].flatMap((named) =>
    [false, isPaid(pay)].map((paid) => roleToken(named, paid)),
  );
}

export function searchTokensOf(posting: Posting): string[] {
  const { title, description, company, productionType, town, location } = posting;
  const positions = openPositions(posting);
  const type = productionType === 'andet' ? null : productionType;
  return tokensOf({
    title,
    roleNames: positions.flatMap((position) => [position.title, ...namesOfRole(position.role)]),
    prose: [description, company, ...positions.map((position) => position.description)],
    labels: [type, town, ...regionNamesOf(location)],
    roleTokens: positions.flatMap(roleTokensOf),
  });
}
