<?php

namespace CareAudit\Collectors;

use CareAudit\Scan;
use CareAudit\Support\Label;
use CareAudit\Support\Tally;

defined('ABSPATH') || exit;

final class Permissions extends SiteWalk
{
    private const OTHERS_READ = 0004;
    private const OTHERS_WRITE = 0002;

    protected function emptySignal(): array
    {
        $config = is_file(ABSPATH . 'wp-config.php') ? ABSPATH . 'wp-config.php' : dirname(ABSPATH) . '/wp-config.php';
        return [
            // Windows has no such bits, and PHP reports everything there as open.
            'posix' => PHP_OS_FAMILY !== 'Windows',
            'config_readable' => (bool) (fileperms($config) & self::OTHERS_READ),
            'world_writable' => Tally::NONE,
        ];
    }

    protected function visit(Scan $scan, string $path, array &$signal): void
    {
        if ($signal['posix'] && !is_link($path) && file_exists($path) && fileperms($path) & self::OTHERS_WRITE) {
            Tally::add($signal['world_writable'], Label::of($scan, $path));
        }
    }
}
