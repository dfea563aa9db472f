-- Pixel art, written as text. Each character stands for a colour of one palette.

local fs = require "fellswoop"

local art = {}

local KEY = ".kwsprgGbByoud"

-- A new palette, so that each caller can shift its own.
function art.palette()
  return fs.palette {
    "transparent", -- .
    "#221c33",     -- k: outline
    "#fdf6ec",     -- w: fur
    "#c9bfd6",     -- s: its shade
    "#f48fb1",     -- p: pink
    "#e0475b",     -- r: red
    "#7bd357",     -- g: grass
    "#3d9152",     -- G: its shade
    "#a8683f",     -- b: earth
    "#74432f",     -- B: its shade
    "#ffdd57",     -- y: gold
    "#f29a38",     -- o: its shade
    "#6fc3f0",     -- u: blue
    "#4a77c9",     -- d: its shade
  }
end

function art.index(character)
  return KEY:find(character, 1, true) - 1
end

-- A bank from cells that are drawn side by side, with a space between them.
function art.bank(palette, cell_width, text)
  local indices, rows = {}, 0
  for line in text:gmatch "%S[^\n]*" do
    rows = rows + 1
    for character in line:gmatch "%S" do
      indices[#indices + 1] = art.index(character)
    end
  end
  return fs.bank(fs.indexed_image(#indices // rows, rows, indices, palette), cell_width, rows)
end

-- Sitting, in mid hop, and leaping.
art.RABBIT = [[
  ....kk.kk... ...kk.kk.... .kkk.kkk....
  ...kwpkwpk.. ..kwpkwpk... kwwpkwwpk...
  ...kwpkwpk.. ...kwpkwpk.. .kkwpkkwpk..
  ...kwpkwpk.. ...kwwwwwwk. ...kwwwwwwk.
  ...kwwwwwwk. ...kwwwkwwk. ...kwwwkwwk.
  ...kwwwkwwk. ..kkwwwwwwpk ..kkwwwwwwpk
  ..kkwwwwwwpk .kwwwswwwwk. kkwwwswwwwk.
  .kwwwswwwwk. kwswwwwwwk.. kwswwwwwwwwk
  kwswwwwwwk.. kwswwwwwwwk. .kswwwwwkkk.
  kwswwwwwwk.. .kkswskkwwk. .kswwskk....
  .kksswkswwk. .kswwk..kk.. kswwkk......
  ...kkkkkkk.. ..kkk....... .kkk........
]]

return art
