const PEOPLE_PER_EVENT = 25;

/** The mail service handles an event in one transaction, so a large crew is split over several events. */
export function inGroups<Person>(people: Person[]): Person[][] {
  const length = Math.ceil(people.length / PEOPLE_PER_EVENT);
  return Array.from({ length }, (_, group) => people.slice(group * PEOPLE_PER_EVENT, (group + 1) * PEOPLE_PER_EVENT));
}
