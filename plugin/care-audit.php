<?php

/**
 * Plugin Name: Site Audit
 * Description: Reads this site's security and accessibility signals and, once you agree, sends them for a report.
 * Version: 1.1.0
 * Requires at least: 6.0
 * Requires PHP: 7.4
 * License: GPL-2.0-or-later
 * Text Domain: care-audit
 * Update URI: false
 * Network: true
 */

namespace CareAudit;

defined('ABSPATH') || exit;

const VERSION = '1.1.0';
const MAIN_FILE = __FILE__;

// CareAudit\Collectors\CoreFiles lives in src/collectors/core-files.php.
spl_autoload_register(static function (string $class): void {
    if (strpos($class, __NAMESPACE__ . '\\') !== 0) {
        return;
    }
    $name = strtr(substr($class, strlen(__NAMESPACE__) + 1), '\\', '/');
    $file = __DIR__ . '/src/' . strtolower(preg_replace('/(?<=[a-z])(?=[A-Z])/', '-', $name)) . '.php';
    if (is_file($file)) {
        require $file;
    }
});

register_activation_hook(__FILE__, [Admin\Welcome::class, 'schedule']);

if (is_admin()) {
    Admin\Screen::register();
    Admin\Actions::register();
    Admin\Welcome::register();
} else {
    Accessibility\VisitorView::applyIfRequested();
    Collectors\PageCache::repeatMarkIfSent();
}
