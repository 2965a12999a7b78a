import type { Plugin } from 'vite'
import { industries } from '../../../app/content/industries'
import { compileContent } from './compile'

const FOLDER = 'app/content/guides'
const NAME = 'virtual:guides'
const ID = `\0${NAME}`

/** Compiles the guides when the site is built, so that an error in one stops the build. */
export function content(): Plugin {
  return {
    name: 'content',
    resolveId: (name) => (name === NAME ? ID : undefined),
    load(id) {
      if (id === ID) return `export default ${JSON.stringify(compileContent(FOLDER, industries))}`
    },
    configureServer({ watcher, moduleGraph, ws }) {
      watcher.on('all', (_event, file) => {
        const compiled = moduleGraph.getModuleById(ID)
        if (!file.endsWith('.md') || !compiled) return
        moduleGraph.invalidateModule(compiled)
        ws.send({ type: 'full-reload' })
      })
    },
  }
}
