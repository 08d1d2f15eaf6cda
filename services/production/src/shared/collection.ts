import type { Collection, Db, Document } from 'mongodb';

type Accessor<Opened> = (deps: { db: Db }) => Opened;

export function collection<Stored extends Document>(name: string): Accessor<Collection<Stored>> {
  return ({ db }) => db.collection<Stored>(name);
}

/** Only a collection's own module writes to it. This is the form in which the module may export it. */
export function readOnly<Stored extends Document>(
  accessor: Accessor<Collection<Stored>>,
): Accessor<
  Pick<Collection<Stored>, 'find' | 'findOne' | 'distinct' | 'countDocuments' | 'aggregate' | 'collectionName'>
> {
  return accessor;
}
