// What withdrawing, bringing back or removing an entry would do, to be said before it is done.
import type { JSX } from 'preact';
import {
  describeField,
  type Duel,
  hasField,
  type Stage,
  type Tournament,
} from '../../tournament/board';
import type { EntrantFragment as Entry } from './operations.generated';

interface Props {
  tournament: Tournament;
  entry: Entry;
}

/** Of withdrawing it or, if it has withdrawn, of bringing it back. */
export function Consequences({ tournament, entry }: Props): JSX.Element {
  const { stages } = tournament;
  const next = stages.find(
    (stage) => stage.number > 1 && stage.status === 'SCHEDULED' && hasField(stage),
  );
  const block = next && stages[next.number - 2];
  const field = block && describeField(block, next, entry.id);
  if (block && field !== describeField(block, next)) return <Redrawn stage={next} field={field} />;
  const words = stages.flatMap((stage) => stage.duels.map((duel) => outcomeOf(stage, duel, entry)));
  return (
    <>
      {words.map(
        (each) =>
          each && (
            <p key={each}>
              <b dir="auto">{each}</b>
            </p>
          ),
      )}
    </>
  );
}

/** Only a first stage of duels has seeds that a removal alters. */
export function RemovalConsequences({
  tournament: {
    stages: [first],
  },
  entry,
  entries,
}: Props & { entries: readonly Entry[] }): JSX.Element | null {
  const seeds = entries
    .filter(({ id }) => id !== entry.id)
    .map(({ name }, at) => `${at + 1}. ${name}`);
  return first && first.kind !== 'BLOCK' ? (
    <Redrawn stage={first} field={seeds.join(', ')} />
  ) : null;
}

function Redrawn({ stage, field }: { stage: Stage; field: string | undefined }): JSX.Element {
  return (
    <p>
      <bdi>{stage.name}</bdi> is then drawn again, with: <b>{field}</b>.
    </p>
  );
}

function outcomeOf(
  { name, duels }: Stage,
  duel: Duel,
  { id, isWithdrawn }: Entry,
): string | undefined {
  const own = duel.sides.find(({ entry }) => entry.id === id);
  const rival = duel.sides.find((side) => side !== own);
  const hasGoneOn = duels.some((each) => each.follows.includes(duel.number) && hasBegun(each));
  if (!own || !rival || hasGoneOn) return undefined;
  const which =
    duel === duels[duels.length - 1] ? `the final of ${name}` : `duel ${duel.number} of ${name}`;
  if (isWithdrawn)
    return own.hasWithdrawn && duel.winnerId !== id
      ? `${rival.entry.name} no longer wins ${which} by a withdrawal.`
      : undefined;
  if (!duel.winnerId) return `${rival.entry.name} then wins ${which}.`;
  return rival.hasWithdrawn && rival.seed < own.seed && own.scores.every((pins) => pins === null)
    ? `${rival.entry.name} has withdrawn too, and as the better seed may then be given ${which}.`
    : undefined;
}

/** One that a withdrawal has decided is complete without having begun. */
function hasBegun({ status, sides }: Duel): boolean {
  return status === 'IN_PROGRESS' || sides.some(({ scores }) => scores.some(Boolean));
}
