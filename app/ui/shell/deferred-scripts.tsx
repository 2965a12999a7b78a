import { Scripts } from '@remix-run/react'
import { makeModal } from '../layout/make-modal'

const TEMPLATE_ID = 'deferred-scripts'

export const loadsReact = (html: string) => html.includes(`<template id="${TEMPLATE_ID}">`)

/** Sent to the browser as its own source text, so it can use nothing else in this file. */
function loadAfterPaint(templateId: string) {
  function load() {
    const template = document.getElementById(templateId)
    if (template instanceof HTMLTemplateElement) {
      template.replaceWith(document.importNode(template.content, true))
    }
  }
  // A tab in the background has no paint to wait for, and should be ready when it is shown.
  if (document.hidden) return load()
  // For a tab that is hidden before its first paint, or a browser that reports none.
  setTimeout(load, 3000)
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) load()
  }).observe({ type: 'paint', buffered: true })
}

const INLINE_SCRIPT = `(${String(loadAfterPaint)})('${TEMPLATE_ID}');(${String(makeModal)})()`

/**
 * Remix's scripts, held in an inert template until the page has painted. They include a preload
 * for every module, so all are then fetched at once.
 */
export function DeferredScripts({ nonce }: { nonce?: string }) {
  return (
    <>
      <template id={TEMPLATE_ID}>
        <Scripts nonce={nonce} />
      </template>
      <script nonce={nonce} dangerouslySetInnerHTML={{ __html: INLINE_SCRIPT }} />
    </>
  )
}
