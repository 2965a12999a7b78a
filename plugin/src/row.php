<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/**
 * An option that requests compete for. A write succeeds only if the row is still as this object last
 * saw it. It uses SQL, because the options API caches what it reads and overwrites blindly.
 */
final class Row
{
    private const REVISION_LENGTH = 17;

    /** Null if there is no row, or if plugin 1.0 wrote it. */
    public ?array $value = null;
    private string $name;
    /** The start of the stored text, which is random for each write. Null if there is no row. */
    private ?string $revision = null;

    public function __construct(string $name)
    {
        global $wpdb;
        $this->name = $name;
        $stored = $wpdb->get_row(self::sql('SELECT option_value FROM {table} WHERE option_name = %s', $name));
        if ($stored !== null) {
            $this->revision = substr($stored->option_value, 0, self::REVISION_LENGTH);
            $isOurs = substr($this->revision, -1) === ':';
            $this->value = $isOurs ? Store::decode(substr($stored->option_value, self::REVISION_LENGTH)) : null;
        }
    }

    public function write(array $value): bool
    {
        $revision = bin2hex(random_bytes(8)) . ':';
        $text = $revision . Store::encode($value);
        $insert = "INSERT IGNORE INTO {table} (option_name, option_value, autoload) VALUES (%s, %s, 'no')";
        $written = $this->revision === null
            ? self::changesRow(self::sql($insert, $this->name, $text))
            : $this->ifUnchanged('UPDATE {table} SET option_value = %s', $text);
        if ($written) {
            $this->revision = $revision;
            $this->value = $value;
        }
        return $written;
    }

    public function delete(): bool
    {
        return $this->revision === null || $this->ifUnchanged('DELETE FROM {table}');
    }

    public static function erase(string $name): void
    {
        self::changesRow(self::sql('DELETE FROM {table} WHERE option_name = %s', $name));
    }

    private function ifUnchanged(string $statement, string ...$values): bool
    {
        global $wpdb;
        array_push($values, $this->name, $wpdb->esc_like($this->revision) . '%');
        return self::changesRow(self::sql("$statement WHERE option_name = %s AND option_value LIKE %s", ...$values));
    }

    private static function changesRow(string $sql): bool
    {
        global $wpdb;
        return (bool) $wpdb->query($sql);
    }

    /** On a network, the main site's table: the network's own has no unique key on names. */
    private static function sql(string $statement, string ...$values): string
    {
        global $wpdb;
        $table = $wpdb->get_blog_prefix(get_main_site_id()) . 'options';
        return $wpdb->prepare(str_replace('{table}', $table, $statement), $values);
    }
}
