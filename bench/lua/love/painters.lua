-- The scenes in LÖVE. Each painter gives `record`, which is the script's own work and counts as
-- submitting, and `draw`, which makes the GL draw calls.

local graphics, floor = love.graphics, math.floor
local painters = {}

local function read(path)
  local file = assert(io.open(path, "rb"))
  local data = love.filesystem.newFileData(file:read("*a"), path)
  file:close()
  return data
end

local function load_sheet(path, filter)
  local image, quads = graphics.newImage(read(path)), {}
  local side = image:getWidth() / 4
  image:setFilter(filter)
  for cell = 0, 15 do
    quads[cell] = graphics.newQuad(cell % 4 * side, floor(cell / 4) * side, side, side, image)
  end
  return image, quads, side
end

local function channels(hues)
  local r, g, b = {}, {}, {}
  for k = 0, 7 do
    r[k], g[k], b[k] = floor(hues[k] / 65536) / 255, floor(hues[k] / 256) % 256 / 255, hues[k] % 256 / 255
  end
  return r, g, b
end

function painters.bunnies(scene, files)
  local image, quads = load_sheet(files.sheet, "nearest")
  local batch = graphics.newSpriteBatch(image, math.max(scene.n, 1), "stream")
  local function record()
    local x, y = scene.x, scene.y
    batch:clear()
    for i = 1, scene.n do
      batch:add(quads[(i - 1) % 16], x[i], y[i])
    end
  end
  -- As for us, the half pixel stands for the floor.
  return record, function() graphics.draw(batch, -16.5, -16.5) end
end

function painters.spinners(scene, files)
  local image, quads, side = load_sheet(files.sheet, "linear")
  local batch = graphics.newSpriteBatch(image, math.max(scene.n, 1), "stream")
  local r, g, b = channels(scene.HUES)
  local function record()
    local x, y, u, turn, middle = scene.x, scene.y, scene.u, 0.02 * scene.t, side / 2
    batch:clear()
    for i = 1, scene.n do
      local hue, scale = (i - 1) % 8, 0.5 + 1.5 * u[i]
      batch:setColor(r[hue], g[hue], b[hue])
      batch:add(quads[(i - 1) % 16], x[i], y[i], 6.28 * u[i] + turn, scale, scale, middle, middle)
    end
  end
  return record, function() graphics.draw(batch) end
end

-- Static batches of 16×16 tiles, of which only those in view are drawn.
function painters.tilemap(scene, files)
  local image, quads = load_sheet(files.sheet, "nearest")
  local CHUNK, tile, side = 16, scene.TILE, scene.side
  local across, chunks, seen = math.ceil(side / CHUNK), {}, {}
  for i = 0, across * across - 1 do
    chunks[i] = graphics.newSpriteBatch(image, CHUNK * CHUNK * scene.LAYERS, "static")
  end
  for _, tiles in ipairs(scene.layers) do
    for i, cell in ipairs(tiles) do
      local column, row = (i - 1) % side, floor((i - 1) / side)
      if cell then
        chunks[floor(row / CHUNK) * across + floor(column / CHUNK)]:add(quads[cell], column * tile, row * tile)
      end
    end
  end

  local function span(start, view)
    return floor(start / (CHUNK * tile)), math.min(floor((start + view - 1) / (CHUNK * tile)), across - 1)
  end
  local function record()
    local left, right = span(scene.camera_x, scene.WIDTH)
    local top, bottom = span(scene.camera_y, scene.HEIGHT)
    seen = {}
    for row = top, bottom do
      for column = left, right do
        seen[#seen + 1] = chunks[row * across + column]
      end
    end
  end
  local function draw()
    for _, chunk in ipairs(seen) do
      graphics.draw(chunk, -scene.camera_x, -scene.camera_y)
    end
  end
  return record, draw
end

-- LÖVE gathers the shapes by itself, and draws them when the text's turn comes. In its favour,
-- nothing is anti-aliased: smooth lines would take it five times as long to submit.
function painters.destroids(scene, files)
  -- At a scale of 1, LÖVE rounds each advance down, and the text falls short.
  local font = graphics.newFont(read(files.font), 24, "none", 2)
  local text = graphics.newText(font)
  local r, g, b = channels(scene.HUES)
  local function record()
    local x, y, vx, vy, u = scene.x, scene.y, scene.vx, scene.vy, scene.u
    for i = scene.stars.first, scene.stars.last do
      graphics.setColor(1, 1, 1, 0.3 + 0.7 * u[i])
      graphics.rectangle("fill", x[i], y[i], 2, 2)
    end
    graphics.setLineWidth(2)
    graphics.setLineStyle("rough")
    graphics.setColor(200 / 255, 200 / 255, 208 / 255)
    for i = scene.rocks.first, scene.rocks.last do
      graphics.polygon("line", scene.outlines[i])
    end
    graphics.setColor(1, 1, 0)
    for i = scene.shots.first, scene.shots.last do
      graphics.line(x[i], y[i], x[i] + 4 * vx[i], y[i] + 4 * vy[i])
    end
    for i = scene.sparks.first, scene.sparks.last do
      local hue = (i - 1) % 8
      graphics.setColor(r[hue], g[hue], b[hue], u[i])
      graphics.circle("fill", x[i], y[i], 1 + 2 * u[i])
    end
    text:set(scene.score)
  end
  local function draw()
    graphics.setColor(1, 1, 1)
    graphics.draw(text, 16, 32 - font:getBaseline())
  end
  return record, draw
end

return painters
