import { newId } from '@filmhold/service-kit/database/connect';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { attachResume } from '../files/attach.ts';
import { managersOf } from '../productions/managers.ts';
import { productionNotFound } from '../productions/production.ts';

export const submitApplication: Route<Deps, 'POST /api/production/apply'> = async (deps, { user, body, commit }) => {
  const { productionId, position: role, message, contactinfo } = body;
  const resume = await attachResume(deps, user, body.resume);

  return commit(async ({ session, emit }) => {
    // A write, so that this transaction conflicts with one that deletes the production.
    const production = await deps.productions.findOneAndUpdate(
      { _id: productionId },
      { $inc: { revision: 1 } },
      { session, returnDocument: 'after' },
    );
    if (!production) throw productionNotFound();
    const managers = managersOf(production);
    if (production.producerContactInfo) throw invalid('Et eksternt opslag søger du direkte hos producenten.');
    if (managers.includes(user.id)) throw invalid('Du kan ikke søge en stilling på din egen produktion.');
    if (!production.positions.some((position) => position.role === role)) {
      throw invalid('Produktionen har ikke den stilling.', 'position');
    }

    const key = { productionId, userId: user.id, role };
    const { fname, lname } = user;
    const content = { fname, lname, message, contactinfo, ...resume, unseenBy: managers, updatedAt: deps.now() };
    const earlier = await deps.applications.findOneAndUpdate(key, { $set: content }, { session });
    if (earlier) return { applicationId: earlier._id };

    const applicationId = newId();
    await deps.applications.insertOne({ _id: applicationId, ...key, ...content, createdAt: deps.now() }, { session });
    await emit(
      'application.submitted',
      { id: applicationId, revision: production.revision },
      {
        applicationId,
        productionId,
        productionTitle: production.title,
        role,
        ownerId: production.ownerId,
        applicantId: user.id,
      },
    );
    return { applicationId };
  });
};
