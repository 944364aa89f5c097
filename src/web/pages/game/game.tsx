import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { modelOf, type Sheet } from '../../../client/model';
import { ERASED } from '../../../game/player';
import { rulesetTitle } from '../../../scoring/rulesets';
import { isOpenPlay, peopleOn } from '../../bowling/games';
import { MoveButton } from '../../bowling/move';
import { EraseBowlerDocument, GetTotalsDocument } from '../../bowling/operations.generated';
import { SUBJECT } from '../../browser/address';
import { useHasRole, useIsInCharge, useIsStaff, useRead, useWatch } from '../../connection/hooks';
import { BowlerCard } from '../../scoring/bowler-card';
import { GamePanel } from '../../scoring/panel';
import { FormButton } from '../../shell/actions';
import { AbsentPage, mount, Page, PrintButton, SignInButton, To } from '../../shell/page';
import { SelectField } from '../../ui/fields';
import { dateOf, describeGame } from '../../ui/words';
import './game.css';
import { GetLeagueOfDocument, WatchGameDocument, WatchPartyDocument } from './operations.generated';
import { ShareButton } from './share';

function GamePage(): JSX.Element {
  const data = useWatch(WatchGameDocument, { gameId: SUBJECT });
  const isStaff = useIsStaff();
  const [isCounter, isOrganiser] = [useHasRole('COUNTER'), useHasRole('ORGANISER')];
  const game = data?.scoreUpdated.game;
  const leagueId = useRead(
    async (ask) =>
      isOrganiser && game?.matchId
        ? (await ask(GetLeagueOfDocument, { id: game.matchId })).match?.leagueId
        : null,
    [isOrganiser, game?.matchId],
  );
  const isInCharge = useIsInCharge(leagueId ?? game?.tournamentId);
  const [isCorrecting, setCorrecting] = useState(false);
  const lane = isCorrecting && game?.laneNumber;
  const party = useWatch(WatchPartyDocument, lane ? { lane } : null)?.laneUpdated;
  if (!data) return <AbsentPage noun="game" found={data} />;

  const sheet = data.scoreUpdated.game;
  const { laneNumber, matchId, tournamentId, turn } = sheet;
  return (
    <Page
      title={laneNumber ? `Game on lane ${laneNumber}` : 'Game with no lane'}
      hasOwnOutbox={isCorrecting}
    >
      <div class="row">
        <p class="grow quiet">
          {dateOf(sheet.createdAt)} · {rulesetTitle(sheet.ruleset)} rules · {describeGame(sheet)}
          {sheet.bowlers.length > 1 && ` · Team ${sheet.scoreWithHandicap}`}
        </p>
        <div class="row tools">
          {matchId && <To path={`matches/${matchId}`}>Its match</To>}
          {tournamentId && <To path={`tournaments/${tournamentId}`}>Its tournament</To>}
          <ShareButton />
          <PrintButton />
          {isInCharge === false && <SignInButton />}
          {(isInCharge || (isCounter && isOpenPlay(sheet))) && (
            <button
              type="button"
              aria-pressed={isCorrecting}
              onClick={() => setCorrecting(!isCorrecting)}
            >
              Correct
            </button>
          )}
          {(isInCharge || isCounter) && turn && <MoveButton game={sheet} />}
          {isStaff && <EraseButton sheet={sheet} />}
        </div>
      </div>
      {isCorrecting ? (
        <GamePanel sheet={sheet} isPractice={party?.isPractice} />
      ) : (
        <>
          {modelOf(sheet).bowlers.map((bowler) => (
            <BowlerCard
              key={bowler.id}
              sheet={sheet}
              bowler={bowler}
              isUp={bowler.id === turn?.bowler.id}
            />
          ))}
        </>
      )}
    </Page>
  );
}

/** With anyone who has been removed. In a match or a tournament people are players, apart from a Baker card and a substitute typed into its rotation. */
function useErasable(sheet: Sheet): (readonly [id: string, words: string])[] {
  const people = sheet.bowlers.flatMap(peopleOn);
  const pastNames = useRead(
    async (ask) => (await ask(GetTotalsDocument, { id: sheet.id })).game?.pastNames,
    [JSON.stringify(people.map(({ name }) => name))],
  );
  const present = sheet.bowlers.flatMap((bowler) =>
    peopleOn(bowler).filter(({ playerId }) => isOpenPlay(sheet) || (bowler.rotation && !playerId)),
  );
  const removed =
    pastNames?.filter(
      ({ bowlerId, name }) => name !== ERASED && !people.some(({ id }) => id === bowlerId),
    ) ?? [];
  return [
    ...present.map(({ id, name }) => [id, name] as const),
    ...new Map(removed.map(({ bowlerId, name }) => [bowlerId, `${name} (removed)`])),
  ];
}

function EraseButton({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const erasable = useErasable(sheet);
  if (erasable.length === 0) return null;
  return (
    <FormButton
      label="Erase a name"
      title="Erase a name?"
      submit="Yes, erase it"
      isDangerous
      action={(send, form) =>
        send(EraseBowlerDocument, { gameId: sheet.id, bowlerId: form.text('bowler') })
      }
    >
      <SelectField label="Bowler" name="bowler" required choices={erasable} />
      <p>
        The name goes from this game and its history, and the score stays. This cannot be undone.
      </p>
    </FormButton>
  );
}

mount(<GamePage />);
