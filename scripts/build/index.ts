import { execFileSync } from 'node:child_process'
import { buildPlugin } from './plugin-zip'
import { precompress } from './precompress'
import { clearStamp, hashSources, writeStamp } from './stamp'

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32' })

// Hashed first, so that a file saved during the build makes it stale.
const hash = hashSources()
clearStamp()
await import('./generate')
run('remix', 'vite:build', '--logLevel', 'warn')
buildPlugin()
await precompress('build/client')
writeStamp(hash)
console.log('Built into build/')
