import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test } from 'vitest';
import { refresher } from './refresher.ts';

test('changes during a fetch, even the first, lead to exactly one more', async () => {
  const client = new QueryClient();
  const answers: ((value: string) => void)[] = [];
  const queryKey = ['things', 'one'];
  const observer = new QueryObserver(client, {
    queryKey,
    queryFn: () => new Promise((answer) => answers.push(answer)),
  });
  onTestFinished(observer.subscribe(() => {}));
  const refresh = refresher(client, ['things']);

  for (const [index, value] of ['first', 'second'].entries()) {
    for (let change = 0; change < 200; change++) refresh();
    answers[index]!(value);
    await expect.poll(() => answers).toHaveLength(index + 2);
  }
  answers[2]!('newest');
  await expect.poll(() => client.getQueryState(queryKey)).toMatchObject({ data: 'newest', fetchStatus: 'idle' });
  expect(answers).toHaveLength(3);
});
