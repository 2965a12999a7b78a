<?php

namespace CareAudit\Accessibility;

defined('ABSPATH') || exit;

/** The public pages that are tested. Identified by id, since a slug repeats a title or a person's name. */
final class Sample
{
    private const MAX_PAGES = 10;
    private const MAX_POSTS = 3;

    public static function pages(): array
    {
        $home = (string) wp_parse_url(home_url('/'), PHP_URL_PATH);
        $query = ['fields' => 'ids', 'post_status' => 'publish', 'has_password' => false];
        $sample = [['kind' => 'home', 'path' => $home], ['kind' => 'search', 'path' => "$home?s=a"]];
        foreach (get_posts($query + ['numberposts' => self::MAX_POSTS]) as $id) {
            $sample[] = ['kind' => 'post', 'path' => "$home?p=$id"];
        }
        $pages = get_posts($query + [
            'post_type' => 'page',
            'numberposts' => self::MAX_PAGES - count($sample),
            'exclude' => [(int) get_option('page_on_front')],
            'orderby' => ['parent' => 'ASC', 'menu_order' => 'ASC', 'ID' => 'ASC'],
        ]);
        foreach ($pages as $id) {
            $sample[] = ['kind' => 'page', 'path' => "$home?page_id=$id"];
        }
        return $sample;
    }

    public static function url(string $path): string
    {
        $query = (string) wp_parse_url($path, PHP_URL_QUERY);
        if (preg_match('/^(?:p|page_id)=(\d+)$/', $query, $id)) {
            return (string) get_permalink((int) $id[1]);
        }
        return home_url($query === '' ? '/' : "/?$query");
    }
}
