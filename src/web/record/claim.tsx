import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { UpdateBowlerDocument } from '../bowling/operations.generated';
import { addressOf } from '../browser/address';
import { claimsOf, keepPass, storedPass } from '../browser/token';
import type { Send } from '../connection/action';
import { GetPlayerDocument } from '../scoring/operations.generated';
import { Form } from '../shell/actions';
import { CheckField, type Filled } from '../ui/fields';
import { keepPlayerId, myPlayerId } from './me';
import { ClaimBowlerDocument } from './operations.generated';

/** One bowler of one game. With a ticket, a phone that has no link may claim them. */
export interface Claimable {
  readonly gameId: string;
  readonly bowlerId: string;
  readonly ticket?: string;
}

/** The address that hands tickets to a phone. It holds no token. */
export function addressFor(name: string, cards: readonly Claimable[]): string {
  const tickets = cards.map(({ bowlerId, ticket = '' }) => [bowlerId, ticket]);
  return addressOf(`me#${new URLSearchParams([['claim', name], ...tickets]).toString()}`);
}

/** What `addressFor` has put in this page's address, if anything. */
export function ticketsOffered(): { name: string; cards: Claimable[] } | undefined {
  const [[key, name = ''] = [], ...tickets] = new URLSearchParams(location.hash.slice(1));
  const cards = tickets.map(([bowlerId, ticket]) => ({
    gameId: bowlerId.replace(/-.*/, ''),
    bowlerId,
    ticket,
  }));
  return key === 'claim' && cards.length > 0 ? { name, cards } : undefined;
}

interface ClaimFormProps {
  cardsIn: (form: Filled) => readonly Claimable[];
  /** In place of the page's connection. */
  send?: Send;
  /** For a bowler who is not this phone's owner. */
  forAnotherPhone?: (send: Send, form: Filled) => Promise<void>;
  onDone: (player: { readonly isPublic: boolean }) => void;
  children: ComponentChildren;
}

/** Adds games to the record of the pass that this phone has. It starts another only if there is none, or it is told to. */
export function ClaimForm({
  cardsIn,
  send: own,
  forAnotherPhone,
  onDone,
  children,
}: ClaimFormProps): JSX.Element {
  const claimed = useRef(new Set<string>()).current;
  const claim = async (usual: Send, form: Filled): Promise<void> => {
    if (form.text('record') === 'another') return forAnotherPhone?.(usual, form);
    let player = { isPublic: false };
    for (const card of cardsIn(form).filter(({ bowlerId }) => !claimed.has(bowlerId))) {
      player = await claimOne(
        own ?? usual,
        card,
        form.text('record') === 'new' && claimed.size === 0,
      );
      claimed.add(card.bowlerId);
    }
    onDone(player);
  };
  const owner = <bdi>{claimsOf(storedPass() ?? null)?.label ?? "this phone's player"}</bdi>;
  const choice = (value: string, words: ComponentChildren): JSX.Element => (
    <CheckField type="radio" name="record" value={value} defaultChecked={value === 'own'}>
      {words}
    </CheckField>
  );
  return (
    <Form submit="Keep my record" action={claim}>
      {children}
      {myPlayerId() && (
        <>
          {choice('own', <>Add it to the record of {owner}</>)}
          {forAnotherPhone &&
            choice('another', <>I am not {owner}: show a code for my own phone</>)}
          {choice('new', <>Start a new record, and let this phone forget that of {owner}</>)}
        </>
      )}
    </Form>
  );
}

async function claimOne(
  send: Send,
  card: Claimable,
  isNew: boolean,
): Promise<{ isPublic: boolean }> {
  const [shown, playerId] = isNew ? [] : [storedPass(), myPlayerId()];
  // A server with no staff token has no passes.
  if (playerId && !shown) {
    await send(UpdateBowlerDocument, { gameId: card.gameId, bowlerId: card.bowlerId, playerId });
    return (await send(GetPlayerDocument, { id: playerId })).player ?? { isPublic: false };
  }
  const { player, pass } = (await send(ClaimBowlerDocument, { ...card, pass: shown })).claimBowler;
  if (pass) keepPass(pass.token);
  else if (!shown) keepPlayerId(player.id);
  return player;
}
