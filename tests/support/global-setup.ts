import { execFileSync, execSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'
import { databaseIn } from '../../dev/harness/database'
import { isBuildCurrent } from '../../scripts/build/stamp'

declare module 'vitest' {
  interface ProvidedContext {
    migratedDatabase: string
  }
}

function buildIfStale() {
  if (isBuildCurrent()) return
  // Vitest sets NODE_ENV to "test", which would make this a development build of React.
  execSync('npm run build', { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } })
}

/** A database with every migration and no data key, so that each site makes a key of its own. */
async function makeDatabase(dataDir: string, file: string) {
  rmSync(dataDir, { recursive: true, force: true })
  execFileSync(process.execPath, ['build/server/cli.js', 'migrate'], {
    env: { DATA_DIR: dataDir, APP_URL: 'http://127.0.0.1' },
  })
  const { sql } = databaseIn(dataDir)
  await sql('PRAGMA user_version = 0')
  await sql('VACUUM INTO ?', file)
}

/** Tests run the built site, so however Vitest is started, it first rebuilds a stale one. */
export async function setup(project: TestProject) {
  const dataDir = mkdtempSync(join(tmpdir(), 'migrated-'))
  const file = join(dataDir, 'migrated.db')
  async function prepare() {
    buildIfStale()
    await makeDatabase(dataDir, file)
  }
  await prepare()
  project.provide('migratedDatabase', file)
  project.onTestsRerun(prepare)
  return () => rmSync(dataDir, { recursive: true })
}
