import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type OperationDefinitionNode, parse } from 'graphql';
import { overSocket } from '../support/clients';
import { ROOT } from '../support/files';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { anchorsOf, blocksOf, DOCS, readDoc } from './markdown';

test.each(DOCS.filter((doc) => blocksOf(doc, 'graphql').length > 0))(
  "%s's GraphQL examples run, in order",
  async (doc) => {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
    await startGame(api, 1);
    const socket = overSocket(url, STAFF_TOKEN);
    // Examples that take ids get those of the page's game, of the newest league's first match, or of the tournament and its entries by name.
    let answer;
    for (const query of blocksOf(doc, 'graphql')) {
      const [operation] = parse(query).definitions as OperationDefinitionNode[];
      if (operation!.operation === 'mutation')
        expect(operation!.selectionSet.selections).toHaveLength(1);
      const lane = doc === 'README.md' ? 11 : 7;
      const { game } = await api.send(`{ lane(number: ${lane}) { game { id bowlers { id } } } }`);
      const [league] = await api.send('{ leagues { id schedule { matchId teamIds } } }');
      const [tournament] = await api.send('{ tournaments { id entries { id name } } }');
      const { data, errors } = await socket.attempt(query, {
        ...Object.fromEntries(
          tournament?.entries.map(({ id, name }) => [name.toLowerCase(), id]) ?? [],
        ),
        tournamentId: tournament?.id,
        leagueId: league?.id,
        matchId: league?.schedule[0].matchId,
        teamId: league?.schedule[0].teamIds[0],
        gameId: game?.id,
        bowlerId: game?.bowlers[0].id,
      });
      expect({ query, data, errors }).toEqual({ query, data: expect.any(Object) });
      answer = Object.values(data)[0];
    }
    if (doc === 'docs/api-tournaments.md')
      expect(answer.placings.map(({ entry }) => entry.name)).toEqual(['Lefty', 'Hook', 'Anchor']);
  },
);

test("the library's examples print what their comments say", () => {
  const examples = blocksOf('docs/library.md', 'js');
  expect(examples).not.toEqual([]);
  for (const input of examples) {
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: ROOT,
      input,
      encoding: 'utf8',
    });
    expect(printed.trim().split('\n')).toEqual(
      [...input.matchAll(/; \/\/ (.*)/g)].map((match) => match[1]),
    );
  }
});

test.each(DOCS)("%s's links lead somewhere", (doc) => {
  const broken = [...readDoc(doc).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(doc), path) : doc;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
