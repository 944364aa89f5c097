import type { JSX } from 'preact';
import { EnterScoresDocument, type ScoreInput } from '../../../schema/documents';
import type { Match, Place, Side } from '../shared/bowling/match';
import { mistake, type Send } from '../shared/connection/action';
import { FormButton } from '../shared/ui/actions';
import type { Filled } from '../shared/ui/fields';

type Game = Side['games'][number];

export function EnterScoresButton({ match, side }: { match: Match; side: Side }): JSX.Element {
  const enteredIn = ({ gameId }: Game, { kind, result }: Place): string => {
    if (kind === 'ENTERED') return String(result.pins);
    return kind === 'ABSENT' && !gameId && !side.hasForfeited ? 'A' : '';
  };
  const save = (send: Send, form: Filled): unknown => {
    const scores = side.games.flatMap((game) =>
      game.places.flatMap((place) => {
        const typed = form.text(place.id).trim();
        return place.player && typed !== enteredIn(game, place)
          ? { game: game.number, position: place.position, ...read(typed, place) }
          : [];
      }),
    );
    return send(EnterScoresDocument, { matchId: match.id, teamId: side.teamId, scores });
  };

  return (
    <FormButton
      label="Enter scores"
      name={`Enter scores for ${side.name}`}
      title={`Scores for ${side.name}`}
      submit="Save the scores"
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
                    defaultValue={enteredIn(game, place)}
                  />
                )),
            )}
          </div>
        </div>
      ))}
    </FormButton>
  );
}

function read(typed: string, { player }: Place): Pick<ScoreInput, 'pins' | 'absent'> {
  if (/^(a|abs|absent|b|blind)$/i.test(typed)) return { absent: true };
  if (/^\d{0,3}$/.test(typed)) return typed ? { pins: Number(typed) } : {};
  throw mistake(`"${typed}" is not a score for ${player?.name}. Write the pins, or A for absent.`);
}
