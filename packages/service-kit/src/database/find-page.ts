import type { Collection, Document, Filter, FindOptions, WithId } from 'mongodb';

export interface PageOptions extends Pick<FindOptions, 'sort' | 'projection'> {
  page: number | undefined;
  limit: number;
  /** For a caller that has a cheaper way than counting. */
  total?: number;
}

/** A page past the end is empty, with the true total. */
export async function findPage<Stored extends Document>(
  collection: Pick<Collection<Stored>, 'find' | 'countDocuments'>,
  filter: Filter<Stored>,
  { page = 1, total: known, ...options }: PageOptions,
): Promise<{ found: WithId<Stored>[]; total: number }> {
  const total = known ?? (await collection.countDocuments(filter));
  const skip = (page - 1) * options.limit;
  return { found: skip < total ? await collection.find(filter, { ...options, skip }).toArray() : [], total };
}
