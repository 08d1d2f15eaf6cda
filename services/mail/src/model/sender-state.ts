export type Lane = 'urgent' | 'bulk';

/** One replica's sending: the mails under way, and its pause while no mail can leave. */
export interface SenderState {
  /** By the mail's id. */
  sending: Record<Lane, Map<string, Promise<void>>>;
  outage?: { failures: number; retryAt: Date };
}

export function allUnderWay({ sending }: SenderState): Promise<void>[] {
  return [...sending.urgent.values(), ...sending.bulk.values()];
}
