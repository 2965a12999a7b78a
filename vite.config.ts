import { fileURLToPath } from 'node:url'
import { vitePlugin as remix } from '@remix-run/dev'
import tailwindcss from '@tailwindcss/vite'
import { defineConfig } from 'vite'
import remixConfig from './remix.config.js'
import { browserBundle } from './scripts/build/browser-bundle'
import { commandLineEntry } from './scripts/build/command-line-entry'
import { watchContent } from './scripts/build/content/plugin'
import { generatedFiles } from './scripts/build/generated-files'
import { trimFont } from './scripts/build/trim-font'

export default defineConfig(({ command }) => ({
  plugins: [
    tailwindcss(),
    remix(remixConfig),
    watchContent(),
    generatedFiles(),
    commandLineEntry(),
    browserBundle(),
    trimFont(),
  ],
  resolve: { alias: { '~': fileURLToPath(new URL('app', import.meta.url)) } },
  build: {
    target: 'es2022',
    // The Content Security Policy allows fonts and scripts from files only.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      onwarn(warning, warn) {
        // Routes with no page have no browser code, and Zod's comments quote an annotation.
        if (!['EMPTY_BUNDLE', 'INVALID_ANNOTATION'].includes(warning.code ?? '')) warn(warning)
      },
    },
  },
  // Listed, because discovery follows routes into server code and fails on its native modules.
  optimizeDeps: {
    noDiscovery: true,
    include: ['@conform-to/react', '@conform-to/zod/v4', 'lucide-react', 'zod/mini'],
  },
  // Bundled: only the parts that are used are loaded, which saves memory. Conform goes
  // with Zod so that both use one copy of it. One download needs `yaml`, which is not installed.
  ssr: {
    noExternal:
      command === 'build'
        ? [
            'lucide-react',
            '@polar-sh/sdk',
            'zod',
            '@conform-to/zod',
            'yaml',
            'uuid',
            '@exodus/bytes',
          ]
        : [],
  },
}))
