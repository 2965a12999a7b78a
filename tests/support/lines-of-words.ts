import type { Locator } from 'playwright'

/** The words that match, each with the number of lines that it is drawn on. */
export const linesOfWords = (within: Locator, pattern: RegExp) =>
  within.evaluate((root, source) => {
    const found: { word: string; lines: number }[] = []
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    const range = document.createRange()
    while (texts.nextNode()) {
      const text = texts.currentNode as Text
      for (const { 0: word, index } of text.data.matchAll(new RegExp(source, 'g'))) {
        range.setStart(text, index)
        range.setEnd(text, index + word.length)
        const lines = new Set([...range.getClientRects()].map(({ top }) => top)).size
        if (lines > 0) found.push({ word, lines })
      }
    }
    return found
  }, pattern.source)
