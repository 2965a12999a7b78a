// Loaded only by `npm run dev`. React updates a hydrated page in place; any other page is reloaded.
let isHydrating = 'script' in document.documentElement.dataset

import.meta.hot?.on('remix:hmr', () => {
  if (!isHydrating) location.reload()
})

// In place of Vite's overlay, whose inline styles the Content Security Policy blocks.
import.meta.hot?.on('vite:error', ({ err }) => {
  const text = document.createElement('pre')
  text.textContent = [err.message, err.id, err.frame].filter(Boolean).join('\n\n')
  document.body.replaceChildren(text)
  isHydrating = false
})
