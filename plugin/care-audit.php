<?php

/**
 * Plugin Name: Site Audit
 * Description: Reads this site's security and accessibility signals and, once you agree, sends them for a report.
 * Version: 1.2.0
 * Requires at least: 6.0
 * Requires PHP: 7.4
 * License: GPL-2.0-or-later
 * Text Domain: care-audit
 * Update URI: false
 * Network: true
 */

namespace CareAudit;

defined('ABSPATH') || exit;

const VERSION = '1.2.0';
const MAIN_FILE = __FILE__;

require_once __DIR__ . '/src/autoload.php';

register_activation_hook(__FILE__, [Admin\Welcome::class, 'schedule']);
register_activation_hook(__FILE__, [Care\Cron::class, 'resume']);
register_deactivation_hook(__FILE__, [Care\Event::class, 'stop']);
add_action(Care\Event::HOOK, [Care\Cron::class, 'run']);

if (is_admin()) {
    Admin\Screen::register();
    Admin\Actions::register();
    Admin\Welcome::register();
    Admin\Trouble::register();
    Care\Relay::register();
    add_action('admin_init', [Care\Cron::class, 'maintain']);
} else {
    Accessibility\VisitorView::applyIfRequested();
    Collectors\PageCache::repeatMarkIfSent();
}
