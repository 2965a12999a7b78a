import { sitemap } from '~/features/marketing/crawler-files.server'

export const loader = sitemap
