import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { listenOnLoopback } from '../stand-ins/loopback'
import { packagedVersion, type Release, RELEASES } from './releases'

export { packagedVersion }

export function checksumsOf(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  const md5 = (name: string) =>
    createHash('md5')
      .update(readFileSync(join(folder, name)))
      .digest('hex')
  return Object.fromEntries(
    names.filter((name) => statSync(join(folder, name)).isFile()).map((name) => [name, md5(name)]),
  )
}

const coreChecksums: Partial<Record<Release, Record<string, string>>> = {}

/** The four wordpress.org endpoints that the plugin uses. Tests edit `directory` to change its answers. */
export async function startWordPressOrg(core: Release, port = 0) {
  const version = packagedVersion(core)
  const directory = {
    releases: { [version]: 'latest' } as Record<string, string>,
    /** By "plugins/<slug>" or "themes/<slug>". */
    listings: {} as Record<string, object>,
    /** By "<slug>/<version>". */
    checksums: {} as Record<string, Record<string, string | string[]>>,
  }

  function answer({ pathname, searchParams }: URL): [number, unknown] {
    const [, kind] = /^\/(plugins|themes)\/info\/1\.2\/$/.exec(pathname) ?? []
    const [, release = ''] =
      /^\/plugin-checksums\/(.+)\.json$/.exec(decodeURIComponent(pathname)) ?? []
    if (pathname === '/core/stable-check/1.0/') return [200, directory.releases]
    if (pathname === '/core/checksums/1.0/') {
      if (searchParams.get('version') !== version) return [200, { checksums: false }]
      // Debian patches core, so the real list would not match.
      return [200, { checksums: (coreChecksums[core] ??= checksumsOf(RELEASES[core])) }]
    }
    if (kind) {
      const listing = directory.listings[`${kind}/${searchParams.get('request[slug]')}`]
      if (listing && !('error' in listing)) return [200, listing]
      // The real one does not tell a closed theme from one that it never had.
      if (kind === 'themes') return [404, { error: 'Theme not found' }]
      return [404, listing ?? { error: 'Plugin not found.' }]
    }
    if (!directory.checksums[release]) return [404, 'Not found']
    const files = Object.entries(directory.checksums[release]).map(([path, md5]) => [path, { md5 }])
    return [200, { files: Object.fromEntries(files) }]
  }

  const server = await listenOnLoopback((request, response) => {
    const [status, body] = answer(new URL(request.url ?? '', 'http://localhost'))
    response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body))
  }, port)
  return { url: server.url, directory, stop: server.close }
}
