-- An image in 256 colours, translucent ones among them, that is like enough to pass as the original.

local fs = require "fellswoop"

local function premultiplied(color)
  local r, g, b, a = fs.channels(color)
  return { r * a / 255, g * a / 255, b * a / 255, a, color = color, distance = math.huge }
end

return function(image)
  local pixels, by_color, all = image:pixels(), {}, {}
  for _, color in ipairs(pixels) do
    if not by_color[color] then
      by_color[color] = premultiplied(color)
      all[#all + 1] = by_color[color]
    end
    by_color[color].count = (by_color[color].count or 0) + 1
  end

  -- Each new colour is the one that is worst served so far.
  local colors, newest = {}, premultiplied "transparent"
  for index = 0, 255 do
    colors[index + 1] = newest.color
    local worst = all[1]
    for _, one in ipairs(all) do
      local distance = 0
      for channel = 1, 4 do
        distance = distance + (one[channel] - newest[channel]) ^ 2
      end
      if distance < one.distance then
        one.distance, one.index = distance, index
      end
      worst = one.distance * one.count > worst.distance * worst.count and one or worst
    end
    newest = worst
  end

  for i, color in ipairs(pixels) do
    pixels[i] = by_color[color].index
  end
  return fs.indexed_image(image:width(), image:height(), pixels, fs.palette(colors))
end
