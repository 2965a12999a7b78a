<?php

// What every calibration site needs done inside WordPress.
return [
    // Themes first, and plugins after those that they require.
    'activation links' => function () {
        $link = fn ($screen, $query, $action) => admin_url("$screen?") . http_build_query(
            $query + ['action' => 'activate', '_wpnonce' => wp_create_nonce($action)]
        );
        $links = [];
        foreach (array_keys(wp_get_themes()) as $slug) {
            $links[$slug] = $link('themes.php', ['stylesheet' => $slug], "switch-theme_$slug");
        }
        $plugins = get_plugins();
        uasort($plugins, fn ($a, $b) => empty($b['RequiresPlugins']) <=> empty($a['RequiresPlugins']));
        foreach (array_keys($plugins) as $file) {
            $links[dirname($file)] = $link('plugins.php', ['plugin' => $file], "activate-plugin_$file");
        }
        return $links;
    },

    'active plugins' => fn () => array_map('dirname', array_values(get_option('active_plugins'))),

    'add content' => function () {
        $file = wp_tempnam('photo.jpg');
        imagejpeg(imagecreatetruecolor(1600, 1200), $file);
        $photo = media_handle_sideload(['name' => 'photo.jpg', 'tmp_name' => $file]);
        foreach (array_filter(['post', 'page', 'product'], 'post_type_exists') as $type) {
            $id = wp_insert_post([
                'post_type' => $type,
                'post_status' => 'publish',
                'post_title' => "An example $type",
                'post_content' => '<p>We are open on weekdays.</p>' . wp_get_attachment_image($photo, 'large'),
                'meta_input' => $type === 'product' ? ['_price' => '12', '_regular_price' => '12'] : [],
            ]);
            set_post_thumbnail($id, $photo);
        }
    },

    'public pages' => function () {
        $posts = get_posts(['post_type' => ['post', 'page', 'product'], 'numberposts' => 20]);
        $others = [home_url('/'), home_url('/?s=example'), home_url('/missing/'), get_feed_link()];
        return [...$others, get_category_link(1), ...array_map('get_permalink', $posts)];
    },

    'is cron running' => fn () => (bool) get_transient('doing_cron'),
];
