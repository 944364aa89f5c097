import { Audience } from '../audience';
import { cpuMicrosOf, LIVE_LANES, start } from '../contenders';
import { interleave, printTarget, range, Samples } from '../report';
import { HALFWAY, NAMES, UNDO, WATCH } from '../workload';

const LANES = range(50);
const PHONES = 1000;
const BY_PLAYER = WATCH.replace('$lane: Int', '$playerId: ID').replace(
  'lane: $lane',
  'playerId: $playerId',
);

/** Fifty half-bowled games of four players, with twenty phones on each. */
async function phonesFollowing(what: 'lanes' | 'players') {
  const server = await start(LIVE_LANES);
  const games = new Map<number, { id: string; playerIds: string[] }>();
  for (const lane of LANES) {
    const playerIds: string[] = [];
    for (const name of NAMES)
      playerIds.push((await server.send(`mutation { createPlayer(name: "${name}") { id } }`)).id);
    const bowlers = playerIds.map((playerId) => `{ playerId: "${playerId}" }`).join();
    const { game } = await server.send(
      `mutation { createGame(lane: ${lane}, bowlers: [${bowlers}]) { game { id } } }`,
    );
    for (const ball of range(HALFWAY - 1)) await server.roll(lane, ball - 1);
    games.set(lane, { id: game.id, playerIds });
  }
  const playerOf = (lane: number, phone: number) => ({
    playerId: games.get(lane)!.playerIds[Math.floor(phone / LANES.length) % NAMES.length],
  });
  const audience = what === 'lanes' ? new Audience() : new Audience(BY_PLAYER, false, playerOf);
  await audience.join(
    server.url,
    range(PHONES).map((phone) => LANES[(phone - 1) % LANES.length]!),
    HALFWAY,
  );

  const undoAndRollAgain = async () => {
    for (const turn of range(10)) {
      for (const [lane, { id }] of games)
        await Promise.all([
          audience.expect(PHONES / LANES.length),
          turn % 2 ? server.send(UNDO, { id }) : server.roll(lane, HALFWAY - 2),
        ]);
    }
  };
  const microsPerDelivery = async () => (await cpuMicrosOf(server, undoAndRollAgain)) / 10 / PHONES;
  await microsPerDelivery();
  return { what, server, audience, microsPerDelivery };
}

export async function followers() {
  const cpu = new Samples(
    '1,000 phones on 50 games, µs of server CPU per delivery with its part of the roll',
  );
  const crowds = [await phonesFollowing('lanes'), await phonesFollowing('players')];
  await interleave('followers', 11, crowds, async ({ what, audience, microsPerDelivery }) => {
    cpu.add(what, await microsPerDelivery());
    audience.check(() => HALFWAY - 1);
  });
  for (const { audience, server } of crowds) {
    audience.leave();
    await server.stop();
  }
  cpu.print();
  printTarget(
    'following 200 players, in times following their lanes',
    cpu.ratio('players', 'lanes'),
    { most: 1 },
  );
}
