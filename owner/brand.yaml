# Your color and your logo. The pages, the mail, the icons and the sharing image follow this file.

# The color of buttons, links and highlights, such as "#ff6600". Where it would be hard to read,
# it is made lighter or darker, and the build says which color it used.
accent: '#6ce9bd'

# An SVG or PNG file in this folder, square or wide, best with a transparent background.
logo: logo.svg

# true: a logo of one color is painted in the accent. false: it keeps its own color.
paint_logo: true

# The rest is optional. To use a line, remove the # before it.

# Another logo for the dark theme and the sharing image. Neither logo is then painted.
# dark_logo: logo-dark.svg

# A square picture for browser tabs and home screens, where a wide logo would be tiny.
# icon: icon.png

# Whether your name is written beside the logo. If you leave this out, a wide logo stands alone.
# show_name: true
