import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { findProgram } from '../dev/harness/programs'

export const canUseApt = existsSync('/etc/debian_version') && process.getuid?.() === 0

/** The packages of the programs that are not installed. */
export const missingPackages = (packagesByProgram: Record<string, string>) =>
  Object.entries(packagesByProgram).flatMap(([program, name]) => (findProgram(program) ? [] : name))

/** Installs them, or ends the process and names them. */
export function installPackages(names: string[]) {
  if (names.length === 0) return
  const list = names.join(' ')
  if (!canUseApt) {
    console.error(`Install these Debian packages, then run this again: ${list}`)
    process.exit(1)
  }
  const apt = 'apt-get -o DPkg::Lock::Timeout=300 -qq'
  execSync(`${apt} update && ${apt} install -y --no-install-recommends ${list}`, {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })
}
