-- Rabbits by the thousand, in eight coats from one image. Hold the mouse or Space for more.

local fs = require "fellswoop"
local art = require "art"

local WIDTH, HEIGHT, GRAVITY = 960, 540, 700

local bank = art.bank(art.palette(), 12, art.RABBIT)
local batch = fs.batch(bank)

local coats = {}
for i, fur in ipairs { "ws", "yo", "ud", "pr", "gG", "bB", "sd", "or" } do
  coats[i] = art.palette()
  coats[i]:shift(art.index "w", art.index(fur:sub(1, 1)))
  coats[i]:shift(art.index "s", art.index(fur:sub(2, 2)))
end

local xs, ys, speeds_x, speeds_y = {}, {}, {}, {}

local function add(count, x, y)
  for i = #xs + 1, #xs + count do
    xs[i], ys[i] = x or math.random(WIDTH), y or math.random(HEIGHT)
    speeds_x[i], speeds_y[i] = math.random(-240, 240), math.random(-400, 0)
    batch:push(i % #bank, 0, 0, speeds_x[i] < 0 and -2 or 2, 2, 0, 0.5, 1, nil, i % #coats)
  end
end

math.randomseed(1)
add(1000)

---@type fellswoop.Game
return {
  title = "Bunnymark", width = WIDTH, height = HEIGHT,

  update = function(dt, input)
    if input:is_down "MouseLeft" then add(200, input:pointer()) end
    if input:is_down "Space" then add(200) end
    for i = 1, #xs do
      local y, speed = ys[i] + speeds_y[i] * dt, speeds_y[i] + GRAVITY * dt
      if y > HEIGHT then
        y, speed = HEIGHT, -math.random(300, 850)
      end
      xs[i], ys[i], speeds_y[i] = (xs[i] + speeds_x[i] * dt) % WIDTH, y, speed
    end
  end,

  draw = function(canvas)
    canvas:set_fill "#2d3250"
    canvas:fill_rect(0, 0, WIDTH, HEIGHT)

    -- However many rabbits there are, these are all the calls that they take.
    batch:move(xs, ys)
    canvas:set_image_smoothing_enabled(false)
    canvas:set_palettes(coats)
    canvas:draw_batch(batch)

    canvas:set_fill "#000c"
    canvas:fill_rect(0, 0, WIDTH, 36)
    canvas:set_fill "white"
    canvas:set_font "18px sans-serif"
    canvas:fill_text(#batch .. " rabbits. Hold the mouse or Space for more, and press F3 for timings.", 12, 25)
  end,
}
