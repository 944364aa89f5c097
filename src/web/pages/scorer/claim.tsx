import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Sheet } from '../../../client/model';
import { nameKeyOf } from '../../../game/names';
import { ERASED } from '../../../game/player';
import { badInput } from '../../../refusal/checks';
import type { Series } from '../../bowling/series';
import { isGuestLink, token } from '../../browser/token';
import type { Send } from '../../connection/action';
import { LinkCode } from '../../connection/link-code';
import { addressFor, type Claimable, ClaimForm } from '../../record/claim';
import { Form } from '../../shell/actions';
import { To } from '../../shell/page';
import { Dialog, DialogButton } from '../../ui/dialog';
import { CheckField, type Filled, SelectField } from '../../ui/fields';
import { OfferClaimDocument } from './operations.generated';

interface ClaimProps {
  sheet: Sheet;
  series: Series | undefined;
}

/** A lane's own tablet is everybody's, so it keeps nobody's pass. */
function isOwnPhone(): boolean {
  return token.value === null || isGuestLink();
}

function isClaimable({
  name,
  playerId,
  rotation,
}: {
  name: string;
  playerId?: string | null;
  rotation?: unknown;
}): boolean {
  return !playerId && !rotation && name !== ERASED;
}

interface Choice {
  readonly id: string;
  readonly name: string;
  readonly cards: (Claimable & { words: string })[];
}

/** For each bowler, also one who sits this game out: their cards in the party's games that nobody has claimed. */
function choicesIn({ sheet, series }: ClaimProps): Choice[] {
  const people = sheet.bowlers.map((bowler): Choice => {
    const own = isClaimable(bowler) ? [{ gameId: sheet.id, bowlerId: bowler.id, words: '' }] : [];
    return { id: bowler.id, name: bowler.name, cards: own };
  });
  const gone = new Map<string, Choice>();
  for (const [index, { id: gameId, cards, others }] of (series?.games ?? []).entries()) {
    for (const card of [...cards, ...others]) {
      if (!card || !isClaimable(card)) continue;
      const key = nameKeyOf(card.name);
      const present = people[cards.indexOf(card)];
      const person = present ?? gone.get(key) ?? { id: card.id, name: card.name, cards: [] };
      if (!present) gone.set(key, person);
      const words = `Game ${index + 1}${present ? ' too' : ''}, with ${card.scoreWithHandicap}`;
      person.cards.push({ gameId, bowlerId: card.id, words });
    }
  }
  return [...people, ...gone.values()].filter(({ cards }) => cards.length > 0);
}

interface Offer {
  name: string;
  cards: Claimable[];
}

/** The code is shown only until it has been used. */
function OfferCode({ name, cards, sheet }: Offer & { sheet: Sheet }): JSX.Element {
  const isUsed = sheet.bowlers.some(
    ({ id, playerId }) => playerId && cards.some(({ bowlerId }) => bowlerId === id),
  );
  return isUsed ? (
    <p role="status">
      <bdi>{name}</bdi>’s phone now keeps their record.
    </p>
  ) : (
    <LinkCode
      address={addressFor(name, cards)}
      note={`${name} should scan this with their own phone. It works once, within ten minutes.`}
    />
  );
}

export function ClaimButton(props: ClaimProps): JSX.Element {
  return (
    <div class="row even">
      <DialogButton label="This is me" disabled={choicesIn(props).length === 0}>
        <ClaimDialog {...props} />
      </DialogButton>
      {isOwnPhone() && <To path="me">My record</To>}
    </div>
  );
}

function ClaimDialog(props: ClaimProps): JSX.Element {
  const [done, setDone] = useState<JSX.Element>();
  const [offered, setOffered] = useState<Offer>();
  const [chosenId, choose] = useState('');
  const choices = choicesIn(props);
  const { name = '', cards = [] } = choices.find(({ id }) => id === chosenId) ?? {};
  const cardsIn = (form: Filled): Claimable[] => {
    const ticked = cards.filter(({ bowlerId, words }) => !words || form.text(bowlerId));
    if (ticked.length === 0) throw badInput('Choose a bowler, and a game of theirs.');
    return ticked.map(({ gameId, bowlerId }) => ({ gameId, bowlerId }));
  };
  const offer = async (send: Send, form: Filled): Promise<void> => {
    const withTickets: Claimable[] = [];
    for (const card of cardsIn(form))
      withTickets.push({ ...card, ticket: (await send(OfferClaimDocument, card)).offerClaim });
    setOffered({ name, cards: withTickets });
  };
  const confirm = ({ isPublic }: { isPublic: boolean }): void =>
    setDone(
      <p>
        What you chose counts in <To path="me">your record</To>, which this phone keeps.{' '}
        {isPublic ? 'Your record is public.' : 'It is private until you say otherwise.'}
      </p>,
    );

  const outcome = offered ? <OfferCode {...offered} sheet={props.sheet} /> : done;
  const fields = (
    <>
      <SelectField
        label="Which bowler are you?"
        name="bowler"
        required
        value={chosenId}
        onChoose={choose}
        choices={choices.map((each) => [each.id, each.name] as const)}
      />
      {cards.map(
        ({ bowlerId, words }) =>
          words && (
            <CheckField key={bowlerId} name={bowlerId} defaultChecked>
              {words}
            </CheckField>
          ),
      )}
    </>
  );
  return (
    <Dialog title="This is me" closeLabel={outcome ? 'Close' : 'Cancel'}>
      {outcome ??
        (isOwnPhone() ? (
          <ClaimForm cardsIn={cardsIn} forAnotherPhone={offer} onDone={confirm}>
            {fields}
          </ClaimForm>
        ) : (
          <Form submit="Keep my record" action={offer}>
            {fields}
          </Form>
        ))}
    </Dialog>
  );
}
