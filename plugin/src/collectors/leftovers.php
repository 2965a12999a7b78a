<?php

namespace CareAudit\Collectors;

use CareAudit\Evidence\Archive;
use CareAudit\Evidence\Contents;
use CareAudit\Evidence\Dump;
use CareAudit\Evidence\Origin;
use CareAudit\Evidence\PhpRole;
use CareAudit\Evidence\PhpSource;
use CareAudit\Scan;
use CareAudit\Support\Download;
use CareAudit\Support\Label;
use CareAudit\Support\Paths;
use CareAudit\Support\Walker;

defined('ABSPATH') || exit;

/** Files whose contents should not be on a web server, and whether this one serves them. */
final class Leftovers extends SiteWalk
{
    private const MAX_PER_KIND = 25;
    /** So that one folder of well-guarded backups cannot use up the requests. */
    private const MAX_PER_FOLDER = 10;
    private const RECENT_DAYS = 35;
    private const PHP_LOGS = ['debug.log', 'error_log', 'php_errorlog'];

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
        $canRequest = $found['kind'] !== 'tool' && HomePage::isServerReachable($scan);
        $file = is_dir($path) ? "$path/" . Walker::REPOSITORIES[basename($path)] : $path;
        $served = $canRequest ? Download::isPossible($file) : null;
        $signal['items'][] = $found + ['path' => Label::of($scan, $path), 'served' => $served];
        return null;
    }

    /** @return array{kind: string, obstacle?: string}|null */
    private function judge(string $path, string $origin): ?array
    {
        if (is_dir($path)) {
            return Walker::isRepository($path) ? ['kind' => 'repository'] : null;
        }
        if ($origin === Origin::RELEASE || !is_file($path) || !is_readable($path)) {
            return null;
        }
        $isPhp = preg_match(PhpSource::FILE, $path);
        $mayBeTool = $isPhp && $origin !== Origin::VENDOR && filesize($path) <= PhpRole::MAX_BYTES;
        if ($mayBeTool && PhpRole::isTool((string) file_get_contents($path))) {
            return ['kind' => 'tool'];
        }
        // Every server runs these. Many hand out .phtml, .php5 or .inc as text.
        if (substr($path, -4) === '.php') {
            return null;
        }
        $this->contents ??= Contents::forThisSite();
        $name = Paths::relative($path);
        $isShipped = $origin === Origin::VENDOR || Origin::isNamedAsSample($name)
            || ($origin === Origin::OTHER && Origin::isInPackage($name));
        $head = Contents::head($path, static fn (int $n) => (string) file_get_contents($path, false, null, 0, $n));
        $format = Archive::formatOf($head);
        if ($format !== null) {
            return Archive::inspect($path, $format, $this->contents, $isShipped);
        }
        // PHP writes these itself, in a plugin's folder too, and code can log any text to them.
        $isLog = trim($head) !== '' && in_array(basename($path), self::PHP_LOGS, true);
        $kind = $this->contents->kindOf($head, $isShipped) ?? ($isLog ? Contents::LOG : null);
        // A request might run it, which is safe only for a file of settings.
        return $kind === null || ($isPhp && $kind !== Contents::SECRETS) ? null : ['kind' => $kind];
    }

    /** Backup plugins write under wp-content. A SQLite file is the live database. */
    private static function isRecentBackup(string $path): bool
    {
        return Paths::isInside($path, Paths::content())
            && filemtime($path) > time() - self::RECENT_DAYS * DAY_IN_SECONDS
            && file_get_contents($path, false, null, 0, strlen(Dump::SQLITE)) !== Dump::SQLITE;
    }
}
