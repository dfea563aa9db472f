-- A waterfall by night. The image never changes: only its palette does. Hold Space to fade it.

local fs = require "fellswoop"

local WIDTH, HEIGHT, SHORE = 240, 135, 100
local floor, sin, abs = math.floor, math.sin, math.abs

local colors = { "transparent" }

-- Adds a run of colours, and gives a function from a number to one of their indices.
local function ramp(list)
  local first = #colors
  table.move(list, 1, #list, first + 1, colors)
  return function(step) return first + floor(step) % #list end, { first, first + #list - 1 }
end

local sky = ramp { "#0b0d2a", "#141642", "#221f5a", "#392a6e", "#5c3880", "#8a4a86", "#c06680" }
local rock = ramp { "#100e1f", "#1b1830", "#292442", "#1e4a44", "#2f7a55" }
local moon = ramp { "#fff3d1", "#e4d3b0" }
local star, stars = ramp { "#ffffff", "#c8ccf5", "#7f84c4", "#474b8c", "#7f84c4", "#c8ccf5" }
local fall, falls = ramp { "#2f5fb3", "#3a74c9", "#4b8fdb", "#6fb4ec", "#a5dcf7", "#eafaff", "#5ba0e3", "#3568bd" }
local wave, waves = ramp { "#14265c", "#172d69", "#1b3678", "#24488f", "#3f73bd", "#1f3e83", "#172d69", "#14265c" }

local function noise(n)
  return sin(n * 12.9898) * 43758.5453 % 1
end

local function index_at(x, y)
  local aside = abs(x - 150)
  local cliff = 34 + (aside / 17) ^ 2 + 3 * sin(x / 7) + 2 * sin(x / 3.1) - (aside > 15 and 5 or -3)
  local dither = ((x + y) % 2 + y % 2 / 2) / 4
  if y >= SHORE then
    local distance = math.sqrt(aside ^ 2 + ((y - SHORE) * 4) ^ 2)
    return distance < 20 + 6 * noise(x + y * 7) and fall(noise(x * y) * 8) or wave(distance / 2.5 + sin(x / 5 + y))
  elseif y >= cliff and aside < 11 + y / 20 then
    return fall(math.sqrt(y - 30) * 4 + noise(x) * 4)
  elseif y >= cliff then
    local depth = y - cliff + noise(x) * 2
    return rock(depth < 2.5 and 4 or depth < 5 and 3 or 1.3 + sin(x / 9 + sin(y / 6) * 2) * sin(y / 8) + dither)
  elseif (x - 48) ^ 2 + (y - 28) ^ 2 < 150 then
    return moon((x - 52) ^ 2 + (y - 25) ^ 2 > 130 and 1 or 0)
  elseif y < 50 and noise(x + y * WIDTH) > 0.991 then
    return star(x)
  end
  return sky(math.min(y / 12 + dither, 6))
end

local indices = {}
for i = 0, WIDTH * HEIGHT - 1 do
  indices[i + 1] = index_at(i % WIDTH, i // WIDTH)
end
local palette = fs.palette(colors)
local picture = fs.indexed_image(WIDTH, HEIGHT, indices, palette)
local darkness = 0

---@type fellswoop.Game
return {
  title = "Palette cycling", width = WIDTH, height = HEIGHT, scaling = "whole-number",

  update = function(dt, input, context)
    for every, range in pairs { [3] = falls, [6] = waves, [12] = stars } do
      if context:updates() % every == 0 then
        palette:cycle(range[1], range[2])
      end
    end
    darkness = math.max(0, math.min(1, darkness + (input:is_down "Space" and dt or -dt)))
  end,

  draw = function(canvas)
    canvas:set_palette(palette:faded("black", darkness))
    canvas:draw_image(picture, 0, 0)
  end,
}
