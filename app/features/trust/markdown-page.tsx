import type { OwnerPage as Props } from '~/content/owner-page'
import { firm } from '~/platform/firm'
import { formatDate } from '~/platform/time'
import { ArticleLayout } from '~/ui/layout/article-layout'
import { Page } from '~/ui/layout/page'
import { firmSections } from './firm-section'
import { Sections } from './legal-page'

export function OwnerPage({ path, title, description, updated, contents, html }: Props) {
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
