import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScoreInput } from '../../../client/inputs.generated';
import { badInput } from '../../../refusal/checks';
import type { Match, Place, Side } from '../../bowling/match';
import { inWords, type Send } from '../../connection/action';
import { GuardedDialog, useFirstNames } from '../../shell/guarded-form';
import { DialogButton } from '../../ui/dialog';
import { CheckField, type Filled } from '../../ui/fields';
import { EnterScoresDocument } from './operations.generated';

interface SideProps {
  match: Match;
  side: Side;
}

export function EnterScoresButton(props: SideProps): JSX.Element {
  return (
    <DialogButton label="Enter scores" name={`Enter scores for ${props.side.name}`}>
      <EnterScoresDialog {...props} />
    </DialogButton>
  );
}

function EnterScoresDialog({ match, side }: SideProps): JSX.Element {
  const [isLate, setLate] = useState(false);
  const askWhen = (): string => {
    setLate(true);
    return 'Later weeks were entered before this one. Say when it was bowled, and save again.';
  };
  // By game and player, so that a score stays with its bowler if the line-up changes meanwhile.
  const [typed, setTyped] = useState<Record<string, { title: string; text: string }>>({});
  const nameOf = useFirstNames();
  const boxes = side.games.flatMap(({ number: game, places }) =>
    places.map((place) => ({
      game,
      place,
      key: `${game} ${place.player?.id}`,
      title: `Game ${game} of ${place.player ? nameOf(place.player) : `vacant position ${place.position}`}`,
    })),
  );
  const typedTitles = Object.values(typed).map(({ title }) => title);
  const subject = Object.fromEntries([
    ...typedTitles.map((title) => [title, 'not in the line-up'] as const),
    ...boxes.map(({ title, place }) => [title, enteredIn(place)] as const),
  ]);

  const save = (send: Send, form: Filled): Promise<unknown> => {
    const scores = boxes.flatMap(({ game, place, key }) => {
      const text = typed[key]?.text.normalize('NFKC').trim() ?? enteredIn(place);
      return text === enteredIn(place)
        ? []
        : { game, position: place.position, ...read(text, place) };
    });
    const refigureLater = form.text('later') ? form.text('later') === 'refigure' : null;
    return send(EnterScoresDocument, {
      matchId: match.id,
      teamId: side.teamId,
      scores,
      refigureLater,
    }).catch(inWords('refigureLater', askWhen));
  };

  return (
    <GuardedDialog
      title={`Scores for ${side.name}`}
      submit="Save the scores"
      subject={subject}
      only={typedTitles}
      action={save}
    >
      <p class="quiet">
        Scratch pins for each game, or A for absent. A score entered here takes the place of one
        bowled. Empty a box to take it back.
      </p>
      {side.placeSeries.map(({ id }, index) => (
        <div key={id} class="field">
          <bdi>
            {[
              ...new Set(side.games.map(({ places }) => places[index]?.player?.name ?? 'Vacant')),
            ].join(' / ')}
          </bdi>
          <div class="boxes">
            {boxes
              .filter(({ place }) => place.position === index + 1)
              .map(({ game, place, key, title }) => (
                <input
                  key={key}
                  autocomplete="off"
                  aria-label={title}
                  disabled={!place.player}
                  placeholder={place.kind === 'PENDING' ? `G${game}` : String(place.result.pins)}
                  value={typed[key]?.text ?? enteredIn(place)}
                  onInput={({ currentTarget: { value: text } }) =>
                    setTyped((all) => ({ ...all, [key]: { title, text } }))
                  }
                />
              ))}
          </div>
        </div>
      ))}
      {isLate && (
        <>
          <CheckField type="radio" name="later" value="refigure" required>
            It was bowled on time: work out the later weeks' handicaps again
          </CheckField>
          <CheckField type="radio" name="later" value="leave" required>
            It was made up since: leave the later weeks as they are
          </CheckField>
        </>
      )}
      {!isLate && match.status === 'COMPLETE' && (
        <CheckField name="later" value="refigure">
          Also work out again the handicaps of later weeks that have no ball on the lanes
        </CheckField>
      )}
    </GuardedDialog>
  );
}

function enteredIn({ isEntered, kind, result }: Place): string {
  return isEntered ? (kind === 'ENTERED' ? String(result.pins) : 'A') : '';
}

function read(typed: string, { player }: Place): Pick<ScoreInput, 'pins' | 'absent'> {
  if (/^(a|abs|absent|b|blind)$/i.test(typed)) return { absent: true };
  if (/^\d{0,3}$/.test(typed)) return typed ? { pins: Number(typed) } : {};
  throw badInput(`"${typed}" is not a score for ${player?.name}. Write the pins, or A for absent.`);
}
