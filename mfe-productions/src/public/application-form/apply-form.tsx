import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersOnly } from '@filmhold/web-kit/members-only.tsx';
import { type ReactNode, useState } from 'react';
import { LOGIN_NEEDED } from './form-values.ts';
import { MemberForm, type MemberProps } from './member-form.tsx';
import { VisitorForm } from './visitor-form.tsx';

export default function ApplyForm(props: MemberProps): ReactNode {
  const { status } = useCurrentUser();
  // Someone whose session ends has a draft of their own, and must log in to get it back.
  const [wasMember, setWasMember] = useState(false);
  if (status === 'user' && !wasMember) setWasMember(true);
  if (status === 'visitor' && !wasMember) return <VisitorForm {...props} />;
  return (
    <MembersOnly warning={LOGIN_NEEDED}>
      <MemberForm {...props} />
    </MembersOnly>
  );
}
