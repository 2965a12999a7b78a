import type { Page } from 'playwright'

const ENDS_A_WORD = /[\p{L}\p{N}.,:!?%)]$/u
const STARTS_A_WORD = /^[\p{L}\p{N}$]/u

/**
 * Chromium gives a screen reader the text of neighboring spans as one string, with no space where
 * only the layout parts them: "Step 1" above "Select Plan" is spoken as "Step 1Select Plan".
 */
export async function joinedWordProblems(page: Page) {
  const session = await page.context().newCDPSession(page)
  const { nodes } = await session.send('Accessibility.getFullAXTree')
  await session.detach()
  type Node = (typeof nodes)[number]
  const byId = new Map(nodes.map((node) => [node.nodeId, node]))

  const childrenOf = (node: Node) => (node.childIds ?? []).flatMap((id) => byId.get(id) ?? [])

  /** Its text, as the pieces that the browser hands on. An element of its own is a gap. */
  const piecesOf = (parent: Node): string[] =>
    childrenOf(parent).flatMap((child) => {
      if (child.ignored) return piecesOf(child)
      return child.role?.value === 'StaticText' ? String(child.name?.value) : ' '
    })

  return nodes
    .filter((node) => !node.ignored && node.role?.value !== 'image')
    .flatMap((node) =>
      piecesOf(node).flatMap((text, index, pieces) => {
        const last = pieces[index - 1]
        return last && ENDS_A_WORD.test(last) && STARTS_A_WORD.test(text)
          ? [`spoken as one word: "${last.slice(-30)}" and "${text.slice(0, 30)}"`]
          : []
      }),
    )
}
