import type { CSSProperties } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import type { MailBlock, Message } from './message'

// Mail clients drop style sheets, so every style is inline.
const styles = {
  body: {
    margin: 0,
    padding: '32px 16px',
    background: '#eff3ee',
    color: '#0c1a17',
    font: '16px/1.6 system-ui, Segoe UI, Arial, sans-serif',
  },
  column: { maxWidth: 560, margin: '0 auto' },
  brand: { margin: '0 0 16px', fontSize: 20, fontWeight: 700, color: '#04553f' },
  card: { padding: '32px 28px 16px', background: '#ffffff', borderRadius: 12 },
  heading: { margin: '0 0 16px', fontSize: 24, lineHeight: 1.25 },
  button: {
    display: 'inline-block',
    padding: '12px 22px',
    background: '#04553f',
    color: '#ffffff',
    borderRadius: 8,
    fontWeight: 600,
    textDecoration: 'none',
  },
  label: { padding: '6px 16px 6px 0', textAlign: 'left', verticalAlign: 'top', color: '#3d4d49' },
  value: { padding: '6px 0', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
  footer: { fontSize: 14, color: '#3d4d49' },
} satisfies Record<string, CSSProperties>

function Block({ block }: { block: MailBlock }) {
  if (typeof block === 'string') return <p>{block}</p>
  if ('button' in block) {
    return (
      <p>
        <a href={block.url} style={styles.button}>
          {block.button}
        </a>
      </p>
    )
  }
  if ('link' in block) {
    return (
      <p style={styles.footer}>
        {block.text}{' '}
        <a href={block.url} style={styles.footer}>
          {block.link}
        </a>
      </p>
    )
  }
  if ('steps' in block) {
    return (
      <ol>
        {block.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    )
  }
  return (
    <table>
      <tbody>
        {block.facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <tr key={label}>
              <th scope="row" style={styles.label}>
                {label}
              </th>
              <td style={styles.value}>{value}</td>
            </tr>
          ))}
      </tbody>
    </table>
  )
}

export function renderHtml(message: Message, site: { name: string; url: string }) {
  return `<!DOCTYPE html>${renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{message.subject}</title>
      </head>
      <body style={styles.body}>
        <div style={styles.column}>
          <p style={styles.brand}>{site.name}</p>
          <div style={styles.card}>
            <h1 style={styles.heading}>{message.heading}</h1>
            {message.blocks.map((block, index) => (
              <Block key={index} block={block} />
            ))}
          </div>
          <p style={styles.footer}>
            <a href={site.url} style={styles.footer}>
              {new URL(site.url).host}
            </a>
          </p>
        </div>
      </body>
    </html>,
  )}`
}
