-- Answers the benchmark: a line of tab-separated words in, and a line that starts with "@" out.

local ffi = require "ffi"
local painters = require "painters"
local new_scene = dofile(love.filesystem.getSource() .. "/../scene.lua")
local graphics, now = love.graphics, love.timer.getTime

ffi.cdef "void *SDL_GL_GetProcAddress(const char *name);"
local sdl = ffi.os == "Windows" and ffi.load("SDL2") or ffi.C
local finish = ffi.cast("void (*)(void)", sdl.SDL_GL_GetProcAddress("glFinish"))

local scene, record, draw, target
local requests = {}

function requests.enter(compiles, name, n, seed, sheet, font)
  if compiles == "true" then jit.on() else jit.off() end
  jit.flush()
  scene = new_scene(name, tonumber(n), tonumber(seed))
  record, draw = painters[name](scene, { sheet = sheet, font = font })
  target = target or graphics.newCanvas(scene.WIDTH, scene.HEIGHT, { dpiscale = 1 })
  collectgarbage()
  return (select(4, graphics.getRendererInfo()))
end

function requests.advance()
  scene:advance()
  return ""
end

-- The seconds to submit, and to finish.
function requests.frame()
  graphics.setCanvas(target)
  local start = now()
  graphics.clear(16 / 255, 16 / 255, 24 / 255, 1)
  local cleared = now()
  record()
  local recorded = now()
  draw()
  graphics.flushBatch()
  finish()
  local finished = now()
  graphics.setCanvas()
  -- LÖVE takes its streaming buffers back only here.
  graphics.present()
  finish()
  return ("[%.9f, %.9f]"):format(recorded - cleared, finished - start)
end

-- The pixels follow the line.
function requests.picture()
  return "", target:newImageData():getString()
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
end

function love.run()
  for line in io.lines() do
    local words = {}
    for word in (line .. "\t"):gmatch("(.-)\t") do
      words[#words + 1] = word
    end
    local reply, bytes = requests[words[1]](unpack(words, 2))
    io.write("@", reply, "\n", bytes or "")
    io.flush()
  end
  return function() return 0 end
end
