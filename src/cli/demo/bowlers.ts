/** The league's teams. Nobody is in two, nor in open play as well. */
export const TEAMS = {
  'Pin Pals': ['Hook', 'Lefty', 'Anchor'],
  'Split Ends': ['Cranker', 'Spinner', 'Brooklyn'],
  'Spare Parts': ['Stroker', 'Tweener', 'Kingpin'],
  'Alley Cats': ['Sleeper', 'Messenger', 'Turkey'],
  'Gutter Gang': ['Backup', 'Loft', 'Rookie'],
  'Night Owls': ['Pocket', 'Arrow', 'Flare'],
  'High Rollers': ['Thunder', 'Curve', 'Slider'],
  'Lucky Frames': ['Six-pack', 'Hambone', 'Washout'],
};

export const TOURNAMENT_ENTRIES = [
  'Ace',
  'Blitz',
  'Comet',
  'Dash',
  'Echo',
  'Fuse',
  'Gale',
  'Hex',
  'Ink',
  'Jolt',
  'Kite',
  'Lynx',
];

export const OPEN_PLAY = [
  {
    lane: 9,
    ruleset: 'NO_SPARE_BONUS',
    bowlers: [
      { name: 'Nacho', handicap: 0 },
      { name: 'Pretzel', handicap: 30 },
    ],
  },
  {
    lane: 10,
    ruleset: 'CURRENT_FRAME',
    bowlers: [
      { name: 'Disco', handicap: 0 },
      { name: 'Glow', handicap: 0 },
      { name: 'Bumper', handicap: 0, strikeAt: 8 },
    ],
  },
] as const;

export function averageOf(name: string): number {
  return Math.round(135 + 75 * skillOf(name));
}

/** From 0.1 to 0.9, and always the same for one name. */
export function skillOf(name: string): number {
  return (1 + ([...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 9)) / 10;
}
