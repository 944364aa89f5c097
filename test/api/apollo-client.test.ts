import { ApolloClient, gql, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { onCleanup } from '../support/cleanup';
import { overSocket } from '../support/clients';
import {
  GetLaneDocument,
  type GetLaneQuery,
  StopGameDocument,
  WatchScoresDocument,
  type WatchScoresSubscription,
} from '../support/documents';
import { Inbox } from '../support/inbox';
import { startGame, startTestService } from '../support/service';

test("Apollo Client's cache, with no configuration, keeps sheets apart and follows a lane", async () => {
  const { api, url } = await startTestService();
  const first = await startGame(api, 7, ['Same', 'Same']);
  const apollo = new ApolloClient({
    cache: new InMemoryCache(),
    link: new GraphQLWsLink(overSocket(url).client),
  });
  const lane = { query: gql(String(GetLaneDocument)), variables: { number: 7 } };
  await apollo.query(lane);

  const updates = new Inbox<WatchScoresSubscription['scoreUpdated']>();
  const subscription = apollo
    .subscribe<WatchScoresSubscription>({
      query: gql(String(WatchScoresDocument)),
      variables: { lane: 7 },
    })
    .subscribe(({ data }) => updates.put(data!.scoreUpdated));
  onCleanup(() => subscription.unsubscribe());
  const cached = () => apollo.readQuery<GetLaneQuery>(lane)!.lane;
  const marks = () =>
    cached().game!.bowlers.map(({ scorecard }) =>
      scorecard.frames.flatMap(({ balls }) => balls.map(({ mark }) => mark)).join(''),
    );

  await first.roll(10, 7, 2, 3, 7);
  await updates.until(({ game }) => game.version === 6);
  expect(marks()).toEqual(['X3/', '72']);

  await api.send(StopGameDocument, { gameId: first.gameId });
  const second = await startGame(api, 7, ['Next']);
  await second.roll(4);
  await updates.until(({ game }) => game.id === second.gameId && game.version === 2);
  expect(marks()).toEqual(['4']);
  expect(cached()).toMatchObject(await api.send(GetLaneDocument, { number: 7 }));
});
