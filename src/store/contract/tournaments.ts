import type { Summaries } from '../../tournament/summary';
import type { Tournament } from '../../tournament/tournament';
import type { CompetitionReader, Head } from './competitions';

/** A tournament's version is its own plus its games', so that a ball writes only to its game's rows. */
export interface TournamentHead extends Head {
  /** Counts only changes to what has been said of it, and to its players. */
  readonly own: Head;
}

export interface TournamentReader extends CompetitionReader {
  /** Of those that exist. */
  tournamentHeads(ids: readonly string[]): Promise<TournamentHead[]>;
  tournament(id: string): Promise<Tournament | undefined>;
  /** Of each game whose log says that it counts for the tournament. */
  summaries(tournamentId: string): Promise<Summaries>;
}

export interface TournamentWriter {
  saveTournament(tournament: Tournament): Promise<void>;
  deleteTournament(id: string): Promise<void>;
}
