import type { Offer } from '@filmhold/contracts/production/calls/offers';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { Banner } from '@filmhold/ui/banner.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { Container } from '@filmhold/ui/page.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { LoginBanner } from '@filmhold/web-kit/login-banner.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { ProveAddress } from '@filmhold/web-kit/prove-address.tsx';
import { Link, useParams, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useOffer } from '../../api/offers.ts';
import { Quote } from '../../components/entries.tsx';
import { TermsChange, TermsFacts } from '../../components/terms-facts.tsx';
import { WrongProfile } from '../../components/wrong-profile.tsx';
import { answerBy, CONTESTED } from '../../model/offer-wording.ts';
import styles from '../link-page.module.css';
import { AnswerForm } from './answer-form.tsx';
import type { OfferProps } from './offer-props.ts';
import { Safeguards } from './safeguards.tsx';

export default function OfferPage(): ReactNode {
  const { id = '' } = useParams();
  const token = useSearchParams()[0].get('token');
  const { status, user } = useCurrentUser();
  const query = useOffer(id, token);
  const { data, error } = query;
  usePageTitle('Tilbud');

  function body(): ReactNode {
    if (!isRefusal(error, 404)) return <NotLoaded name="tilbuddet" query={query} />;
    if (status === 'visitor' && !token) return <LoginBanner>Log ind for at se tilbuddet.</LoginBanner>;
    if (user?.unproven) return <ProveAddress>Du kan ikke se tilbud, der er sendt til din email, endnu.</ProveAddress>;
    if (user && !token)
      return (
        <WrongProfile>Tilbuddet blev ikke fundet. Det kan være sendt til en anden email end {user.email}.</WrongProfile>
      );
    return (
      <EmptyState title="Tilbuddet blev ikke fundet." action={<Link to={pages.jobs}>Se Mine job</Link>}>
        Produktionen kan være slettet, eller linket kan mangle noget.
      </EmptyState>
    );
  }

  return (
    <Container className={styles.page}>
      {data && !isRefusal(error, 404) ? (
        <OfferView key={`${id} ${user?.id}`} {...data} token={token} />
      ) : (
        <>
          <h1>Tilbud</h1>
          {body()}
        </>
      )}
    </Container>
  );
}

function OfferView(given: Omit<OfferProps, 'onGuestAnswer'>): ReactNode {
  // A guest whose reply was lost keeps the form, because answering again is how they get their own page.
  const [hasAnswered, setHasAnswered] = useState(false);
  const props = { ...given, onGuestAnswer: () => setHasAnswered(true) };
  const { offer, reader, takesGuest } = props;
  const { role, productionTitle, sender, company, terms, changedTerms, place, message, status } = offer;
  return (
    <>
      <header className={styles.head}>
        <p className="eyebrow user-text">
          Tilbud fra {sender.name}
          {company && `, ${company}`}
        </p>
        <h1 className="user-text">
          {roleLabel(role)} på „{productionTitle}“
        </h1>
      </header>
      <TermsFacts terms={terms} place={place} />
      {changedTerms && (
        <Banner tone="warning">
          <p>Produktionen har siden ændret planen. Siger du ja til tilbuddet, bliver du bagefter spurgt om dette:</p>
          <TermsChange from={terms} to={changedTerms} />
          {takesGuest && <p>Siger du ja uden en profil, får du de nye dage med det samme, til den tilbudte løn.</p>}
        </Banner>
      )}
      {message && <Quote by={sender.name}>{message}</Quote>}
      {status === 'open' || (hasAnswered && status === 'accepted') ? (
        <OpenOffer {...props} />
      ) : (
        <ClosedOffer {...props} />
      )}
      {reader !== 'manager' && <Safeguards {...props} />}
    </>
  );
}

function OpenOffer(props: OfferProps): ReactNode {
  const { offer, reader } = props;
  if (reader === 'manager') {
    return (
      <Banner>
        <p>
          Sådan ser modtageren tilbuddet. <Link to={pages.crew(offer.productionId)}>Følg svaret på holdets side.</Link>
        </p>
      </Banner>
    );
  }
  return (
    <>
      {offer.contested && <Banner>{CONTESTED}</Banner>}
      {props.needsProof && <ProveAddress>Du kan ikke sige ja til tilbuddet endnu.</ProveAddress>}
      <AnswerForm {...props} />
      <p className="small-print">Svar senest {answerBy(offer)}.</p>
      <details className={styles.more}>
        <summary>Om produktionen</summary>
        <UserText text={props.description} />
      </details>
    </>
  );
}

const endings = {
  declined: 'Der er sagt nej tak til tilbuddet, og produktionen har fået besked.',
  withdrawn: 'Tilbuddet er trukket tilbage eller erstattet af et nyt.',
  expired: 'Tilbuddet er udløbet.',
  lost: 'Stillingen er besat eller lukket, så tilbuddet gælder ikke længere.',
};

function endingOf({ status, hireEnded }: Offer, isTheirs: boolean): string {
  if (status !== 'accepted' && status !== 'open') return endings[status];
  if (hireEnded)
    return isTheirs ? 'Du sagde ja til tilbuddet, men er ikke længere på holdet.' : 'Tilbuddet gælder ikke længere.';
  return isTheirs ? 'Du har sagt ja til tilbuddet.' : 'Der er sagt ja til tilbuddet.';
}

function ClosedOffer({ offer, reader, takesGuest }: OfferProps): ReactNode {
  const isTheirs = reader === 'addressee';
  const isHired = offer.status === 'accepted' && !offer.hireEnded;
  return (
    <Banner focus tone={isHired ? 'success' : 'info'}>
      <p>{endingOf(offer, isTheirs)}</p>
      {isHired && takesGuest && <p>Var det dig, kan produktionen sende dig linket til din egen side.</p>}
      {isTheirs && (
        <ButtonLink to={pages.jobs} variant={isHired ? 'primary' : 'secondary'}>
          Se Mine job
        </ButtonLink>
      )}
    </Banner>
  );
}
