// Writes the source files that are not committed: the owner's content and the Prisma client.
import { execFileSync } from 'node:child_process'
import { generateContent } from './content'
import { ContentError } from './content/content-error'

try {
  await generateContent()
} catch (error) {
  if (!(error instanceof ContentError)) throw error
  console.error(error.message)
  process.exit(1)
}
execFileSync('prisma', ['generate', '--no-hints'], {
  stdio: 'inherit',
  shell: process.platform === 'win32',
})
