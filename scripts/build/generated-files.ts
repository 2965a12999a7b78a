import { cpSync } from 'node:fs'
import sirv from 'sirv'
import type { Plugin } from 'vite'
import { GENERATED_FILES } from './content'

/** Serves the icons and pictures that are made from the owner's folder. `public` comes first. */
export function generatedFiles(): Plugin {
  return {
    name: 'generated-files',
    apply: (_config, { isSsrBuild }) => !isSsrBuild,
    // A function that is returned runs after Vite has added its own middleware.
    configureServer: (server) => () => {
      server.middlewares.use(sirv(GENERATED_FILES, { dev: true, extensions: [] }))
    },
    writeBundle({ dir }) {
      if (dir) cpSync(GENERATED_FILES, dir, { recursive: true, force: false })
    },
  }
}
