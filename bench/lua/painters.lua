-- The scenes on a Fellswoop canvas. Each painter is given its scene and its bank, and gives the
-- function that is timed.

local fs = require "fellswoop"
local to_indexed = require "to_indexed"

local painters = { push = {}, floored = {}, bulk = {}, draw_sprite = {}, unchanged = {} }

-- A sprite covers the pixels whose centres it contains, so this gives `floor(x) - 16` for nothing.
local CORNER = -16.5

local function fill_bunnies(batch, scene)
  local x, y = scene.x, scene.y
  batch:clear()
  for i = 1, scene.n do
    batch:push((i - 1) & 15, x[i], y[i])
  end
end

function painters.push.bunnies(scene, bank)
  local batch = fs.batch(bank)
  return function(canvas)
    fill_bunnies(batch, scene)
    canvas:translate(CORNER, CORNER)
    canvas:draw_batch(batch)
  end
end

-- The same, with the floors worked out by the interpreter.
function painters.floored.bunnies(scene, bank)
  local batch = fs.batch(bank)
  return function(canvas)
    local x, y = scene.x, scene.y
    batch:clear()
    for i = 1, scene.n do
      batch:push((i - 1) & 15, x[i] // 1 - 16, y[i] // 1 - 16)
    end
    canvas:draw_batch(batch)
  end
end

function painters.push.spinners(scene, bank)
  local batch = fs.batch(bank)
  return function(canvas)
    local x, y, u, hues, turn = scene.x, scene.y, scene.u, scene.HUES, 0.02 * scene.t
    batch:clear()
    for i = 1, scene.n do
      local scale = 0.5 + 1.5 * u[i]
      batch:push((i - 1) & 15, x[i], y[i], scale, scale, 6.28 * u[i] + turn, 0.5, 0.5, hues[(i - 1) & 7])
    end
    canvas:set_image_smoothing_enabled(true)
    canvas:draw_batch(batch)
  end
end

function painters.push.tilemap(scene, bank)
  local map = fs.tile_map(bank, scene.side, scene.side, scene.LAYERS)
  for layer, tiles in ipairs(scene.layers) do
    map:fill(layer - 1, tiles)
  end
  return function(canvas)
    canvas:translate(-scene.camera_x, -scene.camera_y)
    canvas:draw_tile_map(map)
  end
end

local function stroke_rocks_and_shots(canvas, scene)
  local x, y, vx, vy = scene.x, scene.y, scene.vx, scene.vy
  canvas:set_line_width(2)
  canvas:set_stroke(0xc8c8d0)
  for i = scene.rocks.first, scene.rocks.last do
    local points = scene.outlines[i]
    canvas:begin_path()
    for k = 1, #points, 2 do
      canvas:line_to(points[k], points[k + 1])
    end
    canvas:close_path()
    canvas:stroke()
  end
  canvas:set_stroke(0xffff00)
  for i = scene.shots.first, scene.shots.last do
    canvas:begin_path()
    canvas:move_to(x[i], y[i])
    canvas:line_to(x[i] + 4 * vx[i], y[i] + 4 * vy[i])
    canvas:stroke()
  end
end

function painters.push.destroids(scene)
  local color, turn = fs.color, 2 * math.pi
  return function(canvas)
    local x, y, u, hues = scene.x, scene.y, scene.u, scene.HUES
    for i = scene.stars.first, scene.stars.last do
      canvas:set_fill(color(0xffffff, 0.3 + 0.7 * u[i]))
      canvas:fill_rect(x[i], y[i], 2, 2)
    end
    stroke_rocks_and_shots(canvas, scene)
    for i = scene.sparks.first, scene.sparks.last do
      canvas:set_fill(color(hues[(i - 1) & 7], u[i]))
      canvas:begin_path()
      canvas:arc(x[i], y[i], 1 + 2 * u[i], 0, turn)
      canvas:fill()
    end
    canvas:set_font("24px sans-serif")
    canvas:set_fill(0xffffff)
    canvas:fill_text(scene.score, 16, 32)
  end
end

function painters.bulk.bunnies(scene, bank)
  local batch = fs.batch(bank)
  fill_bunnies(batch, scene)
  return function(canvas)
    batch:move(scene.x, scene.y)
    canvas:translate(CORNER, CORNER)
    canvas:draw_batch(batch)
  end
end

function painters.draw_sprite.bunnies(scene, bank)
  return function(canvas)
    local x, y = scene.x, scene.y
    canvas:translate(CORNER, CORNER)
    for i = 1, scene.n do
      canvas:draw_sprite(bank, (i - 1) & 15, x[i], y[i])
    end
  end
end

-- Frame 0, again and again.
function painters.unchanged.bunnies(scene, bank)
  local batch = fs.batch(bank)
  fill_bunnies(batch, scene)
  return function(canvas)
    canvas:translate(CORNER, CORNER)
    canvas:draw_batch(batch)
  end
end

-- Gives nothing if the scene has no such painter.
return function(way, indexed, scene, sheet)
  local painter, bank = painters[way][scene.name], nil
  if not painter or indexed and not sheet then
    return nil
  end
  if sheet then
    local image = indexed and to_indexed(fs.load_image(sheet)) or fs.load_image(sheet)
    bank = fs.bank(image, image:width() // 4)
  end
  local draw = painter(scene, bank)
  return function(canvas)
    canvas:reset_state()
    canvas:set_image_smoothing_enabled(false)
    canvas:set_fill(0x101018)
    canvas:fill_rect(0, 0, scene.WIDTH, scene.HEIGHT)
    draw(canvas)
  end
end
