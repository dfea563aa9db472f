-- The platformer's tiles, and its level.

local fs = require "fellswoop"
local art = require "art"

local level = { TILE = 8, GROUND = 0, ITEMS = 1, CARROT = 3, SPIKES = 4 }

-- Grass, earth, a plank, a carrot, spikes, a flower.
level.tiles = art.bank(art.palette(), level.TILE, [[
  gggggggg bbbbbbbb kkkkkkkk .....g.g ........ ........
  gGggggGg bbbbbBbb oyyyyyyo ......gG ........ ........
  GbGGgGbG bBbbbbbb oooooooo ....ooGg ........ ...p....
  bbbbGbbb bbbbbbbb BBBBBBBB ...oyoo. .w...w.. ..pyp...
  bbBbbbbb bbbbBBbb .B....B. ..oyoor. .ws..ws. ...p....
  bbbbbbBb bbbbbbbb ........ ..ooor.. wwsswwss ...G.g..
  bbbbbbbb BbbbbbbB ........ .oorr... wssswsss .g.GG...
  bBbbBbbb bbbBbbbb ........ .rr..... ssddssdd ..GG....
]])

local PLAN = [[
  #..............................................................#
  #..............................................................#
  #..............................................................#
  #..............................................................#
  #...........................c.c................................#
  #..........................=====.................c.c...........#
  #..................c............................=====..........#
  #.................===..===..........*.c.....................c..#
  #..........c.c.....................######..===.............*...#
  #.........=====....................######...............########
  #..................................######..........c....########
  #.....*...........*...........c..########.........###...########
  #########.......######......#############..^^^^^..###^^^########
  #########.*..c..######^^^^^^####################################
  ################################################################
  ################################################################
]]

-- A new map, with all its carrots, and how many those are.
function level.build()
  local rows = {}
  for line in PLAN:gmatch "%S+" do
    rows[#rows + 1] = line
  end
  local map, carrots = fs.tile_map(level.tiles, #rows[1], #rows, 2), 0
  local items = { c = level.CARROT, ["^"] = level.SPIKES, ["*"] = 5 }
  for row = 0, map:rows() - 1 do
    for column = 0, map:columns() - 1 do
      local character = rows[row + 1]:sub(column + 1, column + 1)
      local is_buried = row == 0 or map:get(level.GROUND, column, row - 1)
      map:set(level.GROUND, column, row, character == "#" and (is_buried and 1 or 0) or character == "=" and 2 or nil)
      map:set(level.ITEMS, column, row, items[character])
      carrots = carrots + (character == "c" and 1 or 0)
    end
  end
  return map, carrots
end

return level
