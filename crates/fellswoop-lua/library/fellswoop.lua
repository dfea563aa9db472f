---@meta fellswoop
-- Definitions for the Lua language server, as `fellswoop definitions` prints them.

---A CSS colour, `0xRRGGBB`, or a colour from `fs.color`. Integers are faster.
---@alias fellswoop.Color string|integer

---A cell's number, from 0, or its name in a sheet.
---@alias fellswoop.Cell integer|string

---A key by its place on the keyboard, as the web's `KeyboardEvent.code` names it, or a button.
---@alias fellswoop.Key string
---| "KeyA"
---| "Digit1"
---| "ArrowLeft"
---| "ArrowRight"
---| "ArrowUp"
---| "ArrowDown"
---| "Space"
---| "Enter"
---| "Escape"
---| "ShiftLeft"
---| "MouseLeft"
---| "MouseMiddle"
---| "MouseRight"

---Tiled's properties by name. A colour is an integer, an object its id, and a class a table.
---@alias fellswoop.Properties table<string, any>

---What a script returns.
---@class fellswoop.Game
---@field draw fun(canvas: fellswoop.Canvas, ratio: number, context: fellswoop.Context) Records a frame. `ratio` is how far it is from the last update to the next.
---@field update? fun(dt: number, input: fellswoop.Input, context: fellswoop.Context) Moves on by one fixed step.
---@field width? integer The width to draw in: 800 by default.
---@field height? integer The height to draw in: 600 by default.
---@field title? string The window's title: the file's name by default.
---@field scaling? "fit"|"whole-number"|"follow-window" What happens when the window has another size.
---@field updates_per_second? number 60 by default.
---@field redraw? "always"|"on-change" Whether the loop rests while nothing happens.
---@field fullscreen? boolean Whether the window starts by filling the screen.
---@field resizable? boolean Whether the window's edges can be dragged, as they can by default.
---@field overlay? boolean Whether the overlay of frame times starts shown.
---@field tool_keys? boolean Whether F2, F3, F4 and F11 do their usual jobs, as they do by default.

---@class fellswoop
local fs = {}

---A colour as an integer, which is the fastest form, with its opacity set from 0 to 1.
---@param color fellswoop.Color
---@param alpha? number
---@return integer
function fs.color(color, alpha) end

---A colour from channels of 0 to 255. It is opaque unless `a` is given.
---@param r number
---@param g number
---@param b number
---@param a? number
---@return integer
function fs.rgba(r, g, b, a) end

---The red, green, blue and alpha of a colour, from 0 to 255.
---@param color fellswoop.Color
---@return integer, integer, integer, integer
function fs.channels(color) end

---Reads a PNG, JPEG or WebP file.
---@param path string
---@param options? fellswoop.ImageOptions
---@return fellswoop.Image
function fs.load_image(path, options) end

---An image of colours, row by row, or else a transparent one.
---@param width integer
---@param height integer
---@param pixels? fellswoop.Color[]
---@return fellswoop.Image
function fs.image(width, height, pixels) end

---An image of indices into a palette, row by row.
---@param width integer
---@param height integer
---@param indices integer[]
---@param palette fellswoop.Palette
---@return fellswoop.Image
function fs.indexed_image(width, height, indices, palette) end

---An image of whatever `draw` records on a new, transparent canvas. It is drawn only once.
---@param width integer
---@param height integer
---@param draw fun(canvas: fellswoop.Canvas)
---@return fellswoop.Image
function fs.bake(width, height, draw) end

---Reads an image, and cuts it into cells of a size. With no size, reads a sheet with its names
---and animations: TexturePacker's or Aseprite's JSON, or an `.aseprite` file. Its options then
---come second.
---@param path string
---@param cell_width? integer|fellswoop.BankOptions
---@param cell_height? integer
---@param options? fellswoop.BankOptions
---@return fellswoop.Bank
function fs.load_bank(path, cell_width, cell_height, options) end

---Reads loose images, and packs them into one bank. Each cell has its file's name, without the
---folder or the extension.
---@param paths string[]
---@return fellswoop.Bank
function fs.load_images(paths) end

---A loop of cells, by number, with the seconds that each shows for. Those repeat if they run out.
---@param cells integer[]
---@param seconds number|number[]
---@return fellswoop.Animation
function fs.animation(cells, seconds) end

---Cuts an image into cells of a size, numbered row by row from 0, or into those of a list of
---`{x, y, width, height}`.
---@param image fellswoop.Image
---@param cell_width integer|[integer, integer, integer, integer][]
---@param cell_height? integer
---@param options? fellswoop.BankOptions
---@return fellswoop.Bank
function fs.bank(image, cell_width, cell_height, options) end

---An empty batch of sprites from a bank.
---@param bank fellswoop.Bank
---@return fellswoop.Batch
function fs.batch(bank) end

---An empty map, of one layer unless told otherwise. The bank's cells must all have one size.
---@param bank fellswoop.Bank
---@param columns integer
---@param rows integer
---@param layers? integer
---@return fellswoop.TileMap
function fs.tile_map(bank, columns, rows, layers) end

---An empty map whose tiles may overlap, as on an isometric or a hexagonal one. A tile's number,
---from 0, picks one of the batch's sprites, which is drawn from that tile's point.
---@param tiles fellswoop.Batch
---@param steps fellswoop.Steps
---@param columns integer
---@param rows integer
---@param layers? integer
---@return fellswoop.TileMap
function fs.tile_map_on_lattice(tiles, steps, columns, rows, layers) end

---Reads a `.tmx` or `.tmj` file, with its tilesets and images.
---@param path string
---@return fellswoop.TiledMap
function fs.load_map(path) end

---A palette of 1 to 256 colours. The first has index 0, and starts transparent.
---@param colors fellswoop.Color[]
---@return fellswoop.Palette
function fs.palette(colors) end

---Reads a `.gpl`, JASC `.pal` or `.hex` file.
---@param path string
---@return fellswoop.Palette
function fs.load_palette(path) end

---Reads a TrueType, OpenType or BMFont file, which `set_font` then knows as `family` or, if
---that is empty, by its own name.
---@param family string
---@param path string
---@return fellswoop.Font
function fs.load_font(family, path) end

---The same, for a BMFont alone: in text, XML or binary.
---@param family string
---@param path string
---@return fellswoop.Font
function fs.load_bitmap_font(family, path) end

---Reads an image whose equal cells are these characters, row by row. Its size is a cell's height.
---@param family string
---@param path string
---@param cell_width integer
---@param cell_height integer
---@param characters string
---@return fellswoop.Font
function fs.load_grid_font(family, path, cell_width, cell_height, characters) end

---A font whose characters are a bank's cells in order. The fill's colour multiplies them.
---@param family string
---@param bank fellswoop.Bank
---@param characters string
---@return fellswoop.Font
function fs.grid_font(family, bank, characters) end

---An empty path, as Canvas's `Path2D`.
---@return fellswoop.Path
function fs.path() end

---Takes two points of the data to two points of the canvas: usually opposite corners of a plot.
---@param data_x0 number
---@param data_y0 number
---@param data_x1 number
---@param data_y1 number
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return fellswoop.DataTransform
function fs.data_transform(data_x0, data_y0, data_x1, data_y1, x0, y0, x1, y1) end

---A camera that changes nothing or, given the screen's size, keeps its target in the middle.
---@param width? number
---@param height? number
---@return fellswoop.Camera
function fs.camera(width, height) end

---Records Canvas 2D calls. It can be used only until the function that was given it returns.
---@class fellswoop.Canvas
local Canvas = {}

---Sets the width of strokes. It must be above 0.
---@param width number
function Canvas:set_line_width(width) end

---Sets the opacity of all that is drawn, from 0 to 1.
---@param alpha number
function Canvas:set_global_alpha(alpha) end

---Fills a rectangle. The current path is left alone.
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:fill_rect(x, y, width, height) end

---Strokes a rectangle. The current path is left alone.
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:stroke_rect(x, y, width, height) end

---Makes a rectangle transparent.
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:clear_rect(x, y, width, height) end

---Empties the current path.
function Canvas:begin_path() end

---Starts a subpath at a point.
---@param x number
---@param y number
function Canvas:move_to(x, y) end

---Adds a straight line to a point.
---@param x number
---@param y number
function Canvas:line_to(x, y) end

---Joins the subpath to its first point.
function Canvas:close_path() end

---Adds an arc of a circle, and a line to its start.
---@param x number
---@param y number
---@param radius number
---@param start number
---@param stop number
---@param anticlockwise? boolean
function Canvas:arc(x, y, radius, start, stop, anticlockwise) end

---Adds an arc of an ellipse, and a line to its start.
---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param rotation number
---@param start number
---@param stop number
---@param anticlockwise? boolean
function Canvas:ellipse(x, y, radius_x, radius_y, rotation, start, stop, anticlockwise) end

---Adds a rectangle as a closed subpath.
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:rect(x, y, width, height) end

---Adds a cubic curve through two control points to a point.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x number
---@param y number
function Canvas:bezier_curve_to(x1, y1, x2, y2, x, y) end

---Moves the origin.
---@param x number
---@param y number
function Canvas:translate(x, y) end

---Scales the axes.
---@param x number
---@param y number
function Canvas:scale(x, y) end

---Turns the axes clockwise, by radians.
---@param angle number
function Canvas:rotate(angle) end

---Replaces the transform: (x, y) goes to (ax + cy + e, bx + dy + f).
---@param a number
---@param b number
---@param c number
---@param d number
---@param e number
---@param f number
function Canvas:set_transform(a, b, c, d, e, f) end

---Replaces the transform with the identity.
function Canvas:reset_transform() end

---Draws a surface at its own size.
---@param surface integer
---@param x number
---@param y number
function Canvas:draw_surface(surface, x, y) end

---Draws a surface, stretched to a rectangle.
---@param surface integer
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:draw_surface_scaled(surface, x, y, width, height) end

---Draws a part of a surface, stretched to a rectangle.
---@param surface integer
---@param source_x number
---@param source_y number
---@param source_width number
---@param source_height number
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:draw_surface_part(surface, source_x, source_y, source_width, source_height, x, y, width, height) end

---Sets the shadow's colour to transparent and its blur to 0.
function Canvas:clear_shadow() end

---Sets the longest miter, in line widths, past which a corner is bevelled.
---@param limit number
function Canvas:set_miter_limit(limit) end

---Sets how far into the dash pattern a stroke starts.
---@param offset number
function Canvas:set_line_dash_offset(offset) end

---Chooses bilinear (the default) or nearest sampling for images, sprites and patterns.
---@param enabled? boolean
function Canvas:set_image_smoothing_enabled(enabled) end

---Sets the shadow's blur: twice its standard deviation, in pixels of the target.
---@param blur number
function Canvas:set_shadow_blur(blur) end

---Sets how far right the shadow falls, in pixels of the target.
---@param offset number
function Canvas:set_shadow_offset_x(offset) end

---Sets how far down the shadow falls, in pixels of the target.
---@param offset number
function Canvas:set_shadow_offset_y(offset) end

---Adds a quadratic curve through a control point to a point.
---@param x1 number
---@param y1 number
---@param x number
---@param y number
function Canvas:quadratic_curve_to(x1, y1, x, y) end

---Rounds the corner that lines to the first point and on to the second would make.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param radius number
function Canvas:arc_to(x1, y1, x2, y2, radius) end

---Multiplies the transform by a matrix, which then applies first.
---@param a number
---@param b number
---@param c number
---@param d number
---@param e number
---@param f number
function Canvas:transform(a, b, c, d, e, f) end

---Sets the scale and the offset that the identity stands for on the main target, for a pixel
---ratio or a letterbox. Shadows grow with it. The transform follows when it is next replaced.
---@param scale_x number
---@param scale_y number
---@param x number
---@param y number
function Canvas:set_base_transform(scale_x, scale_y, x, y) end

---Pushes the styles, the palette, the transform and the clip.
function Canvas:save() end

---Pops what `save` pushed. With nothing saved, it does nothing.
function Canvas:restore() end

---Puts the styles, palette, transform, clip, path and `save` stack back to their defaults.
function Canvas:reset_state() end

---Sets what fills are painted with.
---@param style fellswoop.Color|fellswoop.Gradient|fellswoop.Pattern
function Canvas:set_fill(style) end

---Sets what strokes are painted with.
---@param style fellswoop.Color|fellswoop.Gradient|fellswoop.Pattern
function Canvas:set_stroke(style) end

---A gradient from one point to another.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return fellswoop.Gradient
function Canvas:create_linear_gradient(x0, y0, x1, y1) end

---A gradient from one circle to another.
---@param x0 number
---@param y0 number
---@param r0 number
---@param x1 number
---@param y1 number
---@param r1 number
---@return fellswoop.Gradient
function Canvas:create_radial_gradient(x0, y0, r0, x1, y1, r1) end

---A gradient that goes once round a point, clockwise from `angle`.
---@param angle number
---@param x number
---@param y number
---@return fellswoop.Gradient
function Canvas:create_conic_gradient(angle, x, y) end

---A paint that repeats an image, as it is now. An indexed one keeps the colours that it has now.
---@param image fellswoop.Image
---@param repetition? "repeat"|"repeat-x"|"repeat-y"|"no-repeat"
---@return fellswoop.Pattern
function Canvas:create_pattern(image, repetition) end

---Sets how open strokes end: `"butt"`, `"round"` or `"square"`.
---@param cap string
function Canvas:set_line_cap(cap) end

---Sets how strokes turn corners: `"miter"`, `"round"` or `"bevel"`.
---@param join string
function Canvas:set_line_join(join) end

---Sets the lengths of dashes and gaps, in turn. With none, strokes are solid.
---@param lengths number[]
function Canvas:set_line_dash(lengths) end

---Sets how drawing combines with what is there, such as `"lighter"` or `"multiply"`.
---@param operation string
function Canvas:set_global_composite_operation(operation) end

---Sets the colour of shadows. They show once they also have a blur or an offset.
---@param color fellswoop.Color
function Canvas:set_shadow_color(color) end

---Adds a rectangle with one to four corner radii, in CSS's order.
---@param x number
---@param y number
---@param width number
---@param height number
---@param radii number|[number, number]|(number|[number, number])[]
function Canvas:round_rect(x, y, width, height, radii) end

---Fills the current path.
---@param rule? "nonzero"|"evenodd"
function Canvas:fill(rule) end

---Narrows the clip to the current path.
---@param rule? "nonzero"|"evenodd"
function Canvas:clip(rule) end

---Fills the current path by either rule.
---@param rule "nonzero"|"evenodd"
function Canvas:fill_with_rule(rule) end

---Narrows the clip to the current path by either rule.
---@param rule "nonzero"|"evenodd"
function Canvas:clip_with_rule(rule) end

---Strokes the current path or, as in Canvas, a retained one.
---@param path? fellswoop.Path
function Canvas:stroke(path) end

---Fills a retained path. The current path is left alone.
---@param path fellswoop.Path
---@param rule? "nonzero"|"evenodd"
function Canvas:fill_path(path, rule) end

---Strokes a retained path. The current path is left alone.
---@param path fellswoop.Path
function Canvas:stroke_path(path) end

---Narrows the clip to a retained path.
---@param path fellswoop.Path
---@param rule? "nonzero"|"evenodd"
function Canvas:clip_path(path, rule) end

---Adds a retained path's subpaths to the current path.
---@param path fellswoop.Path
function Canvas:add_path(path) end

---Sets the font from a CSS shorthand, such as `"bold 16px sans-serif"`. Every font that the
---script has loaded is available.
---@param css string
function Canvas:set_font(css) end

---Makes a font available at once. `set_font` does this by itself.
---@param font fellswoop.Font
function Canvas:add_font(font) end

---Sets the space added after each character, in pixels.
---@param spacing number
function Canvas:set_letter_spacing(spacing) end

---Sets which part of a line lies at its `x`, such as `"left"`, `"center"` or `"right"`.
---@param align string
function Canvas:set_text_align(align) end

---Sets which baseline lies at `y`, such as `"alphabetic"`, `"top"` or `"middle"`.
---@param baseline string
function Canvas:set_text_baseline(baseline) end

---Fills one line of text, narrowed if it would be wider than `max_width`.
---@param text string|number
---@param x number
---@param y number
---@param max_width? number
function Canvas:fill_text(text, x, y, max_width) end

---Strokes one line of text, narrowed if it would be wider than `max_width`.
---@param text string|number
---@param x number
---@param y number
---@param max_width? number
function Canvas:stroke_text(text, x, y, max_width) end

---Rust's name for `fill_text` with a width.
---@param text string|number
---@param x number
---@param y number
---@param max_width number
function Canvas:fill_text_within(text, x, y, max_width) end

---Rust's name for `stroke_text` with a width.
---@param text string|number
---@param x number
---@param y number
---@param max_width number
function Canvas:stroke_text_within(text, x, y, max_width) end

---Measures a line in the current font, as if aligned left on the alphabetic baseline.
---@param text string|number
---@return fellswoop.Metrics
function Canvas:measure_text(text) end

---Breaks text into lines no wider than `width` in the current font, and at its line ends.
---@param text string|number
---@param width number
---@return string[]
function Canvas:wrap_text(text, width) end

---Fills text wrapped to `width`, each line `line_height` below the last, and counts the lines.
---@param text string|number
---@param x number
---@param y number
---@param width number
---@param line_height number
---@return integer
function Canvas:fill_wrapped_text(text, x, y, width, line_height) end

---Draws an image with its top left at a point. As in Canvas, two more numbers stretch it, and
---with six more the first rectangle is the part to draw and the second is where it goes.
---@param image fellswoop.Image
---@param x number
---@param y number
---@param width? number
---@param height? number
---@param to_x? number
---@param to_y? number
---@param to_width? number
---@param to_height? number
function Canvas:draw_image(image, x, y, width, height, to_x, to_y, to_width, to_height) end

---Draws an image, stretched to a rectangle.
---@param image fellswoop.Image
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:draw_image_scaled(image, x, y, width, height) end

---Draws a part of an image, stretched to a rectangle.
---@param image fellswoop.Image
---@param source_x number
---@param source_y number
---@param source_width number
---@param source_height number
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:draw_image_part(image, source_x, source_y, source_width, source_height, x, y, width, height) end

---Draws a part of an image, stretched to a rectangle, with each channel multiplied by `tint`.
---@param image fellswoop.Image
---@param source_x number
---@param source_y number
---@param source_width number
---@param source_height number
---@param x number
---@param y number
---@param width number
---@param height number
---@param tint fellswoop.Color
function Canvas:draw_image_tinted(image, source_x, source_y, source_width, source_height, x, y, width, height, tint) end

---Stretches an image to a rectangle while its borders keep their size: one width for all, or
---`{left, top, right, bottom}`.
---@param image fellswoop.Image
---@param borders number|number[]
---@param x number
---@param y number
---@param width number
---@param height number
function Canvas:draw_nine_slice(image, borders, x, y, width, height) end

---Draws one sprite, from the arguments of `batch:push`. For thousands, a batch is faster.
---@param bank fellswoop.Bank
---@param cell fellswoop.Cell
---@param x number
---@param y number
---@param scale_x? number
---@param scale_y? number
---@param rotation? number
---@param anchor_x? number
---@param anchor_y? number
---@param tint? fellswoop.Color
---@param palette? integer
function Canvas:draw_sprite(bank, cell, x, y, scale_x, scale_y, rotation, anchor_x, anchor_y, tint, palette) end

---Draws every sprite of a batch, in order.
---@param batch fellswoop.Batch
function Canvas:draw_batch(batch) end

---Draws every layer of a tile map, with its top left at the origin. Of a Tiled map, that means
---the visible layers of tiles and images.
---@param map fellswoop.TileMap|fellswoop.TiledMap
function Canvas:draw_tile_map(map) end

---Draws one layer of a map, so that sprites can go between layers. A Tiled map's may be named,
---and may be a group or hold tile objects.
---@param map fellswoop.TileMap|fellswoop.TiledMap
---@param layer integer|string
function Canvas:draw_tile_layer(map, layer) end

---Draws one layer of a tile map, with each channel multiplied by `tint`.
---@param map fellswoop.TileMap
---@param layer integer
---@param tint fellswoop.Color
function Canvas:draw_tile_layer_tinted(map, layer, tint) end

---Draws into a numbered offscreen surface until `end_surface`. It starts clear, has a state of
---its own, and is kept between frames.
---@param surface integer
---@param width integer
---@param height integer
function Canvas:begin_surface(surface, width, height) end

---Draws into the main target again.
function Canvas:end_surface() end

---Has indexed images show through a palette, as it is at each draw. With `nil`, each shows
---through its own again.
---@param palette? fellswoop.Palette
function Canvas:set_palette(palette) end

---Sets up to 256 palettes. A sprite picks one by its `palette`, which counts from 0 as colours
---do, and all else uses the first.
---@param palettes fellswoop.Palette[]
function Canvas:set_palettes(palettes) end

---Has each indexed image show through its own palette again.
function Canvas:reset_palette() end

---Strokes a line through `{x1, y1, x2, y2, …}`. A NaN point leaves a gap.
---@param points number[]
---@param transform? fellswoop.DataTransform
function Canvas:stroke_polyline(points, transform) end

---Fills between the line through `{x1, y1, x2, y2, …}` and the level `baseline`.
---@param points number[]
---@param baseline number
---@param transform? fellswoop.DataTransform
function Canvas:fill_area(points, baseline, transform) end

---Fills a circle at each of `{x1, y1, x2, y2, …}`. Radii and colours repeat when they run out.
---@param centers number[]
---@param radii number|number[]
---@param colors fellswoop.Color|fellswoop.Color[]
---@param transform? fellswoop.DataTransform
function Canvas:fill_circles(centers, radii, colors, transform) end

---Fills each of `{x1, y1, width1, height1, x2, …}`. Colours repeat when they run out.
---@param rects number[]
---@param colors fellswoop.Color|fellswoop.Color[]
---@param transform? fellswoop.DataTransform
function Canvas:fill_rects(rects, colors, transform) end

---Canvas's `TextMetrics` in pixels, from the left end of the alphabetic baseline.
---@class fellswoop.Metrics
---@field width number The advance.
---@field actual_bounding_box_left number How far the ink reaches to the left. Usually negative.
---@field actual_bounding_box_right number How far the ink reaches to the right.
---@field actual_bounding_box_ascent number How far the ink reaches up.
---@field actual_bounding_box_descent number How far the ink reaches down.
---@field font_bounding_box_ascent number The font's ascent, whatever the text.
---@field font_bounding_box_descent number The font's descent, whatever the text.

---Colours that blend across a shape. It can be kept between frames.
---@class fellswoop.Gradient
local Gradient = {}

---Adds a colour at an offset from 0 to 1. Two stops at one offset make a hard edge.
---@param offset number
---@param color fellswoop.Color
function Gradient:add_color_stop(offset, color) end

---An image laid out as a paint. It can be kept between frames.
---@class fellswoop.Pattern
local Pattern = {}

---Places the image, before the canvas's own transform applies.
---@param a number
---@param b number
---@param c number
---@param d number
---@param e number
---@param f number
function Pattern:set_transform(a, b, c, d, e, f) end

---A shape that is built once and drawn often. Its calls are those of the canvas's own path.
---@class fellswoop.Path
local Path = {}

---Starts a subpath at a point.
---@param x number
---@param y number
function Path:move_to(x, y) end

---Adds a straight line to a point.
---@param x number
---@param y number
function Path:line_to(x, y) end

---Adds a quadratic curve through a control point to a point.
---@param x1 number
---@param y1 number
---@param x number
---@param y number
function Path:quadratic_curve_to(x1, y1, x, y) end

---Adds a cubic curve through two control points to a point.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x number
---@param y number
function Path:bezier_curve_to(x1, y1, x2, y2, x, y) end

---Joins the subpath to its first point.
function Path:close_path() end

---Adds a rectangle as a closed subpath.
---@param x number
---@param y number
---@param width number
---@param height number
function Path:rect(x, y, width, height) end

---Adds a rectangle with one to four corner radii, in CSS's order.
---@param x number
---@param y number
---@param width number
---@param height number
---@param radii number|[number, number]|(number|[number, number])[]
function Path:round_rect(x, y, width, height, radii) end

---Adds an arc of a circle, and a line to its start.
---@param x number
---@param y number
---@param radius number
---@param start number
---@param stop number
---@param anticlockwise? boolean
function Path:arc(x, y, radius, start, stop, anticlockwise) end

---Adds an arc of an ellipse, and a line to its start.
---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param rotation number
---@param start number
---@param stop number
---@param anticlockwise? boolean
function Path:ellipse(x, y, radius_x, radius_y, rotation, start, stop, anticlockwise) end

---Rounds the corner that lines to the first point and on to the second would make.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param radius number
function Path:arc_to(x1, y1, x2, y2, radius) end

---Whether a point, given in the path's own coordinates, is inside it or on its edge.
---@param x number
---@param y number
---@param rule? "nonzero"|"evenodd"
---@return boolean
function Path:is_point_in_path(x, y, rule) end

---Whether a solid stroke would cover a point, given in the path's own coordinates.
---@param x number
---@param y number
---@param width number
---@param cap? "butt"|"round"|"square"
---@param join? "miter"|"round"|"bevel"
---@return boolean
function Path:is_point_in_stroke(x, y, width, cap, join) end

---Maps data to canvas coordinates in full precision, for the canvas's bulk calls.
---@class fellswoop.DataTransform
local DataTransform = {}

---Where a point of the data goes.
---@param x number
---@param y number
---@return number, number
function DataTransform:apply(x, y) end

---A font that has been loaded. `set_font` names it by its family.
---@class fellswoop.Font
local Font = {}

---The name that it was given.
---@return string
function Font:family() end

---The size at which a bitmap font is drawn pixel for pixel, or `nil` for any other.
---@return number?
function Font:bitmap_size() end

---A picture to draw, to cut into a bank, or to paint with. An edit changes no draw that is
---already recorded, and no bank that was cut from it.
---@class fellswoop.Image
local Image = {}

---The width in pixels.
---@return integer
function Image:width() end

---The height in pixels.
---@return integer
function Image:height() end

---The colour that a pixel shows. The top left is (0, 0).
---@param x integer
---@param y integer
---@return integer
function Image:pixel(x, y) end

---The colours of all the pixels, row by row.
---@return integer[]
function Image:pixels() end

---Replaces one pixel.
---@param x integer
---@param y integer
---@param color fellswoop.Color
function Image:set_pixel(x, y, color) end

---Replaces a rectangle of pixels, given row by row.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param pixels fellswoop.Color[]
function Image:write(x, y, width, height, pixels) end

---A pixel's index, or `nil` if the image is not indexed.
---@param x integer
---@param y integer
---@return integer?
function Image:index(x, y) end

---The palette that it shows through unless the canvas has another, or `nil`.
---@return fellswoop.Palette?
function Image:palette() end

---An indexed copy: with the same indices if it has them, and otherwise the nearest colours.
---@param palette fellswoop.Palette
---@return fellswoop.Image
function Image:to_indexed(palette) end

---A copy that has the colours it shows now, and no palette.
---@return fellswoop.Image
function Image:to_true_color() end

---A copy that can be changed apart.
---@return fellswoop.Image
function Image:clone() end

---How to load an image.
---@class fellswoop.ImageOptions
---@field palette? fellswoop.Palette|boolean Makes it indexed, by its own indices or the nearest colours. `true` takes the file's.

---An image cut into cells, which are numbered from 0 and may have names.
---@class fellswoop.Bank
---@operator len: integer
local Bank = {}

---How many cells there are. `#bank` is the same.
---@return integer
function Bank:len() end

---A cell's width and height, before any trimming.
---@param cell fellswoop.Cell
---@return integer, integer
function Bank:size(cell) end

---The number of the cell with a name, or `nil`. Drawing by number is faster.
---@param name string
---@return integer?
function Bank:cell(name) end

---A cell's name, or `nil`.
---@param cell fellswoop.Cell
---@return string?
function Bank:name(cell) end

---The anchor that the sheet gives a cell, or else its top left.
---@param cell fellswoop.Cell
---@return number, number
function Bank:pivot(cell) end

---The sheet's animation of a name.
---@param name string
---@return fellswoop.Animation
function Bank:animation(name) end

---All of the sheet's cells in turn, for a file that has no tags, or `nil` if it is no sheet.
---@return fellswoop.Animation?
function Bank:timeline() end

---All of the sheet's animations.
---@return fellswoop.Animation[]
function Bank:animations() end

---One cell as an image of its own, as it was before any trimming.
---@param cell fellswoop.Cell
---@return fellswoop.Image
function Bank:cell_image(cell) end

---A copy of the whole image.
---@return fellswoop.Image
function Bank:image() end

---The palette that it shows through unless the canvas has another, or `nil`.
---@return fellswoop.Palette?
function Bank:palette() end

---Replaces a rectangle of the image's pixels, given row by row. A batch shows the change after
---`set_bank`.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param pixels fellswoop.Color[]
function Bank:write(x, y, width, height, pixels) end

---How to load or cut a bank.
---@class fellswoop.BankOptions
---@field palette? fellswoop.Palette|boolean Makes it indexed, by its own indices or the nearest colours. `true` takes the file's.
---@field margin? integer The pixels round a grid.
---@field spacing? integer The pixels between a grid's cells.

---Cells in turn, each for its own time.
---@class fellswoop.Animation
local Animation = {}

---Its tag's name.
---@return string
function Animation:name() end

---The cell to show, this long after its start.
---@param seconds number
---@return integer
function Animation:cell_at(seconds) end

---The seconds in one loop.
---@return number
function Animation:duration() end

---Whether it has played as often as it should, this long after its start.
---@param seconds number
---@return boolean
function Animation:is_finished(seconds) end

---The cells of one loop.
---@return integer[]
function Animation:cells() end

---Sprites from one bank, kept between frames and drawn in order by one call. They count from
---1, as Lua's arrays do.
---@class fellswoop.Batch
---@operator len: integer
local Batch = {}

---Adds a sprite on top. It is scaled, then turned, about its anchor, which runs from 0 to 1
---across the cell and starts at its top left. `scale_y` defaults to `scale_x`.
---@param cell fellswoop.Cell
---@param x number
---@param y number
---@param scale_x? number
---@param scale_y? number
---@param rotation? number
---@param anchor_x? number
---@param anchor_y? number
---@param tint? fellswoop.Color
---@param palette? integer
function Batch:push(cell, x, y, scale_x, scale_y, rotation, anchor_x, anchor_y, tint, palette) end

---Replaces a sprite, with the arguments of `push`.
---@param index integer
---@param cell fellswoop.Cell
---@param x number
---@param y number
---@param scale_x? number
---@param scale_y? number
---@param rotation? number
---@param anchor_x? number
---@param anchor_y? number
---@param tint? fellswoop.Color
---@param palette? integer
function Batch:set(index, cell, x, y, scale_x, scale_y, rotation, anchor_x, anchor_y, tint, palette) end

---A copy of a sprite.
---@param index integer
---@return fellswoop.SpriteFields
function Batch:get(index) end

---Takes a sprite out, and keeps the order of the rest.
---@param index integer
function Batch:remove(index) end

---Keeps only the first so many sprites.
---@param len integer
function Batch:truncate(len) end

---Removes every sprite.
function Batch:clear() end

---How many sprites there are. `#batch` is the same.
---@return integer
function Batch:len() end

---Replaces all the sprites: from an array for each field, or from `{cell1, x1, y1, cell2, …}`.
---@param sprites fellswoop.Columns|number[]
function Batch:fill(sprites) end

---Changes some fields of every sprite, and leaves the others.
---@param fields fellswoop.Columns
function Batch:update(fields) end

---Moves every sprite: to `xs[i]` and `ys[i]` or, with one array, to `{x1, y1, x2, y2, …}`.
---@param xs number[]
---@param ys? number[]
function Batch:move(xs, ys) end

---Sorts the sprites by a field, the least first. Those that are equal keep their order.
---@param field "x"|"y"|"cell"
function Batch:sort_by(field) end

---The bank that the cells come from.
---@return fellswoop.Bank
function Batch:bank() end

---Takes the cells from another bank, which must have all that are in use.
---@param bank fellswoop.Bank
function Batch:set_bank(bank) end

---Fields of a batch's sprites: for each, an array with a value for every sprite, or one value
---for them all.
---@class fellswoop.Columns
---@field cell? integer|integer[] Cells, by number.
---@field x? number|number[] Where the anchors go, across.
---@field y? number|number[] Where the anchors go, down.
---@field scale? number|number[] Scales both the width and the height.
---@field scale_x? number|number[] Scales the width. A negative scale flips.
---@field scale_y? number|number[] Scales the height.
---@field rotation? number|number[] Radians, clockwise.
---@field anchor_x? number|number[] From 0 at the cell's left to 1 at its right.
---@field anchor_y? number|number[] From 0 at the cell's top to 1 at its bottom.
---@field tint? fellswoop.Color|fellswoop.Color[] Multiplies each channel.
---@field palette? integer|integer[] Which of the canvas's palettes to show through, from 0.

---A copy of one sprite of a batch.
---@class fellswoop.SpriteFields
---@field cell integer The cell's number.
---@field x number Where the anchor is, across.
---@field y number Where the anchor is, down.
---@field scale_x number Scales the width. A negative scale flips.
---@field scale_y number Scales the height.
---@field rotation number Radians, clockwise.
---@field anchor_x number The point of the cell that lies at `x`, from 0 at its left to 1 at its right.
---@field anchor_y number The same, from its top to its bottom.
---@field tint integer Multiplies each channel.
---@field palette integer Which of the canvas's palettes it shows through, from 0.

---Layers of a bank's cells on a grid. Layers, columns and rows count from 0. Drawing costs what
---is in view, however large the map is.
---@class fellswoop.TileMap
local TileMap = {}

---The width in tiles.
---@return integer
function TileMap:columns() end

---The height in tiles.
---@return integer
function TileMap:rows() end

---How many layers there are. Layer 0 is at the bottom.
---@return integer
function TileMap:layers() end

---The width and height of a tile, in pixels.
---@return integer, integer
function TileMap:tile_size() end

---The cell that a tile shows: `nil` for an empty tile, and outside the map.
---@param layer integer
---@param column integer
---@param row integer
---@return integer?
function TileMap:get(layer, column, row) end

---Sets one tile to a cell, or empties it with `nil`.
---@param layer integer
---@param column integer
---@param row integer
---@param cell? fellswoop.Cell
function TileMap:set(layer, column, row, cell) end

---Sets tiles from `column` rightwards. `false` is an empty tile.
---@param layer integer
---@param column integer
---@param row integer
---@param cells (integer|false)[]
function TileMap:set_row(layer, column, row, cells) end

---Sets every tile of a layer, row by row. `false` is an empty tile.
---@param layer integer
---@param cells (integer|false)[]
function TileMap:fill(layer, cells) end

---The bank that the tiles come from.
---@return fellswoop.Bank
function TileMap:bank() end

---Takes the cells from another bank with as many. That animates every tile at no cost for each.
---@param bank fellswoop.Bank
function TileMap:set_bank(bank) end

---Where a lattice's points are. `column` and `row_y` must be given.
---@class fellswoop.Steps
---@field column? number How far right each column is of the one before.
---@field row_x? number How far right each row is of the one before.
---@field row_y? number How far down each row is of the one before.
---@field stagger? number How much further right the odd rows are.

---The colours that an indexed image shows. An index is first shifted to another, and that one
---is tested for transparency. An edit shows in the draws that follow it.
---@class fellswoop.Palette
---@operator len: integer
local Palette = {}

---How many colours there are. `#palette` is the same.
---@return integer
function Palette:len() end

---All the colours, with index 0 first.
---@return integer[]
function Palette:colors() end

---The colour at an index, or `nil` past the last.
---@param index integer
---@return integer?
function Palette:color(index) end

---Replaces the colour at an index.
---@param index integer
---@param color fellswoop.Color
function Palette:set_color(index, color) end

---Has pixels of one index show as another.
---@param from integer
---@param to integer
function Palette:shift(from, to) end

---The index that one shows as.
---@param index integer
---@return integer
function Palette:shifted(index) end

---Has every index show as itself again.
function Palette:reset_shifts() end

---Sets whether an index is transparent, after shifting. Without `yes`, it becomes so.
---@param index integer
---@param yes? boolean
function Palette:set_transparent(index, yes) end

---Whether an index is transparent.
---@param index integer
---@return boolean
function Palette:is_transparent(index) end

---What a pixel of an index shows, after shifting and transparency.
---@param index integer
---@return integer
function Palette:shown(index) end

---Rotates the colours from `first` to `last` upwards, by one step unless told otherwise.
---@param first integer
---@param last integer
---@param steps? integer
function Palette:cycle(first, last, steps) end

---A new palette, with each colour moved toward one by an amount from 0 to 1.
---@param toward fellswoop.Color
---@param amount number
---@return fellswoop.Palette
function Palette:faded(toward, amount) end

---The index of the colour that is most like one.
---@param color fellswoop.Color
---@return integer
function Palette:nearest(color) end

---A copy that can be changed apart.
---@return fellswoop.Palette
function Palette:clone() end

---Shows the world's point `target` at the screen's point `offset`.
---@class fellswoop.Camera
local Camera = {}

---Has the canvas draw in the world's coordinates, until it is restored.
---@param canvas fellswoop.Canvas
function Camera:apply(canvas) end

---What it looks at, in the world.
---@return number, number
function Camera:target() end

---Looks at a point of the world.
---@param x number
---@param y number
function Camera:set_target(x, y) end

---Where the target appears, on the screen.
---@return number, number
function Camera:offset() end

---Sets where the target appears.
---@param x number
---@param y number
function Camera:set_offset(x, y) end

---How much the world is enlarged.
---@return number
function Camera:zoom() end

---Sets how much the world is enlarged.
---@param zoom number
function Camera:set_zoom(zoom) end

---How far the world is turned clockwise about the target, in radians.
---@return number
function Camera:rotation() end

---Sets how far the world is turned.
---@param rotation number
function Camera:set_rotation(rotation) end

---Where a point of the world appears.
---@param x number
---@param y number
---@return number, number
function Camera:to_screen(x, y) end

---What lies under a point of the screen, such as the pointer.
---@param x number
---@param y number
---@return number, number
function Camera:to_world(x, y) end

---Drags the world across the screen by this much.
---@param x number
---@param y number
function Camera:pan(x, y) end

---Multiplies the zoom, while what is at a point of the screen stays there.
---@param x number
---@param y number
---@param factor number
function Camera:zoom_at(x, y, factor) end

---The x, y, width and height of the part of the world that a screen of this size shows.
---@param width number
---@param height number
---@return number, number, number, number
function Camera:visible(width, height) end

---What is held now, and what has happened since the last update.
---@class fellswoop.Input
local Input = {}

---Whether a key or a button is held. One that came and went since the last update counts.
---@param key fellswoop.Key
---@return boolean
function Input:is_down(key) end

---Whether it has gone down since the last update. A key that repeats does not.
---@param key fellswoop.Key
---@return boolean
function Input:was_pressed(key) end

---Whether a key has gone down or repeated since the last update, as a text box or a menu wants.
---@param key fellswoop.Key
---@return boolean
function Input:was_typed(key) end

---Whether another window has been chosen since the last update.
---@return boolean
function Input:lost_focus() end

---Whether it has come up since the last update.
---@param key fellswoop.Key
---@return boolean
function Input:was_released(key) end

---The names of all that have gone down since the last update, in order.
---@return string[]
function Input:presses() end

---What has been typed since the last update.
---@return string
function Input:text() end

---Where the mouse or the first finger is, in canvas coordinates.
---@return number, number
function Input:pointer() end

---How far the pointer has moved since the last update.
---@return number, number
function Input:pointer_motion() end

---How far a page would have scrolled right and down since the last update.
---@return number, number
function Input:wheel() end

---The fingers, in the order that they landed.
---@return fellswoop.Finger[]
function Input:touches() end

---A finger on the screen.
---@class fellswoop.Finger
---@field id integer The same for as long as it is down.
---@field x number Where it is, across.
---@field y number Where it is, down.
---@field start_x number Where it landed, across.
---@field start_y number Where it landed, down.
---@field began boolean Whether it has landed since the last update.
---@field ended boolean Whether it has been lifted, so that this update is the last to see it.

---The time and the window. What is asked for while drawing happens at the next update.
---@class fellswoop.Context
local Context = {}

---The seconds in the updates so far, and in the ratio of another while drawing.
---@return number
function Context:time() end

---How many updates have finished.
---@return integer
function Context:updates() end

---The width and height to draw in.
---@return number, number
function Context:size() end

---How many real pixels there are across one unit of the canvas.
---@return number
function Context:pixel_ratio() end

---What is drawing, for people to read: `CPU`, or a GPU's name.
---@return string
function Context:back_end() end

---Sets the window's title.
---@param title string
function Context:set_title(title) end

---Whether the window fills the screen, or has just been asked to.
---@return boolean
function Context:is_fullscreen() end

---Fills the screen, or stops.
---@param fullscreen? boolean
function Context:set_fullscreen(fullscreen) end

---Makes this update the last.
function Context:quit() end

---With `redraw = "on-change"`, asks for one more update, as an animation would.
function Context:stay_awake() end

---A map from Tiled, for `draw_tile_map` and `draw_tile_layer`. Its layers are one list in
---drawing order, groups included, and a call names one by its name or by its number from 0.
---@class fellswoop.TiledMap
local TiledMap = {}

---The width and height in tiles.
---@return integer, integer
function TiledMap:size() end

---The column and row that the size counts from: 0 and 0, unless the map is infinite.
---@return integer, integer
function TiledMap:first_tile() end

---The width and height of a place on the grid, in pixels.
---@return integer, integer
function TiledMap:tile_size() end

---The x, y, width and height of the whole picture, in pixels.
---@return number, number, number, number
function TiledMap:bounds() end

---`"orthogonal"`, `"isometric"`, `"staggered"` or `"hexagonal"`.
---@return string
function TiledMap:orientation() end

---The background colour, which is not drawn, or `nil`.
---@return integer?
function TiledMap:background() end

---The map's class.
---@return string
function TiledMap:class() end

---The map's own properties.
---@return fellswoop.Properties
function TiledMap:properties() end

---The tilesets.
---@return fellswoop.Tileset[]
function TiledMap:tilesets() end

---All the layers. The first has the number 0.
---@return fellswoop.Layer[]
function TiledMap:layers() end

---One layer.
---@param layer integer|string
---@return fellswoop.Layer
function TiledMap:layer(layer) end

---The number of the first layer with a name, or `nil`.
---@param name string
---@return integer?
function TiledMap:find_layer(name) end

---The objects of one layer, or else of all.
---@param layer? integer|string
---@return fellswoop.MapObject[]
function TiledMap:objects(layer) end

---The bank of the tile object with an id, so that a game can draw it among its own sprites.
---@param id integer
---@return fellswoop.Bank?
function TiledMap:object_bank(id) end

---The sprite of that bank that shows the object as Tiled does, before its layer's offset.
---@param id integer
---@return fellswoop.SpriteFields?
function TiledMap:object_sprite(id) end

---The pixel of a point as objects give it. The two differ only on an isometric map.
---@param x number
---@param y number
---@return number, number
function TiledMap:to_pixels(x, y) end

---A tile's id, without its flips, or `nil` where there is none. A map's first tile has id 1.
---@param layer integer|string
---@param column integer
---@param row integer
---@return integer?
function TiledMap:tile(layer, column, row) end

---Whether a tile is flipped across, down and diagonally.
---@param layer integer|string
---@param column integer
---@param row integer
---@return boolean, boolean, boolean
function TiledMap:tile_flips(layer, column, row) end

---Sets a tile by its id, which may have Tiled's flip bits, or empties it with `nil`.
---@param layer integer|string
---@param column integer
---@param row integer
---@param id? integer
function TiledMap:set_tile(layer, column, row, id) end

---What its tileset says of a tile, or `nil`. Each call makes new tables, so keep what you need.
---@param id integer
---@return fellswoop.TileInfo?
function TiledMap:tile_info(id) end

---The middle of a place on the grid, in pixels.
---@param column integer
---@param row integer
---@return number, number
function TiledMap:tile_center(column, row) end

---The column and row at a point.
---@param x number
---@param y number
---@return integer, integer
function TiledMap:tile_at(x, y) end

---Sets the moment that animated tiles show.
---@param seconds number
function TiledMap:set_time(seconds) end

---Sets the point of the map that is in the middle of the screen, for parallax.
---@param x number
---@param y number
function TiledMap:set_view_center(x, y) end

---Changes how a layer is drawn. Fields that are left out stay as they are.
---@param layer integer|string
---@param style fellswoop.LayerStyle
function TiledMap:set_style(layer, style) end

---A copy of what a map says of one layer.
---@class fellswoop.Layer
---@field number integer Its place in drawing order, from 0.
---@field name string Its name.
---@field class string Its class.
---@field kind string `"tiles"`, `"image"`, `"objects"` or `"group"`.
---@field group? integer The number of the group that it is in.
---@field visible boolean Whether it is drawn.
---@field opacity number From 0 to 1.
---@field tint integer Multiplies each channel.
---@field offset_x number How far right it is moved.
---@field offset_y number How far down it is moved.
---@field parallax_x number How fast it moves across with the camera.
---@field parallax_y number The same, downwards.
---@field objects fellswoop.MapObject[] Its objects.
---@field properties fellswoop.Properties Its properties.

---How a layer is drawn.
---@class fellswoop.LayerStyle
---@field visible? boolean Whether it is drawn.
---@field opacity? number From 0 to 1.
---@field tint? fellswoop.Color Multiplies each channel.
---@field offset_x? number How far right it is moved.
---@field offset_y? number How far down it is moved.
---@field parallax_x? number How fast it moves across with the camera. 1 is as the map does.
---@field parallax_y? number The same, downwards.

---An object of a map's layer, or a tile's collision shape.
---@class fellswoop.MapObject
---@field id integer What properties of the type `object` refer to.
---@field name string Its name.
---@field class string Its class, which older maps call its type.
---@field x number Where it is, across.
---@field y number Where it is, down.
---@field width number Its width.
---@field height number Its height.
---@field rotation number Radians, clockwise.
---@field visible boolean Whether Tiled shows it.
---@field shape string One of rectangle, ellipse, capsule, point, polygon, polyline, tile and text.
---@field points? number[] A polygon's or a polyline's `{x1, y1, x2, y2, …}`, from the object's own position.
---@field tile? integer A tile object's id.
---@field text? string A text object's text.
---@field properties fellswoop.Properties Its properties.

---A tileset of a map.
---@class fellswoop.Tileset
---@field name string Its name.
---@field class string Its class.
---@field first_id integer The id that its first tile has in the map.
---@field properties fellswoop.Properties Its properties.

---What a tileset says of one tile.
---@class fellswoop.TileInfo
---@field class string Its class, which older maps call its type.
---@field objects fellswoop.MapObject[] Its collision shapes.
---@field properties fellswoop.Properties Its properties.

return fs
