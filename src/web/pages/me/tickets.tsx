import type { FormattedExecutionResult } from 'graphql';
import type { JSX } from 'preact';
import { newKey, type Operation, refusalFrom } from '../../../client/requests';
import { badInput } from '../../../refusal/checks';
import { counted } from '../../../text/counted';
import { addressOf } from '../../browser/address';
import type {} from '../../connection/action';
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
        <ClaimForm cardsIn={() => cards} send={post} onDone={onDone}>
          <p>Keep {counted(cards.length, 'game')} in your record, on this phone.</p>
        </ClaimForm>
      </Card>
    </Page>
  );
}

/** Without a token, and so not on a socket, which a private server would refuse. */
async function post<Result, Variables extends object>(
  document: Operation<Result, Variables>,
  variables: Variables,
): Promise<Result> {
  const key = `${KEY} ${'bowlerId' in variables ? String(variables.bowlerId) : ''}`;
  const { data, errors } = await fetch(addressOf('graphql'), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: document.toString(), variables: { ...variables, key } }),
  })
    .then((response) => response.json() as Promise<FormattedExecutionResult<Result>>)
    .catch(() => Promise.reject(badInput('The server did not answer. Try again.')));
  if (data && !errors) return data;
  throw refusalFrom(errors?.[0] ?? { message: 'The server did not answer. Try again.' });
}
