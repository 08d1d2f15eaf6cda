import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';
import { people, type PersonName } from './data/people.ts';
import { INVENTED } from './data/production.ts';
import { profiles } from './data/profiles.ts';
import { paintPortrait } from './pictures/portrait.ts';
import type { Visitor } from './visitor.ts';

const inDays = (offset: number): Day => addDays(dayOf(new Date()), offset);

/** Enters a finished short film, so that the demo has a confirmed credit. */
async function giveCredit({ signe, jonas }: Record<PersonName, Visitor>): Promise<void> {
  const { productionId } = await signe.call('POST /api/production/add', {
    body: { title: 'Sidste færge', description: INVENTED, location: 'Fyn', positions: [{ role: 'fotograf' }] },
  });
  const { applicationId: id } = await jonas.call('POST /api/production/apply', {
    body: { productionId, position: 'fotograf', message: 'Som aftalt.', contactinfo: people.jonas.email },
  });
  await signe.call('PUT /api/applications/:id/status', { params: { id }, body: { status: 'hired' } });
  await signe.call('POST /api/applications/:id/done', { params: { id } });
}

export async function makeProfiles(users: Record<PersonName, Visitor>): Promise<void> {
  for (const [name, { portrait, busy, bio, ...fields }] of Object.entries(profiles)) {
    const user = users[name as PersonName];
    const file = portrait && new File([new Uint8Array(await paintPortrait(portrait, name))], 'portræt.jpg');
    await user.call('PUT /api/crew-profile', {
      body: {
        visibility: 'public',
        ...fields,
        bio: [bio, 'Profilen er opdigtet.'].filter(Boolean).join('\n\n'),
        links: [`https://example.org/${name}`],
        img: file && (await user.upload('POST /api/uploadadimage', file)),
        busyDays: busy?.map(inDays),
      },
    });
  }
  await giveCredit(users);
}
