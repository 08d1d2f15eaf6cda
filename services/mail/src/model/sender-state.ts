export type Lane = 'urgent' | 'bulk';

/** One replica's sending: the mails under way, and its pause while no mail can leave. */
export interface SenderState {
  sending: Record<Lane, Set<Promise<void>>>;
  outage?: { failures: number; retryAt: Date };
}

export function allUnderWay({ sending }: SenderState): Promise<void>[] {
  return [...sending.urgent, ...sending.bulk];
}
