import type { JSX } from 'preact';
import { counted } from '../../../text/counted';
import { LaneLinks } from '../../bowling/lane-links';
import { LineupButton } from '../../bowling/lineup';
import {
  hasNothing,
  loneSideOf,
  type Match,
  type NextGame,
  nextGameOf,
  type Side,
} from '../../bowling/match';
import { MoveMatchButton } from '../../bowling/move';
import { StartMatchDocument } from '../../bowling/operations.generated';
import { PostponeMatchButton } from '../../bowling/postpone';
import { SUBJECT as matchId } from '../../browser/address';
import { useHasRole, useIsInCharge, useWatch } from '../../connection/hooks';
import { History } from '../../history/history';
import { ActionButton, FormButton } from '../../shell/actions';
import { AbsentPage, Card, mount, Page, PrintButton, SignInButton, To } from '../../shell/page';
import { CheckField } from '../../ui/fields';
import { dayOf, describeTurn, MATCH_WORDS, matchTitle, pairName } from '../../ui/words';
import { EnterScoresButton } from './enter-scores';
import './match.css';
import {
  EnterScoresDocument,
  ForfeitMatchDocument,
  ResetMatchDocument,
  WatchMatchDocument,
} from './operations.generated';
import { RecapTable } from './recap-table';

function MatchPage(): JSX.Element {
  const data = useWatch(WatchMatchDocument, { matchId });
  return data ? <Recap match={data.matchUpdated} /> : <AbsentPage noun="match" found={data} />;
}

function Recap({ match }: { match: Match }): JSX.Element {
  const isInCharge = useIsInCharge(match.leagueId);
  const isCounter = useHasRole('COUNTER');
  return (
    <Page title={titleOf(match)}>
      <div class="row">
        <p class="grow quiet">
          <To path={`leagues/${match.leagueId}`}>{match.leagueName}</To> · Week {match.week} ·{' '}
          {match.date && `${dayOf(match.date)} · `}
          {pairName(match.laneNumber)} · {MATCH_WORDS[match.status]}
        </p>
        <div class="row tools">
          <PrintButton />
          {(isInCharge || isCounter) && <StartTools match={match} />}
          {isInCharge && <MatchTools match={match} />}
          {isInCharge === false && <SignInButton />}
        </div>
      </div>
      {match.turns.length > 0 && (
        <div class="turns unprinted">
          {match.turns.map((turn) => (
            <p key={turn.id}>
              Lane {turn.laneNumber}:{' '}
              <b>
                <bdi>{turn.bowler.name}</bdi>
              </b>{' '}
              <small>{describeTurn(turn)}</small>
            </p>
          ))}
        </div>
      )}
      {match.sides.map((side) => (
        <Card
          key={side.id}
          title={`${side.name}: ${side.hasForfeited ? 'forfeited' : counted(side.points, 'point')}`}
          tools={isInCharge && <SideTools match={match} side={side} />}
        >
          <RecapTable side={side} />
          <p class="signature">
            Captain of <bdi>{side.name}</bdi>
          </p>
        </Card>
      ))}
      {isInCharge && <History about={match.id} revision={match.version} />}
    </Page>
  );
}

function titleOf({ sides }: Match): string {
  return matchTitle(sides.map(({ name }) => name));
}

function StartButton({
  next,
  label = next.label,
  ...rest
}: {
  next: NextGame;
  label?: string;
  name?: string;
  class?: string;
}): JSX.Element {
  return (
    <ActionButton
      {...rest}
      action={(send) => send(StartMatchDocument, { matchId, teamId: next.teamId })}
    >
      {label}
    </ActionButton>
  );
}

function StartTools({ match }: { match: Match }): JSX.Element {
  const [lone, next] = [loneSideOf(match), nextGameOf(match)];
  const alone = lone && nextGameOf(match, lone);
  return (
    <>
      {alone && (
        <StartButton class="primary" next={alone} label={`${alone.label} for ${lone.name}`} />
      )}
      {next &&
        (alone ? (
          <StartButton next={next} label="Start the other team" />
        ) : (
          <StartButton class="primary" next={next} />
        ))}
      {match.status !== 'COMPLETE' && <MoveMatchButton matchId={matchId} />}
    </>
  );
}

function MatchTools({ match }: { match: Match }): JSX.Element {
  const { leagueId, week, date, laneNumber } = match;
  return (
    <>
      {match.status === 'IN_PROGRESS' && <LaneLinks lanes={[laneNumber, laneNumber + 1]} />}
      {match.status !== 'COMPLETE' && (
        <PostponeMatchButton {...{ leagueId, matchId, week, date }} title={titleOf(match)} />
      )}
      {match.status !== 'SCHEDULED' && (
        <FormButton
          label="Reset"
          title="Reset the match?"
          submit="Yes, reset it"
          isDangerous
          action={(send) => send(ResetMatchDocument, { matchId })}
        >
          <p>
            Its line-ups, entered scores and forfeits are dropped, and its games stop counting.{' '}
            {match.sides.map(
              ({ name, points }) => points > 0 && `${name} loses ${counted(points, 'point')}. `,
            )}
            This cannot be undone.
          </p>
        </FormButton>
      )}
    </>
  );
}

function SideTools({ match, side }: { match: Match; side: Side }): JSX.Element {
  const { teamId, name, hasForfeited } = side;
  const verb = hasForfeited ? 'Take back the forfeit' : 'Forfeit';
  const alone = match.sides.length > 1 && match.sides.every(hasNothing) && nextGameOf(match, side);
  return (
    <>
      {alone && <StartButton next={alone} label="Pre-bowl" name={`Pre-bowl for ${name}`} />}
      <LineupButton label="Line-up" match={match} side={side} />
      <EnterScoresButton match={match} side={side} />
      <FormButton
        label={verb}
        name={`${verb} for ${name}`}
        title={`${verb} for ${name}?`}
        submit="Yes"
        isDangerous={!hasForfeited}
        action={async (send, form) => {
          await send(ForfeitMatchDocument, { matchId, teamId, forfeited: !hasForfeited });
          if (form.text('later'))
            await send(EnterScoresDocument, { matchId, teamId, scores: [], refigureLater: true });
        }}
      >
        <p>
          {hasForfeited
            ? 'The team can win points again.'
            : `${name} loses every point${side.points > 0 ? `, and has ${side.points} now` : ''}. Games that its members bowled still count.`}
        </p>
        {!hasForfeited && match.status === 'IN_PROGRESS' && (
          <CheckField name="later">
            This week is being typed in late: work out again the handicaps of later weeks that came
            from paper
          </CheckField>
        )}
      </FormButton>
    </>
  );
}

mount(<MatchPage />);
