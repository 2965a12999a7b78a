import { resolve, sep } from 'node:path'
import type { Plugin } from 'vite'
import { generateContent, OWNER_FOLDER } from '.'

/** Compiles the owner's folder again when a file in it is saved. Vite then reloads the result. */
export function watchContent(): Plugin {
  return {
    name: 'watch-content',
    configureServer({ watcher, config }) {
      let latest = Promise.resolve()
      watcher.on('all', (_event, file) => {
        if (!file.startsWith(resolve(OWNER_FOLDER) + sep)) return
        latest = latest
          .then(generateContent)
          .catch((error: Error) => config.logger.error(error.message))
      })
    },
  }
}
