export type Command = {
  name: string
  /** Its arguments, as `--help` shows them. */
  usage?: string
  summary: string
  /** Imported on use, so that a small command does not load the whole site. */
  load: () => Promise<{ run: (args: string[]) => Promise<void> }>
}

export const commands: Command[] = [
  {
    name: 'serve',
    summary: 'Check the settings, apply migrations and serve the site',
    load: () => import('./commands/serve'),
  },
  {
    name: 'migrate',
    usage: '[--start-empty]',
    summary:
      'Check the settings and apply migrations, without serving; --start-empty gives up a lost database',
    load: () => import('./commands/migrate'),
  },
  {
    name: 'staff',
    usage: 'list | add <email> | remove <email> | reset-two-step <email>',
    summary: 'Say who may use the back office, or clear a lost second factor',
    load: () => import('./commands/staff'),
  },
  {
    name: 'backup',
    usage: '[<file> | --list]',
    summary: 'Back up the database and its keys, also while serving; or list the backups',
    load: () => import('./commands/backup'),
  },
  {
    name: 'backup-key',
    usage: '[<file>]',
    summary:
      'Make the key that encrypts backups: write its secret to a new file or to standard output, and show the setting',
    load: () => import('./commands/backup-key'),
  },
  {
    name: 'restore',
    usage: '<file> [--check | --key-only | --as-taken] [--identity <file>]',
    summary:
      'Check a backup, then replace the data with it, or only data-key; --check changes nothing, --as-taken undoes later erasures, removals and passwords too, and --identity decrypts',
    load: () => import('./commands/restore'),
  },
  {
    name: 'reset-key',
    usage: '[--yes]',
    summary: 'Replace a data-key that is lost for good; without --yes, say what that costs',
    load: () => import('./commands/reset-key'),
  },
  {
    name: 'doctor',
    summary: 'Check the settings, the storage and the providers',
    load: () => import('./commands/doctor'),
  },
  {
    name: 'health',
    summary: 'Ask the running site whether it and its database answer',
    load: () => import('./commands/health'),
  },
  {
    name: 'feed',
    usage: '[file] [--force]',
    summary:
      'Load the Wordfence vulnerability feed from a file, or download it now; --force takes one that has lost many records',
    load: () => import('./commands/feed'),
  },
  {
    name: 'revoke-audit',
    usage: '<email>',
    summary: 'End the download links, pairing codes and report links of an address',
    load: () => import('./commands/revoke-audit'),
  },
]
