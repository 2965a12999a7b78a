import { execSync } from 'node:child_process'
import type { TestProject } from 'vitest/node'
import { isBuildCurrent } from '../../scripts/build/stamp'

function buildIfStale() {
  if (isBuildCurrent()) return
  // Vitest sets NODE_ENV to "test", which would make this a development build of React.
  execSync('npm run build', { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } })
}

/** Tests run the built site, so however Vitest is started, it first rebuilds a stale one. */
export function setup(project: TestProject) {
  buildIfStale()
  project.onTestsRerun(buildIfStale)
}
