import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

type Manifest = {
  version: string
  dependencies?: object
  peerDependencies?: object
  overrides: Record<string, string>
}

const read = (file: string): Manifest => JSON.parse(readFileSync(file, 'utf8'))

/** Follows Node's own resolution from an installed site, and lists each unpatched router it finds. */
export function patchedVersionFaults(root: string) {
  const { overrides } = read('package.json')
  const isOnTheWay = (name: string) =>
    name in overrides ||
    /^(@remix-run\/(express|node|react|server-runtime)|remix-themes)$/.test(name)
  const found = new Map<string, string>()

  function visit(file: string, from = file) {
    const { dependencies, peerDependencies } = read(file)
    for (const name of Object.keys({ ...dependencies, ...peerDependencies }).filter(isOnTheWay)) {
      const folders = createRequire(from).resolve.paths(name) ?? []
      const next = folders.map((at) => join(at, name, 'package.json')).find(existsSync)
      if (!next || found.has(next)) continue
      found.set(next, name)
      visit(next)
    }
  }
  visit(join(root, 'package.json'), join(root, 'build/server/cli.js'))

  return Object.entries(overrides).flatMap(([name, wanted]) => {
    const versions = [...found].filter((it) => it[1] === name).map(([file]) => read(file).version)
    const isPatched = versions.length > 0 && versions.every((version) => version === wanted)
    return isPatched ? [] : [`${name} is ${versions.join(' and ') || 'missing'}, not ${wanted}`]
  })
}
