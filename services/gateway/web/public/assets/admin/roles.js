// Roles and scopes in plain words.

export const ROLES = {
  editor: {
    title: 'Editor',
    description: 'Prepares puzzles, runs the calendar, reads statistics.',
  },
  moderator: {
    title: 'Moderator',
    description: 'Looks after players, flags and denied words. Sees no coming answer.',
  },
  owner: { title: 'Owner', description: 'Can do everything, and decides who else may.' },
};

/** Those that a key can have. */
export const SCOPES = {
  puzzles: { title: 'Puzzles', description: 'Import puzzles and see coming answers.' },
  stats: { title: 'Statistics', description: 'Read statistics and health.' },
  moderation: { title: 'Moderation', description: 'Rename and ban players, strike results.' },
  contests: { title: 'Contests', description: 'Define contests and report their results.' },
  webhooks: { title: 'Webhooks', description: 'Add and remove webhooks.' },
};
