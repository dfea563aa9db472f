-- The scenes' data and movement, which are not timed. LuaJIT and Lua 5.4 both run this file.

local WIDTH, HEIGHT = 1280, 720
local floor, ceil, sin, cos = math.floor, math.ceil, math.sin, math.cos

local Scene = { WIDTH = WIDTH, HEIGHT = HEIGHT, TILE = 16, LAYERS = 3 }
Scene.__index = Scene
Scene.HUES = { [0] = 0xe6194b, 0x3cb44b, 0xffe119, 0x4363d8, 0xf58231, 0x46f0f0, 0xf032e6, 0xbcf60c }

local function generator(seed)
  return function()
    seed = (seed * 1664525 + 1013904223) % 4294967296
    return floor(seed / 256) / 16777216
  end
end

-- Body `i` is at index `i + 1` of each array.
function Scene:add_bodies(random)
  local x, y, vx, vy, u = {}, {}, {}, {}, {}
  for i = 1, self.n do
    x[i] = random() * WIDTH
    y[i] = random() * HEIGHT
    vx[i] = random() * 4 - 2
    vy[i] = random() * 4 - 2
    u[i] = random()
  end
  self.x, self.y, self.vx, self.vy, self.u = x, y, vx, vy, u
end

-- Each layer has a cell, or false, for each tile.
function Scene:add_layers(random)
  self.side, self.layers = floor(math.sqrt(self.n / self.LAYERS) + 0.5), {}
  for layer = 1, self.LAYERS do
    local tiles = {}
    for i = 1, self.side * self.side do
      local r = random()
      tiles[i] = layer == 1 and floor(8 * r) or r < 0.25 and 8 + floor(32 * r)
    end
    self.layers[layer] = tiles
  end
end

-- The first and last index of a part of `destroids`, which keeps its share at any N.
function Scene:part(first, after)
  return { first = ceil(first * self.n / 2060) + 1, last = ceil(after * self.n / 2060) }
end

function Scene:lay_out()
  local t = self.t
  if self.name == "tilemap" then
    -- It starts over before it would leave the map.
    local function room(view) return math.max(self.side * self.TILE - view, 0) end
    t = t % (1 + math.min(floor(room(WIDTH) / 3), floor(room(HEIGHT) / 2)))
    self.camera_x, self.camera_y = 3 * t, 2 * t
  elseif self.name == "destroids" then
    self.score, self.outlines = "SCORE " .. t, self.outlines or {}
    for i = self.rocks.first, self.rocks.last do
      local points = self.outlines[i] or {}
      for k = 0, 11 do
        local radius = (20 + 40 * self.u[i]) * (0.8 + 0.2 * sin(7 * k + i - 1))
        local angle = k * math.pi / 6 + 0.01 * t
        points[2 * k + 1] = self.x[i] + radius * cos(angle)
        points[2 * k + 2] = self.y[i] + radius * sin(angle)
      end
      self.outlines[i] = points
    end
  end
end

function Scene:advance()
  self.t = self.t + 1
  local x, y, vx, vy = self.x or {}, self.y, self.vx, self.vy
  for i = 1, #x do
    x[i], y[i] = (x[i] + vx[i]) % WIDTH, (y[i] + vy[i]) % HEIGHT
  end
  self:lay_out()
end

return function(name, n, seed)
  local scene = setmetatable({ name = name, n = n, t = 0 }, Scene)
  if name == "tilemap" then
    scene:add_layers(generator(seed))
  else
    scene:add_bodies(generator(seed))
    scene.stars, scene.rocks = scene:part(0, 800), scene:part(800, 860)
    scene.shots, scene.sparks = scene:part(860, 1060), scene:part(1060, 2060)
  end
  scene:lay_out()
  return scene
end
