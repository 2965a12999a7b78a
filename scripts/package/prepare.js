// Builds the site when it is packed, or when another project installs it from git. npm also runs
// `prepare` after every install in a checkout, where nothing is done.
import { execSync } from 'node:child_process'
import { cpSync, readFileSync, realpathSync } from 'node:fs'
import { join, posix } from 'node:path'

const { npm_command: command, npm_config_local_prefix: installer = '.' } = process.env

/** Copies Remix into the build. See "Workarounds" in docs/architecture.md. */
function bundleRemix() {
  const users = ['@remix-run/express', '@remix-run/node', '@remix-run/react', 'remix-themes']
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))
  const needed = new Set(users.map((name) => `node_modules/${name}`))
  for (const folder of needed) {
    cpSync(folder, join('build', folder), { recursive: true })
    for (const name of Object.keys(packages[folder].dependencies ?? {})) {
      needed.add(nearest(packages, folder, name))
    }
  }
}

function nearest(packages, from, name) {
  const folder = posix.join(from, 'node_modules', name)
  return folder in packages || from === '.' ? folder : nearest(packages, posix.dirname(from), name)
}

if (command === 'pack' || realpathSync(installer) !== realpathSync('.')) {
  // Onto stderr, because callers read the tarball's name from stdout.
  execSync('npm run build', { stdio: ['ignore', process.stderr, 'inherit'] })
  bundleRemix()
}
