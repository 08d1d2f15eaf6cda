export function idsOf<Id extends string>(labels: Record<Id, string>): [Id, ...Id[]] {
  return Object.keys(labels) as [Id, ...Id[]];
}
