<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Evidence\ServerRules;
use CareAudit\Scan;
use CareAudit\Support\Label;
use CareAudit\Support\Paths;
use CareAudit\Support\Quiet;
use CareAudit\Support\Tally;
use CareAudit\Support\Text;
use CareAudit\Support\WebServer;

defined('ABSPATH') || exit;

/** Code that loads on every request and cannot be switched off on the Plugins screen. */
final class EarlyCode implements Collector
{
    public function step(Scan $scan): ?array
    {
        require_once ABSPATH . 'wp-admin/includes/plugin.php';
        $unexplained = array_filter(self::prependedFiles(), static fn (string $it) => !self::loadsAPlugin($it));
        return [
            'must_use' => Tally::of(array_map([Text::class, 'redact'], array_keys(get_mu_plugins()))),
            'drop_ins' => Tally::of(array_keys(get_dropins())),
            'prepended' => Tally::of(array_map(static fn (string $it) => Label::of($scan, $it), $unexplained)),
        ];
    }

    /** What PHP is set to load around every page. A setting in a file counts even if it is not yet in force. */
    public static function prependedFiles(): array
    {
        $files = WebServer::php()['prepended'];
        foreach (array_unique([Paths::webRoot(), Paths::core()]) as $folder) {
            foreach (ServerRules::FILES as $name) {
                $files = array_merge($files, ServerRules::prependedBy(self::start("$folder/$name")));
            }
        }
        $inRoot = static fn (string $it) => wp_normalize_path(path_join(Paths::webRoot(), $it));
        return array_values(array_unique(array_map($inRoot, $files)));
    }

    /** A firewall plugin's loader is a few lines that include a file from the plugin's own folder. */
    private static function loadsAPlugin(string $path): bool
    {
        $folder = preg_quote(basename(Paths::plugins()), '~');
        return preg_match("~/$folder/([\\w.-]+)/~", "$path\n" . self::start($path), $slug)
            && is_dir(Paths::plugins() . "/$slug[1]");
    }

    /** The file may be missing, or outside open_basedir. */
    private static function start(string $path): string
    {
        return (string) Quiet::call(static fn () => file_get_contents($path, false, null, 0, 65536));
    }
}
