import { marked, type Token, type Tokens } from 'marked'
import { lineAt } from './read-text'

/** The ids that the page around an article uses. */
const RESERVED_IDS = ['root', 'main', 'menu', 'contents', 'sources', 'firm']

/** As in `## Payment {#payment}`, which keeps a link working when the heading is reworded. */
export const GIVEN_ID = /\s*\{#([a-z][a-z0-9-]*)\}$/

export const plainText = (markdown: string) => markdown.replace(/[`*]|\\(?=\p{P})/gu, '')

function slugOf(title: string) {
  const slug = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’\p{M}]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
  return /^\d/.test(slug) ? `section-${slug}` : slug
}

export function headingOf(text: string) {
  const title = plainText(text.replace(GIVEN_ID, ''))
  return { id: GIVEN_ID.exec(text)?.[1] ?? slugOf(title), title }
}

/** Marked gives no positions, so each token is looked for from the start of its block. */
function* tokensWithLines(markdown: string) {
  let start = 0
  for (const block of marked.lexer(markdown)) {
    start = Math.max(markdown.indexOf(block.raw, start), start)
    const tokens: Token[] = []
    void marked.walkTokens([block], (token) => void tokens.push(token))
    for (const token of tokens) {
      yield { token, line: lineAt(markdown, start + Math.max(block.raw.indexOf(token.raw), 0)) }
    }
    start += block.raw.length
  }
}

function faultOf(token: Token) {
  if (token.type === 'html') {
    return `HTML is not allowed: ${token.raw.trim().slice(0, 60)}. To show a <, write \\<`
  }
  if (token.type === 'code' && token.codeBlockStyle === 'indented') {
    return 'this line is indented, so it would show as code. Remove the tab or the spaces, or put code between ``` lines'
  }
  if (token.type === 'text' && !token.tokens && token.raw.includes('](')) {
    return 'this link or image would show as text. Write it [like](this), with no space in its address'
  }
  if (token.type === 'paragraph' && /^#{2,}\S/m.test(token.raw)) {
    return 'a heading needs a space after its ##'
  }
  if (token.type === 'link' && !token.text.trim()) return `the link to ${token.href} has no words`
  if (token.type === 'image' && /^(|image|photo|picture|\S+\.\w{3,4})$/i.test(token.text.trim())) {
    return `the image needs alternative text that says what it shows: ![What it shows](${token.href})`
  }
}

type Reference = { href: string; line: number }

/** Checks an article's Markdown, and lists its sections and what it refers to. */
export function outlineOf(markdown: string, mistake: (line: number, reason: string) => Error) {
  const contents: { id: string; title: string }[] = []
  const ids: string[] = []
  const links: Reference[] = []
  const images: Reference[] = []
  let lastDepth = 1

  function addHeading({ depth, text }: Tokens.Heading, line: number) {
    const { id, title } = headingOf(text)
    if (depth === 1 || depth > lastDepth + 1) {
      throw mistake(line, `the heading "${title}" is at the wrong level. Start at ## and skip none`)
    }
    if (!id || [...ids, ...RESERVED_IDS].includes(id)) {
      throw mistake(line, `the heading "${title}" needs a name of its own. End it with {#a-name}`)
    }
    lastDepth = depth
    ids.push(id)
    if (depth === 2) contents.push({ id, title })
  }

  for (const { token, line } of tokensWithLines(markdown)) {
    const fault = faultOf(token)
    if (fault) throw mistake(line, fault)
    if (token.type === 'heading') addHeading(token as Tokens.Heading, line)
    if (token.type === 'link') links.push({ href: token.href, line })
    if (token.type === 'image') images.push({ href: token.href, line })
  }
  if (contents.length === 0) throw mistake(1, 'the text needs a heading that starts with ##')
  return { contents, ids, links, images }
}
