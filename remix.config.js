/** @type {import('@remix-run/dev').VitePluginConfig} */
export default {
  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    // Both stay off: docs/auditor.md gives the advisories.
    v3_singleFetch: false,
    v3_lazyRouteDiscovery: false,
  },
}
