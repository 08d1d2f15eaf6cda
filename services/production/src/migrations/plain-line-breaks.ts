import { withPlainLineBreaks } from '@filmhold/contracts/common/line-breaks';
import type { Db } from 'mongodb';

/** These collections hold what users have typed. */
const COLLECTIONS = [
  'productions',
  'applications',
  'removed_applications',
  'offers',
  'hires',
  'crew_members',
  'notices',
  'profiles',
  'reports',
  'profile_reports',
];

function textsToMend(value: unknown, path: string[]): [path: string, text: string][] {
  if (typeof value === 'string') return withPlainLineBreaks(value) === value ? [] : [[path.join('.'), value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => textsToMend(inner, [...path, key]));
}

/** Releases up to 0.2.0 stored line breaks as they were pasted, and a browser draws Word's soft one as a box. */
export async function makeLineBreaksPlain(db: Db): Promise<void> {
  for (const name of COLLECTIONS) {
    const collection = db.collection(name);
    for await (const stored of collection.find()) {
      for (const [path, text] of textsToMend(stored, [])) {
        // The filter spares a text that another replica has changed meanwhile.
        await collection.updateOne({ _id: stored._id, [path]: text }, { $set: { [path]: withPlainLineBreaks(text) } });
      }
    }
  }
}
