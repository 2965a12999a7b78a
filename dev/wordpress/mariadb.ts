import { mkdirSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { startDaemon } from './daemon'
import { tools } from './tools'

// MyISAM starts sooner, but real plugins ask for InnoDB.
const MYISAM = ['--skip-innodb', '--default-storage-engine=MyISAM']
const INNODB = ['--innodb-log-file-size=16M', '--innodb-flush-log-at-trx-commit=2']

/** On a socket in a private folder. With no grant tables it needs no set-up, and takes any login. */
export async function startMariaDb(folder: string, innoDb = false) {
  const socket = join(folder, 'mariadb.sock')
  const data = join(folder, 'mariadb')
  mkdirSync(join(data, 'mysql'), { recursive: true })
  const { stop, shutDown } = await startDaemon(
    tools.mariadb,
    [
      '--no-defaults',
      '--skip-networking',
      '--skip-grant-tables',
      `--user=${userInfo().username}`,
      `--datadir=${data}`,
      `--socket=${socket}`,
      ...(innoDb ? INNODB : MYISAM),
      '--skip-sync-frm',
    ],
    /ready for connections/,
  )
  // A new InnoDB that is killed cannot be started again.
  return { socket, stop: innoDb ? shutDown : stop }
}
