import type { Guide, GuideSummary } from '~/content/guide'
import { formatDate } from '~/platform/time'
import { JsonLd } from '~/ui/head/json-ld'
import { ArticleLayout } from '~/ui/layout/article-layout'
import { Page } from '~/ui/layout/page'
import { Section } from '~/ui/sections/section'
import { useSite } from '~/ui/shell/site'
import { AuditInvitation } from './audit-invitation'
import { GuideCards } from './guide-cards'

function Sources({ sources }: Pick<Guide, 'sources'>) {
  return (
    <>
      <h2 id="sources">Sources</h2>
      <ul className="divide-y divide-line text-body">
        {sources.map(({ title, publisher, url }) => (
          <li key={url}>
            <a href={url} className="group flex min-h-11 flex-col justify-center py-2.5">
              <span className="link group-hover:decoration-2">{title}</span>{' '}
              <span className="text-small">{publisher}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  )
}

function ArticleData({ guide }: { guide: Guide }) {
  const { name, url } = useSite()
  const publisher = { '@type': 'Organization', name, url }
  return (
    <JsonLd
      data={{
        '@type': 'Article',
        headline: guide.title,
        description: guide.description,
        articleSection: guide.category,
        dateModified: guide.updated,
        mainEntityOfPage: url + guide.path,
        image: `${url}/social-card.png`,
        author: publisher,
        publisher,
      }}
    />
  )
}

export function GuidePage({ guide, related }: { guide: Guide; related: GuideSummary[] }) {
  return (
    <Page>
      <ArticleLayout
        trail={[{ label: 'Resources', href: '/resources' }, guide.title]}
        title={guide.title}
        lede={guide.description}
        byline={
          <>
            <span className="badge text-accent">{guide.category}</span>{' '}
            <span>{guide.minutes} min read</span>{' '}
            <span>
              Updated <time dateTime={guide.updated}>{formatDate(guide.updated)}</time>
            </span>
          </>
        }
        contents={[...guide.contents, { id: 'sources', title: 'Sources' }]}
      >
        {/* Compiled at build time from our own Markdown, in which HTML is refused. */}
        <div className="prose" dangerouslySetInnerHTML={{ __html: guide.html }} />
        <Sources sources={guide.sources} />
      </ArticleLayout>
      <div className="print:hidden">
        <Section banded title="Related guides">
          <GuideCards guides={related} />
        </Section>
      </div>
      <AuditInvitation />
      <ArticleData guide={guide} />
    </Page>
  )
}
