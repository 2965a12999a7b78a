import { fileURLToPath } from 'node:url'
import { startDaemon } from './daemon'
import { tools } from './tools'

const ROUTER = fileURLToPath(new URL('router.php', import.meta.url))

/** Serves `root` over plain HTTP, from PHP's own server. */
export async function startPhpServer(root: string, phpFlags: string[], port = 0) {
  const { captured: url, stop } = await startDaemon(
    tools.php,
    [...phpFlags, '-S', `127.0.0.1:${port}`, '-t', root, ROUTER],
    /\((http:\S+)\) started/,
    // With one worker, the site's requests to itself would hang.
    { PHP_CLI_SERVER_WORKERS: '4' },
  )
  return { url, stop }
}
