<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Database;

defined('ABSPATH') || exit;

/** Counts only. No name or id leaves the site. */
final class Accounts implements Collector
{
    private const RECENT_DAYS = 30;
    /** WordPress has no common record of two-step sign-in. By a plugin's slug: the user meta that it sets on enrollment. */
    private const TWO_STEP_META = [
        '/^two-factor$|^better-wp-security$|^ithemes-security/' => ['_two_factor_enabled_providers'],
        '/^wp-2fa/' => ['wp_2fa_enabled_methods'],
        '/^two-factor-authentication|^all-in-one-wp-security/' => ['tfa_enable_tfa'],
        '/^google-authenticator$/' => ['googleauthenticator_enabled'],
        '/^really-simple-ssl/' => ['rsssl_two_fa_status_totp', 'rsssl_two_fa_status_email'],
        '/^sg-security$/' => ['sg_security_2fa_configured'],
    ];

    public function step(Scan $scan): ?array
    {
        $administrators = self::administrators();
        $since = gmdate('Y-m-d H:i:s', time() - self::RECENT_DAYS * DAY_IN_SECONDS);
        $installed = $scan->signals['extensions']['items'] ?? [];
        $slugs = wp_list_pluck(wp_list_filter($installed, ['type' => 'plugin', 'active' => true]), 'slug');
        return [
            'administrators' => count($administrators),
            'admin_login' => (bool) username_exists('admin'),
            'recent_administrators' => count(array_filter($administrators, static fn ($day) => $day >= $since)),
            'two_step_administrators' => count(array_intersect(array_keys($administrators), self::enrolled($slugs))),
        ];
    }

    /** @return array<int, string> When each registered, by id. */
    private static function administrators(): array
    {
        $query = ['fields' => ['ID', 'user_registered']];
        $users = get_users($query + ['role' => 'administrator']);
        if (is_multisite() && get_super_admins()) {
            $users = array_merge($users, get_users($query + ['blog_id' => 0, 'login__in' => get_super_admins()]));
        }
        return array_column($users, 'user_registered', 'ID');
    }

    /** Ids of the users who are enrolled with an active plugin. */
    private static function enrolled(array $slugs): array
    {
        global $wpdb;
        $rows = [];
        foreach (self::TWO_STEP_META as $pattern => $keys) {
            foreach (preg_grep($pattern, $slugs) ? $keys : [] as $key) {
                $rows[] = Database::rows(
                    "SELECT user_id FROM $wpdb->usermeta WHERE meta_key = %s"
                        . " AND meta_value NOT IN ('', '0', 'a:0:{}', 'disabled', 'open', 'expired')"
                        . " AND meta_value <> 'a:1:{i:0;s:0:\"\";}'",
                    $key
                );
            }
        }
        $table = $wpdb->base_prefix . 'wfls_2fa_secrets';
        if (preg_grep('/^wordfence/', $slugs) && Database::rows('SHOW TABLES LIKE %s', $wpdb->esc_like($table))) {
            $rows[] = Database::rows("SELECT user_id FROM $table");
        }
        return array_column(array_merge([], ...$rows), 0);
    }
}
