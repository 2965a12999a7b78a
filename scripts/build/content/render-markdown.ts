import { Marked, Renderer, type Tokens } from 'marked'

const escapeHtml = (text: string) => text.replace(/[&"<>]/g, (c) => `&#${c.charCodeAt(0)};`)

const plainText = (markdown: string) => markdown.replace(/[`*]/g, '')

/** A word of a command. One that is wider than a phone is taken in parts, after a comma or an =. */
const WORD = /\S{1,26}(?!\S)|[^\s,=]+[,=]?/g

/** A browser would break a line at any hyphen, and `--all` would read as `--` and `all`. */
const wholeWords = (code: string) =>
  code.replace(WORD, (word) =>
    word.includes('-') ? `<span class="inline-block">${escapeHtml(word)}</span>` : escapeHtml(word),
  )

const slugOf = (title: string) =>
  title
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^[^a-z]+|-$/g, '')

/** The ids that the page around a guide uses. */
const RESERVED_IDS = ['root', 'main', 'menu', 'contents', 'sources']

/** A guide's body as accessible HTML, with what it links to and what can be linked to in it. */
export function renderMarkdown(markdown: string) {
  const contents: { id: string; title: string }[] = []
  const ids = [...RESERVED_IDS]
  const links: string[] = []
  let heading = { depth: 1, title: 'Overview' }

  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'link') links.push(token.href)
      if (token.type === 'html' || token.type === 'image') {
        throw new Error(`HTML and images are not allowed: ${token.raw.trim().slice(0, 60)}`)
      }
    },
    renderer: {
      heading({ depth, tokens, text }) {
        const title = plainText(text)
        const id = slugOf(title)
        if (depth === 1 || depth > heading.depth + 1) {
          throw new Error(`the heading "${title}" is at the wrong level; start at ## and skip none`)
        }
        if (!id || ids.includes(id))
          throw new Error(`the heading "${title}" needs a name of its own`)
        heading = { depth, title }
        ids.push(id)
        if (depth === 2) contents.push({ id, title })
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`
      },
      // The same markup as `ui/elements/table.tsx` gives a stacked table.
      table({ header, rows }) {
        const inline = ({ tokens }: Tokens.TableCell) => this.parser.parseInline(tokens)
        const labels = header.map(({ text }) => escapeHtml(plainText(text)))
        const bodyCell = (cell: Tokens.TableCell, column: number) =>
          column === 0
            ? `<th scope="row">${inline(cell)}</th>`
            : `<td data-label="${labels[column]}">${inline(cell)}</td>`
        const head = header.map((cell) => `<th scope="col">${inline(cell)}</th>`).join('\n')
        const body = rows.map((row) => `<tr>${row.map(bodyCell).join('\n')}</tr>`).join('\n')
        const table = `<table class="table"><thead><tr>${head}</tr></thead>\n<tbody>${body}</tbody></table>`
        const label = escapeHtml(`Table: ${heading.title}`)
        return `<section class="table-frame" tabindex="0" aria-label="${label}">${table}</section>`
      },
      code: ({ text }) => {
        const lines = text.split('\n').map((line) => `<span>${wholeWords(line)}\n</span>`)
        return `<pre><code>${lines.join('')}</code></pre>`
      },
      codespan: ({ text }) => `<code>${wholeWords(text)}</code>`,
      list(token) {
        if (!token.items.some((item) => item.task)) return false
        return Renderer.prototype.list.call(this, token).replace('<ul>', '<ul class="checklist">')
      },
      // The box is drawn in CSS: a checkbox that cannot be ticked would only confuse.
      checkbox: () => '',
    },
  })

  return { html: marked.parse(markdown, { async: false }), contents, ids, links }
}
