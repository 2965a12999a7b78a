import { readFile, writeFile } from 'node:fs/promises'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { freePort } from '../../dev/stand-ins/loopback'
import { startDaemon } from '../../dev/wordpress/daemon'
import { tools } from '../../dev/wordpress/tools'
import { scratchFolder } from './scratch'

/** Real nginx in front of a site for one test, with the lines that Operations gives. */
export async function nginxInFrontOf(site: { url: string }) {
  const [, documented = ''] =
    /```nginx\n([^`]+)```/.exec(await readFile('docs/operations.md', 'utf8')) ?? []
  const [folder, port] = [await scratchFolder(), await freePort()]
  const config = join(folder, 'nginx.conf')
  const buffers = ['client_body', 'fastcgi', 'proxy', 'scgi', 'uwsgi']
  await writeFile(
    config,
    `daemon off;
    master_process off;
    user ${userInfo().username};
    pid ${folder}/nginx.pid;
    error_log stderr notice;
    events {}
    http {
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${folder}/${name};`).join('\n')}
      server {
        listen 127.0.0.1:${port};
        ${documented.replace('http://127.0.0.1:3000', site.url)}
      }
    }`,
  )
  const { stop } = await startDaemon(tools.nginx, ['-c', config], /using the "\w+" event method/)
  onTestFinished(stop)
  return { url: `http://127.0.0.1:${port}` }
}
