<?php

namespace CareAudit\Admin;

use CareAudit\Accessibility\Highlight;
use CareAudit\Care\Connection;
use CareAudit\Pairing;
use CareAudit\Scan;

defined('ABSPATH') || exit;

final class Screen
{
    /** The parameter that opens the consent to stay connected. */
    public const CONNECT = 'care_audit_connect';
    private const SLUG = 'care-audit';

    public static function register(): void
    {
        add_action(is_multisite() ? 'network_admin_menu' : 'admin_menu', [self::class, 'addToMenu']);
        $links = (is_multisite() ? 'network_admin_' : '') . 'plugin_action_links_';
        add_filter($links . plugin_basename(\CareAudit\MAIN_FILE), [self::class, 'addLink']);
        add_filter('removable_query_args', static fn (array $names) => array_merge($names, [Notice::PARAMETER]));
    }

    /** A scan reads the whole installation, so on a network it is for the network's administrators. */
    public static function capability(): string
    {
        return is_multisite() ? 'manage_network_options' : 'manage_options';
    }

    public static function url(array $query = []): string
    {
        return add_query_arg(['page' => self::SLUG] + $query, network_admin_url('admin.php'));
    }

    public static function connectUrl(): string
    {
        return self::url([self::CONNECT => 1]);
    }

    public static function isOpen(): bool
    {
        return ($_GET['page'] ?? null) === self::SLUG;
    }

    /** Whether this request is for the consent to stay connected, or comes from it, and that is still to give. */
    public static function isConnecting(): bool
    {
        return isset($_GET[self::CONNECT]) && Connection::current() === null;
    }

    /** A copy, or a site whose move is not yet confirmed, runs no scan of any kind. */
    public static function mayScan(): bool
    {
        $connection = Connection::current();
        return $connection === null || $connection->isAtHome();
    }

    public static function time(int $time): string
    {
        /* translators: 1: date, 2: time of day, 3: time zone. */
        $format = __('%1$s at %2$s %3$s', 'care-audit');
        $zone = preg_replace('/^(GMT)?\+00:?00$/', 'UTC', wp_date('T', $time));
        [$date, $clock] = [wp_date(get_option('date_format'), $time), wp_date(get_option('time_format'), $time)];
        return sprintf($format, $date, $clock, $zone);
    }

    public static function title(): string
    {
        /* translators: %s: provider's name. */
        return trim(sprintf(__('%s Audit', 'care-audit'), Pairing::provider()));
    }

    public static function addToMenu(): void
    {
        $title = esc_html(self::title());
        $render = [self::class, 'render'];
        $hook = add_menu_page($title, $title, self::capability(), self::SLUG, $render, 'dashicons-shield');
        add_action("load-$hook", [self::class, 'enqueue']);
    }

    public static function addLink(array $links): array
    {
        $link = sprintf('<a href="%s">%s</a>', esc_url(self::url()), esc_html__('Open the audit', 'care-audit'));
        return array_merge([$link], $links);
    }

    public static function enqueue(): void
    {
        wp_enqueue_style(self::SLUG, self::asset('admin.css'), [], \CareAudit\VERSION);
        $before = [];
        foreach (['locate', 'test-page', 'progress'] as $name) {
            wp_enqueue_script("care-audit-$name", self::asset("$name.js"), $before, \CareAudit\VERSION, true);
            $before = ["care-audit-$name"];
        }
    }

    public static function asset(string $name): string
    {
        return plugins_url("assets/$name", \CareAudit\MAIN_FILE);
    }

    public static function render(): void
    {
        $scan = Scan::current();
        printf('<div class="wrap care-audit"><h1>%s</h1><hr class="wp-header-end">', esc_html(self::title()));
        Notice::render($scan);
        if (self::isConnecting()) {
            self::view('connect');
        } else {
            self::view('trouble');
            if (self::mayScan()) {
                self::view(self::viewFor($scan), $scan);
            }
        }
        echo '</div>';
    }

    private static function viewFor(?Scan $scan): string
    {
        if ($scan === null) {
            return 'consent';
        }
        if ($scan->isRunning()) {
            return $scan->userId === get_current_user_id() ? 'progress' : 'not-yours';
        }
        if (Highlight::requested($scan) !== null) {
            return 'phone';
        }
        return $scan->phase === Scan::SENT ? 'sent' : 'review';
    }

    public static function view(string $name, ?Scan $scan = null): void
    {
        require dirname(\CareAudit\MAIN_FILE) . "/views/$name.php";
    }
}
