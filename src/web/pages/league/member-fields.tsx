import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberInput } from '../../../client/inputs.generated';
import { type Player, PlayerChoices } from '../../bowling/player-search';
import { type Subject, useFirstNames } from '../../shell/guarded-form';
import { type Filled, MoveUpButton, NumberField, TextField } from '../../ui/fields';
import { type League, memberOf } from './season';

const FIGURES = [
  ['enteringAverage', 'Entering average'],
  ['priorGames', 'Prior games'],
  ['priorPins', 'Prior pins'],
  ['priorHighGame', 'Prior high game'],
  ['priorHighSeries', 'Prior high series'],
] as const;

export function figuresOf(league: League, playerId: string): MemberInput {
  return figuresFrom(playerId, (name) => memberOf(league, playerId)?.[name]);
}

/** The same, as typed. */
export function figuresIn(form: Filled, playerId: string): MemberInput {
  return figuresFrom(playerId, (name) => form.number(`${name} ${playerId}`));
}

/** These players' figures, as the subject of a form. */
export function useFigures(league: League, players: readonly Player[]): Subject {
  const nameOf = useFirstNames();
  return Object.fromEntries(
    players.flatMap((player) =>
      FIGURES.map(([name, label]) => [
        `${label} of ${nameOf(player)}`,
        memberOf(league, player.id)?.[name] || null,
      ]),
    ),
  );
}

/** Only 0 removes a prior figure. */
function figuresFrom(
  playerId: string,
  read: (name: (typeof FIGURES)[number][0]) => number | null | undefined,
): MemberInput {
  const figures = FIGURES.map(
    ([name]) => [name, read(name) ?? (name === 'enteringAverage' ? null : 0)] as const,
  );
  return { playerId, ...Object.fromEntries(figures) };
}

interface MemberFieldsProps {
  league: League;
  players: readonly Player[];
  onChange: (players: readonly Player[]) => void;
  isOrdered?: boolean;
}

export function MemberFields({
  league,
  players,
  onChange,
  isOrdered,
}: MemberFieldsProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const without = (player: Player): Player[] => players.filter(({ id }) => id !== player.id);

  return (
    <>
      {players.map((player, index) => (
        <div key={player.id} class="member">
          <div class="row">
            <b class="grow">
              <bdi>{player.name}</bdi>
            </b>
            {isOrdered && (
              <MoveUpButton name={player.name} list={players} index={index} onChange={onChange} />
            )}
            <button
              type="button"
              aria-label={`Take ${player.name} off`}
              onClick={() => onChange(without(player))}
            >
              ✕
            </button>
          </div>
          {FIGURES.map(([name, label]) => (
            <NumberField
              key={name}
              label={label}
              name={`${name} ${player.id}`}
              aria-label={`${label} of ${player.name}`}
              min={0}
              defaultValue={
                memberOf(league, player.id)?.[name] ??
                (name === 'priorGames' || name === 'priorPins' ? 0 : '')
              }
            />
          ))}
        </div>
      ))}
      {players.length > 0 && (
        <p class="quiet">
          Prior games, pins and highs are this season's, from before the league was kept here.
        </p>
      )}
      <TextField
        label="Add a bowler"
        value={typed}
        onText={setTyped}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <PlayerChoices
        typed={typed}
        onChoose={(player) => {
          onChange([...without(player), player]);
          setTyped('');
        }}
      />
    </>
  );
}
