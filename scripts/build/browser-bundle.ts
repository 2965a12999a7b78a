import type { Plugin } from 'vite'

const PACKAGES = /node_modules\/(react|react-dom|@remix-run|@conform-to|zod)\//
const FORM_KIT =
  /\/app\/(platform\/|ui\/(\w+\/)?(form|dialog-page|page-meta|hydration|callout|lists))/

/** Keeps a form page inside its script budget. */
export function browserBundle(): Plugin {
  return {
    name: 'browser-bundle',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    config: () => ({
      // See "Workarounds" in docs/architecture.md.
      resolve: { alias: [{ find: /^zod\/v4$/, replacement: 'zod/mini' }] },
      build: {
        rollupOptions: {
          // What every hydrated page needs is one file: it compresses better and is one request.
          output: {
            manualChunks: (id) => (PACKAGES.test(id) || FORM_KIT.test(id) ? 'shared' : null),
          },
        },
      },
    }),
  }
}
