<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\WebServer;

defined('ABSPATH') || exit;

/** Yes-or-no answers about the configuration. No value of a setting leaves the site. */
final class Settings implements Collector
{
    private const PRIVILEGES = ['manage_options', 'edit_others_posts', 'publish_posts', 'upload_files', 'edit_users'];

    public function step(Scan $scan): ?array
    {
        $role = get_role((string) get_option('default_role'));
        $granted = $role ? array_keys(array_filter($role->capabilities)) : [];
        return [
            'errors_shown' => self::showsErrors(),
            'file_editing' => !self::isOn('DISALLOW_FILE_EDIT') && !self::isOn('DISALLOW_FILE_MODS'),
            'unfiltered_uploads' => self::isOn('ALLOW_UNFILTERED_UPLOADS'),
            'repair_page' => self::isOn('WP_ALLOW_REPAIR'),
            'weak_salts' => self::hasWeakSalts(),
            'database_root' => defined('DB_USER') && DB_USER === 'root',
            'https' => wp_parse_url(get_option('home'), PHP_URL_SCHEME) === 'https',
            'registration_open' => (bool) get_option('users_can_register'),
            'default_role_privileged' => (bool) array_intersect(self::PRIVILEGES, $granted),
            'core_auto_updates' => self::updatesCore(),
            'hidden_from_search' => !get_option('blog_public'),
        ];
    }

    private static function isOn(string $constant): bool
    {
        return defined($constant) && constant($constant);
    }

    private static function showsErrors(): bool
    {
        return WebServer::php()['showsErrors'] || (WP_DEBUG && WP_DEBUG_DISPLAY);
    }

    private static function hasWeakSalts(): bool
    {
        $values = [];
        foreach (['AUTH', 'SECURE_AUTH', 'LOGGED_IN', 'NONCE'] as $scheme) {
            foreach (["{$scheme}_KEY", "{$scheme}_SALT"] as $name) {
                $values[] = defined($name) ? (string) constant($name) : '';
            }
        }
        // The sample file's phrase is short and repeated, in every language.
        return count(array_unique($values)) < count($values) || min(array_map('strlen', $values)) < 32;
    }

    private static function updatesCore(): bool
    {
        $disabled = self::isOn('AUTOMATIC_UPDATER_DISABLED') || self::isOn('DISALLOW_FILE_MODS');
        $minor = !defined('WP_AUTO_UPDATE_CORE') || WP_AUTO_UPDATE_CORE !== false;
        return !apply_filters('automatic_updater_disabled', $disabled)
            && apply_filters('allow_minor_auto_core_updates', $minor);
    }
}
