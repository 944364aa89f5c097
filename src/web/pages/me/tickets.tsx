import type { JSX } from 'preact';
import { post } from '../../../client/post';
import { newKey, type Operation } from '../../../client/requests';
import { counted } from '../../../text/counted';
import { addressOf } from '../../browser/address';
import { type Claimable, ClaimForm } from '../../record/claim';
import { Card, Page } from '../../shell/page';

/** One for the page, so that asking again after a lost answer gets the same pass. */
const KEY = newKey();

/** Claims what a lane's tablet has offered in its QR code. */
export function TicketsPage({
  name,
  cards,
  onDone,
}: {
  name: string;
  cards: readonly Claimable[];
  onDone: () => void;
}): JSX.Element {
  return (
    <Page title="This is me" isUnconnected>
      <Card title={name}>
        <ClaimForm cardsIn={() => cards} send={claim} onDone={onDone}>
          <p>Keep {counted(cards.length, 'game')} in your record, on this phone.</p>
        </ClaimForm>
      </Card>
    </Page>
  );
}

function claim<Result, Variables extends object>(
  document: Operation<Result, Variables>,
  variables: Variables,
): Promise<Result> {
  const { bowlerId = '', pass } = variables as { bowlerId?: string; pass?: string };
  // A phone that has got its pass since is asking something else.
  const key = `${KEY} ${bowlerId} ${Boolean(pass)}`;
  return post(addressOf('graphql'), document, { ...variables, key });
}
