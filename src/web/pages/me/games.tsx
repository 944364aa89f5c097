import { format } from 'date-fns';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GetGameDocument } from '../../../client/operations.generated';
import type { TappedBall } from '../../../client/pending';
import { cardOf, checkOwnScore, MAX_PLACE_LENGTH } from '../../../game/own-score';
import { badInput } from '../../../refusal/checks';
import { isOpenPlay } from '../../bowling/games';
import { UpdateBowlerDocument } from '../../bowling/operations.generated';
import { Strip } from '../../bowling/strip';
import { recall, remember } from '../../browser/storage';
import type { Send } from '../../connection/action';
import type { ScoreRef } from '../../record/record';
import { BallPad } from '../../scoring/ball-pad';
import '../../scoring/deck.css';
import { FormButton, FormDialog } from '../../shell/actions';
import { DialogButton } from '../../ui/dialog';
import { type Filled, TextField } from '../../ui/fields';
import { dateOf } from '../../ui/words';
import { RecordScoresDocument, RemoveScoreDocument } from './operations.generated';

const PLACE_KEY = 'live-lanes place';

export function AddGameButton({ playerId }: { playerId: string }): JSX.Element {
  const [news, setNews] = useState('');
  return (
    <>
      <DialogButton label="Add a game" class="primary">
        <AddGameDialog playerId={playerId} onAdded={setNews} />
      </DialogButton>
      {news && (
        <p class="news" role="status">
          {news}
        </p>
      )}
    </>
  );
}

function AddGameDialog({
  playerId,
  onAdded,
}: {
  playerId: string;
  onAdded: (news: string) => void;
}): JSX.Element {
  const [balls, setBalls] = useState<TappedBall[]>();
  const [opened] = useState(new Date());
  const card = balls && cardOf(balls);
  const add = async (send: Send, form: Filled): Promise<void> => {
    const [typed, place] = [form.text('sheet').normalize('NFKC').trim(), form.text('place')];
    // With this moment's seconds, so that two games that are added in one minute keep their order.
    const at = new Date(new Date(form.text('at')).setSeconds(opened.getSeconds()));
    const score = {
      place,
      ...(balls
        ? { balls }
        : /^\d{1,4}$/.test(typed)
          ? { pins: Number(typed) }
          : { notation: form.text('sheet') }),
    };
    const { pins } = checkOwnScore({ ...score, at }, Date.now());
    const { recordScores } = await send(RecordScoresDocument, {
      playerId,
      scores: [{ ...score, at: at.toISOString() }],
    });
    if (recordScores === 0)
      throw badInput('Your record has a game with this time and score already.');
    remember(PLACE_KEY, place);
    onAdded(`Added ${pins}, of ${dateOf(at.toISOString())}.`);
  };
  return (
    <FormDialog
      title="A game that you bowled elsewhere"
      submit={card?.isComplete ? `Add this ${card.score}` : 'Add it'}
      disabled={card && !card.isComplete}
      action={add}
    >
      {card ? (
        <>
          <Strip frames={card.frames} now={card.nextBall?.frameNumber} />
          <BallPad
            deck={card.nextBall}
            ballId={String(balls.length)}
            onBall={(ball) => setBalls([...balls, ball])}
          />
        </>
      ) : (
        <TextField label="Total, or the sheet as X 7/ 9-" name="sheet" required />
      )}
      <div class="row even">
        {balls && (
          <button
            type="button"
            disabled={balls.length === 0}
            onClick={() => setBalls(balls.slice(0, -1))}
          >
            Undo
          </button>
        )}
        <button type="button" onClick={() => setBalls(balls ? undefined : [])}>
          {balls ? 'Type it instead' : 'Use the pad'}
        </button>
      </div>
      <TextField
        label="When"
        name="at"
        type="datetime-local"
        required
        defaultValue={format(opened, "yyyy-MM-dd'T'HH:mm")}
      />
      <TextField
        label="Where (optional)"
        name="place"
        maxLength={MAX_PLACE_LENGTH}
        defaultValue={recall(PLACE_KEY) ?? ''}
      />
    </FormDialog>
  );
}

/** A competition's games are for its staff to change. */
export function DisownButton({
  playerId,
  id,
  at,
  pins,
  source,
  gameId,
  ...game
}: ScoreRef & { playerId: string }): JSX.Element | null {
  const which = `${pins} of ${dateOf(at)}`;
  if (source === 'OWN')
    return (
      <FormButton
        label="Remove"
        title={`Remove the ${which}?`}
        submit="Yes, remove it"
        isDangerous
        action={(send) => send(RemoveScoreDocument, { id })}
      >
        <p>It goes from your record and your statistics. This cannot be undone.</p>
      </FormButton>
    );
  if (!gameId || !isOpenPlay(game)) return null;
  const unlink = async (send: Send): Promise<void> => {
    const bowler = (await send(GetGameDocument, { id: gameId })).game?.bowlers.find(
      (each) => each.playerId === playerId,
    );
    if (!bowler) throw badInput("That is a team's card. Ask at the desk.");
    await send(UpdateBowlerDocument, { gameId, bowlerId: bowler.id, unlink: true });
  };
  return (
    <FormButton
      label="Not me"
      title={`Is the ${which} not yours?`}
      submit="Take it off my record"
      isDangerous
      action={unlink}
    >
      <p>The game stays as it is, but no longer counts for you. Only the desk can put it back.</p>
    </FormButton>
  );
}
