import { type Api, overHttp } from './clients';
import { driveClock } from './clock';
import * as d from './documents';
import { STAFF_TOKEN, startOneOrTwo } from './service';

const REPORT = `mutation ($lane: Int!, $standing: [Int!]!, $foul: Boolean! = false, $speedKmh: Float, $isFreshRack: Boolean, $msAgo: Int! = 0, $key: String) {
  reportDeck(lane: $lane, standing: $standing, foul: $foul, speedKmh: $speedKmh, isFreshRack: $isFreshRack, msAgo: $msAgo, idempotencyKey: $key) {
    reading { id thrownAt standing isFoul outcome } ball { mark pins standing speedKmh isInDoubt } needsFullRack } }`;

export const LANE_FIELDS = `number needsPower outOfOrder pinResets isAbandoned equipment { status fault since }
  setAside { standing outcome thrownAt } turn { bowler { name } frameNumber ballNumber isFreshRack }
  lastBall { name ball { mark } }
  game { id status bowlers { scorecard { notation frames { balls { speedKmh isInDoubt } } } } }`;

export const laneAt = (api: Api, number: number) =>
  api.send(`{ lane(number: ${number}) { ${LANE_FIELDS} } }`);

export const sheetOn = async (api: Api, number: number) =>
  (await laneAt(api, number)).game.bowlers.map(({ scorecard }) => scorecard.notation);

/** A centre whose clock stands still. People use one server and, on PostgreSQL, the sensors another. */
export async function startSensedCentre(database = ':memory:') {
  const { here, there } = await startOneOrTwo({ database, staffToken: STAFF_TOKEN, lanes: 24 });
  const clock = driveClock();
  const { api } = here;
  const { token } = await api.send(d.IssueTokenDocument, { role: 'PINSETTER', label: 'Sensors' });
  const sensor = overHttp(there.url, token);
  const report = (lane: number, standing: number[], more = {}) =>
    sensor.send(REPORT, { lane, standing, ...more });
  return {
    api,
    url: here.url,
    sensor,
    clock,
    report,
    /** Ten seconds after whatever came before. */
    see(lane: number, standing: number[], more = {}) {
      clock.advance(10_000);
      return report(lane, standing, more);
    },
    lane: (number: number) => laneAt(api, number),
    sheet: (number: number) => sheetOn(api, number),
  };
}
