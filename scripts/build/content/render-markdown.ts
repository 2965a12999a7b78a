import { Marked, Renderer, type Tokens } from 'marked'
import type { Image } from './images'
import { GIVEN_ID, headingOf, plainText } from './outline'

const escapeHtml = (text: string) => text.replace(/[&"<>]/g, (c) => `&#${c.charCodeAt(0)};`)

/** A word of a command. One that is wider than a phone is taken in parts, after a comma or an =. */
const WORD = /\S{1,26}(?!\S)|[^\s,=]+[,=]?/g

/** A browser would break a line at any hyphen, and `--all` would read as `--` and `all`. */
const wholeWords = (code: string) =>
  code.replace(WORD, (word) =>
    word.includes('-') ? `<span class="inline-block">${escapeHtml(word)}</span>` : escapeHtml(word),
  )

/** Markdown that `outlineOf` has accepted, as accessible HTML. */
export function renderMarkdown(markdown: string, images: Map<string, Image>) {
  let heading = 'Overview'

  const marked = new Marked({
    renderer: {
      heading({ depth, tokens, text }) {
        const { id, title } = headingOf(text)
        heading = title
        const html = this.parser.parseInline(tokens).replace(GIVEN_ID, '')
        return `<h${depth} id="${id}">${html}</h${depth}>`
      },
      image({ href, text }) {
        const { url, width, height } = images.get(href) ?? {}
        const alt = escapeHtml(plainText(text))
        return `<img src="${url}" alt="${alt}" width="${width}" height="${height}" loading="lazy">`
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
        const label = escapeHtml(`Table: ${heading}`)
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

  return marked.parse(markdown, { async: false })
}
