-- Gather the carrots. The arrows run, Space jumps, and Enter starts again.

local fs = require "fellswoop"
local art = require "art"
local level = require "level"

local WIDTH, HEIGHT, TILE = 224, 128, level.TILE
local SPEED, JUMP, GRAVITY = 70, 175, 480
-- The rabbit's box, about the point between its feet.
local HALF_WIDTH, TALL = 3, 7

local rabbit_cells = art.bank(art.palette(), 12, art.RABBIT)
local camera = fs.camera(WIDTH, HEIGHT)
local map, carrots = level.build()
local rabbit, eaten = {}, 0

local function respawn()
  rabbit = { x = 28, y = 96, fall = 0, facing = 1, cell = 0 }
end

local function is_blocked(x, y)
  for column = (x - HALF_WIDTH) // TILE, (x + HALF_WIDTH) // TILE do
    for row = (y - TALL) // TILE, (y - 0.01) // TILE do
      if map:get(level.GROUND, column, row) then return true end
    end
  end
end

local function move(dt, input, time)
  local direction = (input:is_down "ArrowRight" and 1 or 0) - (input:is_down "ArrowLeft" and 1 or 0)
  local stands = is_blocked(rabbit.x, rabbit.y + 1)
  if not is_blocked(rabbit.x + direction * SPEED * dt, rabbit.y) then
    rabbit.x = rabbit.x + direction * SPEED * dt
  end
  rabbit.fall = stands and input:was_pressed "Space" and -JUMP or rabbit.fall + GRAVITY * dt
  local y = rabbit.y + rabbit.fall * dt
  if is_blocked(rabbit.x, y) then
    y, rabbit.fall = rabbit.fall > 0 and y // TILE * TILE or rabbit.y, 0
  end
  rabbit.y = y
  rabbit.facing = direction ~= 0 and direction or rabbit.facing
  rabbit.cell = not stands and 2 or direction ~= 0 and time // 0.12 % 2 or 0
end

local function touch_items()
  local column, row = rabbit.x // TILE, (rabbit.y - 3) // TILE
  local item = map:get(level.ITEMS, column, row)
  if item == level.CARROT then
    map:set(level.ITEMS, column, row, nil)
    eaten = eaten + 1
  elseif item == level.SPIKES then
    respawn()
  end
end

local function draw_hills(canvas, color, height, shift)
  local ridge = {}
  for x = 0, WIDTH, 4 do
    ridge[#ridge + 1] = x
    ridge[#ridge + 1] = height + 12 * math.sin((x + shift) / 31) + 5 * math.sin((x + shift) / 13)
  end
  canvas:set_fill(color)
  canvas:fill_area(ridge, HEIGHT)
end

respawn()

---@type fellswoop.Game
return {
  title = "Carrots", width = WIDTH, height = HEIGHT, scaling = "whole-number",

  update = function(dt, input, context)
    if input:was_pressed "Enter" then
      map, eaten = level.build(), 0
      respawn()
    end
    move(dt, input, context:time())
    touch_items()
    camera:set_target(math.max(WIDTH / 2, math.min(rabbit.x, map:columns() * TILE - WIDTH / 2)), HEIGHT / 2)
  end,

  draw = function(canvas)
    local sky = canvas:create_linear_gradient(0, 0, 0, HEIGHT)
    sky:add_color_stop(0, "#5aa9ec")
    sky:add_color_stop(1, "#e2f5ff")
    canvas:set_fill(sky)
    canvas:fill_rect(0, 0, WIDTH, HEIGHT)
    draw_hills(canvas, "#a5d3e0", 66, camera:target() / 4)
    draw_hills(canvas, "#86c4b4", 88, camera:target() / 2 + 90)

    canvas:save()
    camera:apply(canvas)
    canvas:draw_tile_map(map)
    canvas:draw_sprite(rabbit_cells, rabbit.cell, rabbit.x, rabbit.y, rabbit.facing, 1, 0, 0.5, 1)
    canvas:restore()

    canvas:draw_sprite(level.tiles, level.CARROT, 12, 4)
    canvas:set_fill "#221c33"
    canvas:set_font "bold 9px sans-serif"
    canvas:fill_text(eaten == carrots and "All gathered! Enter starts again." or eaten .. " of " .. carrots, 23, 12)
  end,
}
