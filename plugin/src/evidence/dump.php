<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** Tells a copy of a database from the SQL that plugins, themes and lessons come with. */
final class Dump
{
    public const SQLITE = "SQLite format 3\0";

    private const SQL_START = '~^(?:\s++|(?:--|#)[^\n]*+|/\*(?!!)(?:[^*]++|\*(?!/))*+\*/;?)*+'
        . '(?:CREATE|DROP|INSERT|REPLACE|SET|LOCK|USE|START|BEGIN|PRAGMA|TRUNCATE)\s~i';
    /** What a dumping tool writes first, perhaps after a warning. */
    private const HEADER = '~^(?:/\*M?!\d{5}|(?:--|#|/\*)[^\n]{0,60}\b(?:dump|backup)\b)~im';
    private const ROWS = '/(?:^|;)[ \t]*(?:INSERT|REPLACE)\s+(?:IGNORE\s+)?INTO\s|^COPY\s.+FROM stdin/im';
    private const CREATES = '\bTABLE(?:\s+IF(?:\s+NOT)?\s+EXISTS)?\s+[`"]?';
    private const FILLS = '\bINTO\s+[`"]?';
    private const CORE_TABLE = '\w+_(?:users|usermeta|options|posts|postmeta|comments|commentmeta)\b';
    private const PASSWORD_HASH = '~\$(?:P\$[\w./]{31}|2[aby]\$\d\d\$[\w./]{53})~';
    private const EMAIL = '/[\'"]([\w.+-]++@(?!example\.)[\w-]++\.[\w.-]++)[\'"]/';
    private const MANY_PEOPLE = 10;

    private string $host;
    private string $prefix;

    public function __construct(string $host, string $tablePrefix)
    {
        $this->host = $host;
        $this->prefix = $tablePrefix;
    }

    public static function startsIn(string $text): bool
    {
        $start = substr($text, 0, Contents::HEAD_BYTES);
        return strpos($start, self::SQLITE) === 0
            || preg_match(self::SQL_START, $start)
            || (self::hasHeader($start) && preg_match('/^(?:CREATE|DROP|INSERT)\s/im', $start));
    }

    /** A Contents kind, or null if it holds no data. A file that only creates tables holds none. */
    public function kindOf(string $text, bool $isShipped): ?string
    {
        $isSqlite = strpos($text, self::SQLITE) === 0;
        $hasRows = $isSqlite || preg_match(self::ROWS, $text);
        $hasLogins = ($hasRows || strpos($text, 'user_pass') !== false) && preg_match(self::PASSWORD_HASH, $text);
        if (!$hasLogins && !($hasRows && self::startsIn($text))) {
            return null;
        }
        $isPrivate = $this->namesThisSite($text)
            || (!$isShipped && ($hasLogins || $this->isWordPress($text) || self::listsPeople($text)));
        return $isPrivate ? Contents::BACKUP : Contents::UNEXPLAINED;
    }

    private static function hasHeader(string $text): bool
    {
        return (bool) preg_match(self::HEADER, substr($text, 0, 2048));
    }

    private function namesThisSite(string $text): bool
    {
        $host = preg_quote($this->host, '~');
        return (bool) preg_match("~(?:['\"]|siteurl)https?://$host(?![\\w-]*\\.)~", $text);
    }

    /** An installer's SQL adds a setting or two. It makes none of core's tables, and no user. */
    private function isWordPress(string $text): bool
    {
        $dumped = '/(?:' . self::CREATES . '|' . self::FILLS . ')(?:' . self::CORE_TABLE . '|'
            . preg_quote($this->prefix, '/') . '\w)/i';
        return preg_match('/' . self::CREATES . self::CORE_TABLE . '|' . self::FILLS . '\w+_users\b/i', $text)
            || (self::hasHeader($text) && preg_match($dumped, $text));
    }

    private static function listsPeople(string $text): bool
    {
        preg_match_all(self::EMAIL, substr($text, 0, 1048576), $found);
        return count(array_unique($found[1] ?? [])) >= self::MANY_PEOPLE;
    }
}
