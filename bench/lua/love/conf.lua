function love.conf(settings)
  settings.window.width, settings.window.height, settings.window.vsync = 64, 64, 0
  for _, unused in ipairs { "audio", "sound", "joystick", "physics", "video" } do
    settings.modules[unused] = false
  end
end
