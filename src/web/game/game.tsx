import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AbsentPage, mount, Page, PrintButton, SignInButton, To } from '../shared/ui/page';
import { EraseBowlerDocument, WatchGameDocument } from '../../../schema/documents';
import { SUBJECT } from '../shared/address';
import { isOpenPlay, peopleOn } from '../shared/bowling/games';
import { MoveButton } from '../shared/bowling/move';
import { useIsStaff, useWatch } from '../shared/connection/hooks';
import { BowlerCard } from '../shared/scoring/bowler-card';
import { modelOf, type Sheet } from '../shared/scoring/model';
import { GamePanel } from '../shared/scoring/panel';
import { FormButton } from '../shared/ui/actions';
import { options, SelectField } from '../shared/ui/fields';
import { dateOf, describeGame, rulesetTitle } from '../shared/words';
import './game.css';
import { ShareButton } from './share';

function GamePage(): JSX.Element {
  const data = useWatch(WatchGameDocument, { gameId: SUBJECT });
  const isStaff = useIsStaff();
  const [isCorrecting, setCorrecting] = useState(false);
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
          {isStaff === false && <SignInButton />}
          {isStaff && (
            <button
              type="button"
              aria-pressed={isCorrecting}
              onClick={() => setCorrecting(!isCorrecting)}
            >
              Correct
            </button>
          )}
          {isStaff && turn && <MoveButton game={sheet} />}
          {isStaff && erasableIn(sheet).length > 0 && <EraseButton sheet={sheet} />}
        </div>
      </div>
      {isCorrecting ? (
        <GamePanel sheet={sheet} />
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

/** In a match or a tournament people are players, apart from a Baker card and a substitute typed into its rotation. */
function erasableIn(sheet: Sheet): ReturnType<typeof peopleOn> {
  return sheet.bowlers.flatMap((bowler) =>
    peopleOn(bowler).filter(({ playerId }) => isOpenPlay(sheet) || (bowler.rotation && !playerId)),
  );
}

function EraseButton({ sheet }: { sheet: Sheet }): JSX.Element {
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
      <SelectField label="Bowler" name="bowler" required>
        {options([
          ['', 'Choose…'],
          ...erasableIn(sheet).map(({ id, name }) => [id, name] as const),
        ])}
      </SelectField>
      <p>
        The name goes from this game and its history, and the score stays. This cannot be undone.
      </p>
    </FormButton>
  );
}

mount(<GamePage />);
