<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Database;
use CareAudit\Support\WebServer;

defined('ABSPATH') || exit;

final class Environment implements Collector
{
    public function step(Scan $scan): ?array
    {
        global $wpdb;
        // SQLite's adapters answer with a made-up MySQL version.
        $isSqlite = stripos(get_class($wpdb), 'sqlite') !== false;
        $server = $isSqlite ? '' : (string) Database::rows('SELECT VERSION()')[0][0];
        preg_match('/^(?:5\.5\.5-)?([\d.]*)/', $server, $version);
        return [
            'wordpress' => self::release()['version'],
            'php' => WebServer::php()['version'],
            'database' => $isSqlite ? 'sqlite' : (stripos($server, 'mariadb') === false ? 'mysql' : 'mariadb'),
            'database_version' => $version[1],
            'multisite' => is_multisite(),
        ];
    }

    /** Read from the file, because plugins that hide the version overwrite the global. */
    public static function release(): array
    {
        require ABSPATH . WPINC . '/version.php';
        return ['version' => $wp_version, 'locale' => $wp_local_package ?? 'en_US'];
    }
}
