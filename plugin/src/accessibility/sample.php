<?php

namespace CareAudit\Accessibility;

defined('ABSPATH') || exit;

/** The public pages that are tested. Identified by id, since a slug repeats a title or a person's name. */
final class Sample
{
    private const MAX_PAGES = 10;
    private const MAX_POSTS = 3;
    /** WooCommerce's post type, then Easy Digital Downloads'. Any other may be named after its owner. */
    private const KNOWN_SHOPS = ['product', 'download'];
    /** Two that are sampled as other kinds, and one that sends a visitor on to the empty cart. */
    private const LEFT_OUT = ['page_on_front', 'woocommerce_shop_page_id', 'woocommerce_checkout_page_id'];

    public static function pages(): array
    {
        $home = (string) wp_parse_url(home_url('/'), PHP_URL_PATH);
        $query = ['fields' => 'ids', 'post_status' => 'publish', 'has_password' => false];
        $sample = [['kind' => 'home', 'path' => $home], ['kind' => 'search', 'path' => "$home?s=a"]];
        $shop = self::productType();
        $first = ['numberposts' => 1, 'orderby' => 'ID', 'order' => 'ASC'];
        $products = $shop === null ? [] : get_posts($query + $first + ['post_type' => $shop]);
        foreach ($products as $id) {
            $sample[] = ['kind' => 'product', 'path' => "$home?p=$id"];
        }
        $archive = self::archiveQuery($products ? $shop : null);
        if ($archive !== null) {
            $sample[] = ['kind' => 'archive', 'path' => "$home?$archive"];
        }
        foreach (get_posts($query + ['numberposts' => self::MAX_POSTS]) as $id) {
            $sample[] = ['kind' => 'post', 'path' => "$home?p=$id"];
        }
        $pages = get_posts($query + [
            'post_type' => 'page',
            'numberposts' => self::MAX_PAGES - count($sample),
            'exclude' => array_map(static fn (string $option) => (int) get_option($option), self::LEFT_OUT),
            'orderby' => ['parent' => 'ASC', 'menu_order' => 'ASC', 'ID' => 'ASC'],
        ]);
        foreach ($pages as $id) {
            $sample[] = ['kind' => 'page', 'path' => "$home?page_id=$id"];
        }
        return $sample;
    }

    public static function url(string $path): string
    {
        $query = self::query($path);
        $id = self::postId($query);
        if ($id !== 0) {
            $url = get_permalink($id);
        } elseif (isset($query['cat'])) {
            $url = get_category_link((int) $query['cat']);
        } elseif (isset($query['post_type'])) {
            $url = get_post_type_archive_link($query['post_type']);
        }
        return ($url ?? '') ?: add_query_arg($query, home_url('/'));
    }

    /** For the administrator's screen. It is never sent. */
    public static function title(string $path): string
    {
        $query = self::query($path);
        $id = self::postId($query);
        if ($id !== 0) {
            $title = wp_strip_all_tags(get_post($id)->post_title ?? '');
        } elseif (isset($query['cat'])) {
            /* translators: %s: name of a category. */
            $title = sprintf(__('Category: %s', 'care-audit'), get_cat_name((int) $query['cat']));
        } elseif (isset($query['post_type'])) {
            $title = get_post_type_object($query['post_type'])->label ?? '';
        } else {
            $title = $query ? __('Search results', 'care-audit') : __('Home page', 'care-audit');
        }
        return $title === '' ? $path : $title;
    }

    /** Null for the home page and for lists. */
    public static function post(string $path): ?\WP_Post
    {
        $query = self::query($path);
        $id = self::postId($query);
        return $id === 0 ? null : get_post($id);
    }

    /** Differs once anything has been published, edited or withdrawn. */
    public static function revision(): string
    {
        global $wpdb;
        $types = "'" . implode("','", esc_sql(get_post_types(['public' => true]))) . "'";
        return implode(' ', (array) $wpdb->get_row(
            "SELECT COUNT(*), MAX(post_modified_gmt) FROM $wpdb->posts"
            . " WHERE post_status = 'publish' AND post_type IN ($types)"
        ));
    }

    public static function query(string $path): array
    {
        parse_str((string) wp_parse_url($path, PHP_URL_QUERY), $query);
        return $query;
    }

    /** Zero for the home page and for lists. */
    private static function postId(array $query): int
    {
        return (int) ($query['p'] ?? $query['page_id'] ?? 0);
    }

    private static function productType(): ?string
    {
        $public = array_filter(get_post_types(['_builtin' => false]), 'is_post_type_viewable');
        $types = array_merge(array_intersect(self::KNOWN_SHOPS, $public), preg_grep('/product|shop/', $public));
        foreach ($types as $type) {
            if (!empty(wp_count_posts($type)->publish)) {
                return $type;
            }
        }
        return null;
    }

    /** The shop's list of products, or else the oldest category that has posts. */
    private static function archiveQuery(?string $shop): ?string
    {
        if (in_array($shop, self::KNOWN_SHOPS, true) && get_post_type_object($shop)->has_archive) {
            return "post_type=$shop";
        }
        $ids = get_terms(['taxonomy' => 'category', 'fields' => 'ids', 'orderby' => 'term_id', 'number' => 1]);
        return is_array($ids) && $ids ? 'cat=' . reset($ids) : null;
    }
}
