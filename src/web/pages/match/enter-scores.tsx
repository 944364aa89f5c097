import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScoreInput } from '../../../client/inputs.generated';
import { badInput } from '../../../refusal/checks';
import type { Match, Place, Side } from '../../bowling/match';
import { inWords, type Send } from '../../connection/action';
import { FormDialog } from '../../shell/actions';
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
  const save = (send: Send, form: Filled): unknown => {
    const scores = side.games.flatMap(({ number, places }) =>
      places.flatMap((place) => {
        const typed = form.text(place.id).normalize('NFKC').trim();
        return place.player && typed !== enteredIn(place)
          ? { game: number, position: place.position, ...read(typed, place) }
          : [];
      }),
    );
    const refigureLater = form.text('later') ? form.text('later') === 'refigure' : null;
    return send(EnterScoresDocument, {
      matchId: match.id,
      teamId: side.teamId,
      scores,
      refigureLater,
    }).catch(inWords('refigureLater', askWhen));
  };

  return (
    <FormDialog title={`Scores for ${side.name}`} submit="Save the scores" action={save}>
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
            {side.games.flatMap((game) =>
              game.places
                .slice(index, index + 1)
                .map((place) => (
                  <input
                    key={place.id}
                    name={place.id}
                    autocomplete="off"
                    aria-label={`Game ${game.number} of ${place.player?.name ?? `vacant position ${place.position}`}`}
                    disabled={!place.player}
                    placeholder={
                      place.kind === 'PENDING' ? `G${game.number}` : String(place.result.pins)
                    }
                    defaultValue={enteredIn(place)}
                  />
                )),
            )}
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
    </FormDialog>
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
