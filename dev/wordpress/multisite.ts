import { ADMIN, type Site } from './site'

/** Turns the site into a network with one sub-site, for good. Returns the sub-site's id. */
export async function makeNetwork(site: Site): Promise<number> {
  const domain = new URL(site.url).host
  await site.php(`
    require_once ABSPATH . 'wp-admin/includes/upgrade.php';
    foreach ($wpdb->tables('ms_global') as $name => $table) $wpdb->$name = $table;
    install_network();
    populate_network(1, '${domain}', '${ADMIN.email}', 'Network', '/', false);`)
  site.configure({
    MULTISITE: true,
    SUBDOMAIN_INSTALL: false,
    DOMAIN_CURRENT_SITE: domain,
    PATH_CURRENT_SITE: '/',
  })
  return site.php(`return wp_insert_site(['domain' => '${domain}', 'path' => '/branch/']);`)
}
