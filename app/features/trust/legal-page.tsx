import { Fragment, type ReactNode } from 'react'
import type { OwnerPage as Content } from '~/content/owner-page'
import { firm, legalDetails } from '~/platform/firm'
import { formatDate } from '~/platform/time'
import { ArticleLayout } from '~/ui/layout/article-layout'
import { Page } from '~/ui/layout/page'

export type LegalSection = { id: string; title: string; body: ReactNode }

type Props = { title: string; lede: string; sections: LegalSection[] }

const Sections = ({ sections }: Pick<Props, 'sections'>) =>
  sections.map(({ id, title, body }) => (
    <Fragment key={id}>
      <h2 id={id}>{title}</h2>
      {body}
    </Fragment>
  ))

export function LegalPage({ title, lede, sections }: Props) {
  return (
    <Page>
      <ArticleLayout trail={[title]} title={title} lede={lede} contents={sections}>
        <Sections sections={sections} />
      </ArticleLayout>
    </Page>
  )
}

/** Says who "we" is, once the owner has given any legal detail. */
export function firmSections(law: string | null = null): LegalSection[] {
  if (legalDetails.length === 0 && !law) return []
  const body = (
    <>
      {firm.legalName && <p>{`“We” on this page means ${firm.legalName.replace(/\.$/, '')}.`}</p>}
      {firm.address && <p>{`Our address: ${firm.address}`}</p>}
      {firm.registration && <p>{firm.registration}</p>}
      {law && <p>{`These terms are governed by the law of ${law.replace(/\.$/, '')}.`}</p>}
    </>
  )
  return [{ id: 'firm', title: 'Who we are', body }]
}

export function OwnerPage({ path, title, description, updated, contents, html }: Content) {
  const added = path === '/terms' ? firmSections(firm.jurisdiction) : []
  return (
    <Page>
      <ArticleLayout
        trail={[title]}
        title={title}
        lede={description}
        byline={updated && <time dateTime={updated}>{`Updated ${formatDate(updated)}`}</time>}
        contents={[...contents, ...added]}
      >
        {/* Compiled at build time from the owner's Markdown, in which HTML is refused. */}
        <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
        <Sections sections={added} />
      </ArticleLayout>
    </Page>
  )
}
