<?php

namespace CareAudit\Collectors;

use CareAudit\Scan;
use CareAudit\Support\Http;
use CareAudit\Support\Paths;

defined('ABSPATH') || exit;

/** Files that should not be on a web server, and whether this one serves them. */
final class Leftovers extends SiteWalk
{
    private const MAX_PER_KIND = 20;
    private const ARCHIVE = '\.(zip|tar|tgz|tar\.gz|7z|rar)';
    private const KINDS = [
        'secrets' => '~/(\.env(\.(local|prod|production|bak))?|\.?wp-config[^/]*(?<!\.php))$~i',
        'repository' => '~/\.(git|svn)$~',
        'log' => '~/(debug\.log|error_log|php_errorlog)$~',
        'tool' => '~/(phpinfo|adminer[\w.-]*|searchreplacedb2|installer(-backup)?)\.php$~i',
        'backup' => '~\.(sql|sql\.gz|sql\.zip|wpress)$|^/[^/]+' . self::ARCHIVE . '$|backup.*' . self::ARCHIVE . '$~i',
    ];
    private const REPOSITORY_FILES = ['.git' => '/HEAD', '.svn' => '/wc.db'];

    protected function emptySignal(): array
    {
        return ['found' => [], 'items' => [], 'omitted' => 0];
    }

    protected function visit(string $path, array &$signal): void
    {
        $kind = self::kindOf($path);
        if ($kind === null) {
            return;
        }
        if (count(array_keys($signal['found'], $kind, true)) < self::MAX_PER_KIND) {
            $signal['found'][$path] = $kind;
        } else {
            $signal['omitted']++;
        }
    }

    protected function finish(Scan $scan): ?array
    {
        $signal = &$scan->memo['signal'];
        $path = array_key_last($signal['found']);
        if ($path === null) {
            return ['items' => $signal['items'], 'omitted' => $signal['omitted']];
        }
        $kind = array_pop($signal['found']);
        // Requesting a tool would run it.
        $canRequest = $kind !== 'tool' && !isset($scan->signals['home_page']['unavailable']);
        $served = $canRequest ? self::isServed($path . (self::REPOSITORY_FILES[basename($path)] ?? '')) : null;
        $signal['items'][] = ['kind' => $kind, 'path' => Paths::label($path), 'served' => $served];
        return null;
    }

    private static function kindOf(string $path): ?string
    {
        $name = Paths::isInside($path, Paths::webRoot()) ? substr($path, strlen(Paths::webRoot())) : $path;
        foreach (self::KINDS as $kind => $pattern) {
            if (preg_match($pattern, $name) && ($kind === 'repository' || is_file($path))) {
                // Plugins ship schemas and installers of their own.
                $isShipped = Paths::isInside($path, Paths::plugins()) || Paths::isInside($path, Paths::themes());
                return $isShipped && in_array($kind, ['backup', 'tool'], true) ? null : $kind;
            }
        }
        return null;
    }

    /** By HEAD, since a backup can be gigabytes. A 200 that is some other HTML page is not the file. */
    private static function isServed(string $path): ?bool
    {
        $url = Paths::url($path);
        if ($url === null || !is_file($path)) {
            return false;
        }
        $reply = Http::request($url, ['method' => 'HEAD']);
        if ($reply === null) {
            return null;
        }
        $isPage = stripos($reply->header('content-type'), 'text/html') === 0;
        return $reply->status === 200 && (!$isPage || $reply->header('content-length') === (string) filesize($path));
    }
}
