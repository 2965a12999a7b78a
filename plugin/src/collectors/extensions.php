<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Database;
use CareAudit\Support\Text;

defined('ABSPATH') || exit;

/** Plugins and themes. On a network, one that any site uses is active. */
final class Extensions implements Collector
{
    private const SITES_PER_STEP = 25;

    public function step(Scan $scan): ?array
    {
        $memo = &$scan->memo;
        $memo += ['offset' => 0, 'active' => self::activeHere()];
        $query = ['fields' => 'ids', 'number' => self::SITES_PER_STEP, 'offset' => $memo['offset']];
        $sites = is_multisite() ? get_sites($query) : [];
        foreach ($sites as $site) {
            $memo['active'] += self::activeOn((int) $site);
        }
        $memo['offset'] += count($sites);
        return $sites ? null : ['items' => array_merge(self::plugins($memo['active']), self::themes($memo['active']))];
    }

    private static function activeHere(): array
    {
        $plugins = array_values((array) get_option('active_plugins', []));
        $network = is_multisite() ? (array) get_site_option('active_sitewide_plugins', []) : [];
        return array_fill_keys(array_merge($plugins, [get_stylesheet(), get_template()]), true) + $network;
    }

    /** Straight from the table: switching to each site would load all of its options. */
    private static function activeOn(int $site): array
    {
        global $wpdb;
        $table = $wpdb->get_blog_prefix($site) . 'options';
        $sql = "SELECT option_value FROM $table WHERE option_name IN ('active_plugins', 'stylesheet', 'template')";
        $active = [];
        foreach (Database::rows($sql) as [$value]) {
            $active += array_fill_keys((array) maybe_unserialize($value), true);
        }
        return $active;
    }

    private static function plugins(array $active): array
    {
        require_once ABSPATH . 'wp-admin/includes/plugin.php';
        $items = [];
        $inUse = [];
        foreach (get_plugins() as $file => $headers) {
            $slug = self::slugOf($file);
            $inUse[$slug] = !empty($inUse[$slug]) || isset($active[$file]);
            // A folder may hold helper plugins beside its main one, with versions of their own.
            if (!isset($items[$slug]) || $file === "$slug/$slug.php") {
                $items[$slug] = self::describe('plugin', $file, $slug, $headers);
            }
            $items[$slug]['active'] = $inUse[$slug];
        }
        unset($items[self::slugOf(plugin_basename(\CareAudit\MAIN_FILE))]);
        return array_values($items);
    }

    private static function slugOf(string $file): string
    {
        if ($file === 'hello.php') {
            return 'hello-dolly';
        }
        return dirname($file) === '.' ? basename($file, '.php') : dirname($file);
    }

    private static function themes(array $active): array
    {
        $items = [];
        foreach (wp_get_themes(['errors' => null]) as $slug => $theme) {
            $headers = [
                'Name' => $theme->get('Name'),
                'Version' => $theme->get('Version'),
                'UpdateURI' => $theme->get('UpdateURI'),
            ];
            $items[] = self::describe('theme', $slug, $slug, $headers) + ['active' => isset($active[$slug])];
        }
        return $items;
    }

    private static function describe(string $type, string $key, string $slug, array $headers): array
    {
        // An offer proves that an update exists. Its absence proves nothing: offline, there are none.
        $offer = (array) (get_site_transient("update_{$type}s")->response[$key] ?? []);
        $updateUri = (string) ($headers['UpdateURI'] ?? '');
        $isThirdParty = $updateUri !== '' && !preg_match('~^(https?://)?(wordpress|w)\.org/~', $updateUri);
        return [
            'type' => $type,
            'slug' => Text::clip($slug),
            'name' => Text::clip((string) $headers['Name']),
            'version' => Text::clip((string) $headers['Version'], 50),
            'offered' => isset($offer['new_version']) ? Text::clip((string) $offer['new_version'], 50) : null,
            'auto_update' => in_array($key, (array) get_site_option("auto_update_{$type}s", []), true),
            'third_party' => $isThirdParty,
            'vendor_updates' => $isThirdParty && preg_match('~^https?://~i', $updateUri),
        ];
    }
}
