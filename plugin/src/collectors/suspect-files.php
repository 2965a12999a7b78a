<?php

namespace CareAudit\Collectors;

use CareAudit\Scan;
use CareAudit\Support\Paths;
use CareAudit\Support\Signatures;
use CareAudit\Support\Tally;

defined('ABSPATH') || exit;

final class SuspectFiles extends SiteWalk
{
    private const MEDIA_FILE = '/\.(jpe?g|png|gif|ico|webp)$/i';
    private const MAX_CODE_BYTES = 8 * MB_IN_BYTES;
    private const MEDIA_BYTES = 4 * KB_IN_BYTES;

    protected function emptySignal(): array
    {
        $kinds = ['php_in_uploads', 'obfuscated', 'backdoors', 'disguised', 'server_rules'];
        return ['files' => 0, 'skipped' => 0] + array_fill_keys($kinds, Tally::NONE);
    }

    protected function visit(string $path, array &$signal): void
    {
        if (!is_file($path)) {
            return;
        }
        $signal['files']++;
        $kinds = self::screen($path);
        $signal['skipped'] += (int) ($kinds === null);
        foreach ($kinds ?? [] as $kind) {
            Tally::add($signal[$kind], Paths::label($path));
        }
    }

    protected function finish(Scan $scan): ?array
    {
        $signal = $scan->memo['signal'];
        $signal['skipped'] += $scan->memo['walk']['unreadable'];
        return $signal;
    }

    /** @return string[]|null What is wrong with the file, or null if it could not be screened. */
    private static function screen(string $path): ?array
    {
        $isCode = preg_match(Signatures::PHP_FILE, $path);
        $isMedia = preg_match(self::MEDIA_FILE, $path);
        if (!$isCode && !$isMedia && !in_array(basename($path), ['.htaccess', '.user.ini'], true)) {
            return [];
        }
        if (!is_readable($path) || (!$isMedia && filesize($path) > self::MAX_CODE_BYTES)) {
            return null;
        }
        if ($isMedia) {
            $start = (string) file_get_contents($path, false, null, 0, self::MEDIA_BYTES);
            return preg_match('/<\?php\s/i', $start) ? ['disguised'] : [];
        }
        $source = (string) file_get_contents($path);
        if (!$isCode) {
            return Signatures::isRiskyServerRule($source) ? ['server_rules'] : [];
        }
        $misplaced = Paths::isInside($path, Paths::uploads()) && !Signatures::isPlaceholder($source);
        return array_merge(Signatures::inCode($source), $misplaced ? ['php_in_uploads'] : []);
    }
}
