<?php

namespace CareAudit\Collectors;

use CareAudit\Evidence\Archive;
use CareAudit\Evidence\Contents;
use CareAudit\Evidence\Origin;
use CareAudit\Evidence\PhpRole;
use CareAudit\Scan;
use CareAudit\Support\Http;
use CareAudit\Support\Label;
use CareAudit\Support\Paths;

defined('ABSPATH') || exit;

/** Files whose contents should not be on a web server, and whether this one serves them. */
final class Leftovers extends SiteWalk
{
    private const MAX_PER_KIND = 25;
    /** So that one folder of well-guarded backups cannot use up the requests. */
    private const MAX_PER_FOLDER = 10;
    private const RECENT_DAYS = 35;
    private const SECOND_LOOK_BYTES = 8 * MB_IN_BYTES;
    private const REPOSITORY_FILES = ['.git' => '/HEAD', '.svn' => '/wc.db', '.hg' => '/requires'];
    /** The server runs these, where it would hand out any other file. */
    private const RUN_AS_PHP = '/\.(php\d?|phtml)$/i';
    private const PHP_LOGS = ['debug.log', 'error_log', 'php_errorlog'];
    private const SAMPLE = '/[.-](example|sample|dist|template)\b[^\/]*$/i';
    /** Of a staging copy, or of another application beside WordPress. */
    private const PACKAGES = '~(^|/)(plugins|themes|vendor|node_modules)/~';

    private ?Contents $contents = null;

    protected function emptySignal(): array
    {
        return ['found' => [], 'counts' => [], 'items' => [], 'omitted' => 0, 'recent_backup' => false];
    }

    protected function visit(Scan $scan, string $path, array &$signal): void
    {
        $found = $this->judge($path, Origin::of($scan, $path));
        if ($found === null) {
            return;
        }
        $kind = $found['kind'];
        if ($kind === Contents::BACKUP && self::isRecentBackup($path)) {
            $signal['recent_backup'] = true;
        }
        $inFolder = $kind . dirname($path);
        $counts = $signal['counts'] + [$kind => 0, $inFolder => 0];
        if ($counts[$kind] < self::MAX_PER_KIND && $counts[$inFolder] < self::MAX_PER_FOLDER) {
            $signal['counts'] = [$kind => $counts[$kind] + 1, $inFolder => $counts[$inFolder] + 1] + $counts;
            $signal['found'][$path] = $found;
        } elseif ($kind !== Contents::UNEXPLAINED) {
            $signal['omitted']++;
        }
    }

    protected function finish(Scan $scan): ?array
    {
        $signal = &$scan->memo['signal'];
        $path = array_key_last($signal['found']);
        if ($path === null) {
            return array_diff_key($signal, ['found' => 1, 'counts' => 1]);
        }
        $found = array_pop($signal['found']);
        // Requesting a tool would run it.
        $canRequest = $found['kind'] !== 'tool' && !isset($scan->signals['home_page']['unavailable']);
        $served = $canRequest ? self::isServed($path . (self::REPOSITORY_FILES[basename($path)] ?? '')) : null;
        $signal['items'][] = $found + ['path' => Label::of($scan, $path), 'served' => $served];
        return null;
    }

    /** @return array{kind: string, obstacle?: string}|null */
    private function judge(string $path, string $origin): ?array
    {
        if (is_dir($path)) {
            return isset(self::REPOSITORY_FILES[basename($path)]) ? ['kind' => 'repository'] : null;
        }
        if ($origin === Origin::RELEASE || !is_file($path) || !is_readable($path)) {
            return null;
        }
        if (preg_match(self::RUN_AS_PHP, $path)) {
            $isCandidate = $origin !== Origin::VENDOR && filesize($path) <= PhpRole::MAX_BYTES;
            return $isCandidate && PhpRole::isTool((string) file_get_contents($path)) ? ['kind' => 'tool'] : null;
        }
        $this->contents ??= Contents::forThisSite();
        $isShipped = $origin === Origin::VENDOR || preg_match(self::SAMPLE, $path)
            || ($origin === Origin::OTHER && preg_match(self::PACKAGES, Paths::relative($path)));
        $head = (string) file_get_contents($path, false, null, 0, Contents::bytesToRead($path));
        $format = Archive::formatOf($head);
        if ($format !== null) {
            return Archive::inspect($path, $format, $this->contents, $isShipped);
        }
        // PHP writes these itself, in a plugin's folder too, and code can log any text to them.
        $isLog = trim($head) !== '' && in_array(basename($path), self::PHP_LOGS, true);
        $kind = $this->contents->kindOf($head, $isShipped) ?? ($isLog ? Contents::LOG : null);
        if ($kind === Contents::UNEXPLAINED && filesize($path) > strlen($head)) {
            // A database's tables, or the site's address, can come some way in.
            $more = (string) file_get_contents($path, false, null, 0, self::SECOND_LOOK_BYTES);
            $kind = $this->contents->kindOf($more, $isShipped) ?? $kind;
        }
        return $kind === null ? null : ['kind' => $kind];
    }

    /** Backup plugins write under wp-content. A SQLite file is the live database. */
    private static function isRecentBackup(string $path): bool
    {
        return Paths::isInside($path, Paths::content())
            && filemtime($path) > time() - self::RECENT_DAYS * DAY_IN_SECONDS
            && file_get_contents($path, false, null, 0, strlen(Contents::SQLITE)) !== Contents::SQLITE;
    }

    /** By HEAD, since a backup can be gigabytes. A 200 that is some other HTML page is not the file. */
    private static function isServed(string $path): ?bool
    {
        $url = Paths::url($path);
        if ($url === null || !is_file($path)) {
            return false;
        }
        $reply = Http::request($url, ['method' => 'HEAD']);
        // A redirect to the same name leads to the file, at an address that may not be the site's.
        if ($reply === null || $reply->status === 405 || basename($reply->header('location')) === basename($url)) {
            return null;
        }
        $isPage = stripos($reply->header('content-type'), 'text/html') === 0;
        return $reply->status === 200 && (!$isPage || $reply->header('content-length') === (string) filesize($path));
    }
}
